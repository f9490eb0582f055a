"""A second process that does tasks, and sends back through a pipe what each of them yields."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any, NamedTuple, TypeVar

from common.decoding import BadFileError

_T = TypeVar("_T")


class Ending(NamedTuple):
    """The last message about a task."""

    crash: str = ""  # What stopped it, if it did not finish: an exception, or an exit code.


class WorkerProcess:
    """`work` is a generator function at the top level of a module. It is called for each task."""

    def __init__(self, work: Callable[[Any], Iterable[object]]) -> None:
        # Never "fork": a copy of a process with threads and a display is not safe to run.
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(work, far_end), daemon=True)
        self._process.start()
        far_end.close()  # Or the pipe would stay open after a crash.

    def give(self, task: object) -> None:
        with suppress(OSError):  # If the process is dead, `messages` will say so.
            self.pipe.send(task)

    def messages(self) -> Iterator[Any]:
        """What has arrived by now. The first message about a task, None, says that it has begun."""
        try:
            while not self.pipe.closed and self.pipe.poll():
                yield self.pipe.recv()
        except (EOFError, OSError):
            self._process.join(1)
            yield Ending(f"exit code {self._process.exitcode}")

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.pipe.close()


@contextmanager
def ctrl_c_postponed() -> Iterator[None]:
    """Put off Ctrl+C. A worker inherits this, and so prints no traceback while it is starting."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # Starting this helper process would lift the block.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def is_orphan() -> bool:
    """For a long task to ask: even a daemon outlives a parent that was killed."""
    parent = multiprocessing.parent_process()
    return parent is not None and not parent.is_alive()


def run_job(job: Callable[[], Iterable[object]]) -> Iterator[object]:
    """The work of a window's process. A job yields None to say "still busy", which is not sent."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        for report in job():
            if report is not None:
                yield report
    except Exception as error:
        yield error  # The window raises it again.


def result_of(work: Callable[[], _T]) -> Iterator[tuple[_T | BadFileError]]:
    """A refusal is a result too. In a tuple, a Worker does not take it for a crash."""
    try:
        yield (work(),)
    except BadFileError as error:
        yield (error,)


def _end_with_parent() -> None:
    """A window that is killed cannot stop its job, which may be deep in one long call."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _serve(work: Callable[[Any], Iterable[object]], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches us too; the parent deals with it.
    with suppress(EOFError, OSError):  # The parent is gone.
        while True:
            task = pipe.recv()
            pipe.send(None)
            try:
                for result in work(task):
                    pipe.send(result)
            except Exception as error:
                pipe.send(Ending(f"{type(error).__name__}: {error}"[:200]))
            else:
                pipe.send(Ending())
