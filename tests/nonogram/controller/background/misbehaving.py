"""Work for the worker tests. It is apart from them so that a worker need not import pytest."""

import os
import threading


def obey(order):
    yield "started"
    if order == "crash":
        os._exit(7)
    if order == "raise":
        raise ValueError("no good")
    if order == "hang":
        threading.Event().wait()
    yield os.getpid() if order == "pid" else order
