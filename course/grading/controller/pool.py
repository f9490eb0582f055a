"""Spread tasks over every core, so that one which crashes or hangs costs only itself.

The standard pools cannot do that: after a crash one hangs and the other fails every task, and
neither can end a single worker. Each worker here has a pipe of its own and one task at a time.
"""

import os
import sys
import time
from collections.abc import Callable, Generator, Iterable
from multiprocessing.connection import wait
from typing import Generic, NamedTuple, TypeVar

from nonogram.controller.background.process import Ending, WorkerProcess, ctrl_c_postponed

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_SECONDS_TO_START = 60  # Python itself can be slow to start on a busy computer.
_POLL_SECONDS = 0.2
_MOST_WORKERS = 60  # Windows cannot wait on many more pipes at once.


class Failure(NamedTuple):
    stuck: bool
    cause: str = ""  # Of a crash: the exception, or the process's exit code.


class _Worker(WorkerProcess, Generic[_Result]):
    """A process, with its task's number, the task's latest result, and a deadline for the next."""

    def start_task(self, number: int, task: object) -> None:
        self.task_number = number
        self.latest: _Result | None = None
        self._deadline = time.monotonic() + _SECONDS_TO_START
        self.give(task)

    def ending(self, patience: float) -> tuple[bool, Failure | None]:
        """Take in what the worker has sent. Has its task ended, and has it failed?"""
        for message in self.messages():
            self._deadline = time.monotonic() + patience
            if isinstance(message, Ending):
                return True, Failure(False, message.crash) if message.crash else None
            self.latest = message
        if time.monotonic() > self._deadline:
            return True, Failure(stuck=True)
        return False, None


def run_tasks(
    work: Callable[[_Task], Iterable[_Result]], tasks: Iterable[_Task], patience: float
) -> Generator[tuple[int, _Result | None, Failure | None], None, None]:
    """As each task ends, yield its number, the last thing that `work` yielded, and any failure.

    A worker that is silent for `patience` seconds is stuck. Closing the generator ends them all.
    """
    tasks_to_come = enumerate(tasks)  # One at a time, as a task may carry a whole file.
    waiting = next(tasks_to_come, None)
    workers: list[_Worker[_Result]] = []
    most = core_count()
    try:
        while waiting or workers:
            while waiting and len(workers) < most:
                with ctrl_c_postponed():
                    workers.append(_Worker(work))
                workers[-1].start_task(*waiting)
                waiting = next(tasks_to_come, None)
            wait([worker.pipe for worker in workers], _POLL_SECONDS)
            for worker in list(workers):
                ended, failure = worker.ending(patience)
                if not ended:
                    continue
                result = worker.task_number, worker.latest, failure
                if waiting and not failure:
                    worker.start_task(*waiting)
                    waiting = next(tasks_to_come, None)
                else:
                    worker.stop()
                    workers.remove(worker)
                yield result
    finally:
        with ctrl_c_postponed():  # An impatient second Ctrl+C must not cut this short.
            for worker in workers:
                worker.stop()


def core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_WORKERS)
