"""Spread tasks over every core, so that one which crashes or hangs costs only itself.

The standard pools cannot do that: after a crash one hangs and the other fails every task, and
neither can end a single worker. Each worker here has a pipe of its own and one task at a time.
"""

import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any, Generic, NamedTuple, TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_SECONDS_TO_START = 60  # Python itself can be slow to start on a busy computer.
_SECONDS_BETWEEN_LOOKS = 0.2
_MOST_ON_WINDOWS = 60  # It cannot wait on many more pipes at once.


class Failure(NamedTuple):
    stuck: bool
    cause: str = ""  # Of a crash: the exception, or the process's exit code.


class _Worker(Generic[_Result]):
    def __init__(self, work: Callable[[Any], Iterable[_Result]]) -> None:
        # Windows and macOS spawn anyway. Doing so everywhere leaves one behaviour to test.
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(work, far_end), daemon=True)
        self._process.start()
        far_end.close()  # Or the pipe would stay open after a crash.
        self.deadline = time.monotonic() + _SECONDS_TO_START
        self.task_number = 0
        self.latest: _Result | None = None

    def give(self, number: int, task: object) -> None:
        self.task_number, self.latest = number, None
        with suppress(OSError):  # If the worker is dead, reading from it will show that.
            self.pipe.send(task)

    def ending(self, patience: float) -> tuple[bool, Failure | None]:
        """Take in what the worker has sent. Has its task ended, and has it failed?"""
        try:
            while self.pipe.poll():
                kind, value = self.pipe.recv()
                self.deadline = time.monotonic() + patience
                if kind == "end":
                    return True, value
                self.latest = value
        except (EOFError, OSError):
            self._process.join(patience)
            return True, Failure(False, f"exit code {self._process.exitcode}")
        if time.monotonic() > self.deadline:
            return True, Failure(stuck=True)
        return False, None

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def run_tasks(
    work: Callable[[_Task], Iterable[_Result]], tasks: Sequence[_Task], patience: float
) -> Generator[tuple[int, _Result | None, Failure | None], None, None]:
    """As each task ends, yield its number, the last thing that `work` yielded, and any failure.

    A worker that is silent for `patience` seconds is stuck. Closing the generator ends them all.
    """
    waiting = deque(enumerate(tasks))
    workers: list[_Worker[_Result]] = []
    most = _core_count()
    try:
        while waiting or workers:
            while waiting and len(workers) < most:
                with _interrupts_held():
                    workers.append(_Worker(work))
                workers[-1].give(*waiting.popleft())
            wait([worker.pipe for worker in workers], _SECONDS_BETWEEN_LOOKS)
            for worker in list(workers):
                ended, failure = worker.ending(patience)
                if not ended:
                    continue
                result = worker.task_number, worker.latest, failure
                if waiting and not failure:
                    worker.give(*waiting.popleft())
                else:
                    worker.stop()
                    workers.remove(worker)
                yield result
    finally:
        with _interrupts_held():  # An impatient second Ctrl+C must not cut this short.
            for worker in workers:
                worker.stop()


def _core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    cores = os.cpu_count() or 1
    return min(cores, _MOST_ON_WINDOWS) if sys.platform == "win32" else cores


def is_orphan() -> bool:
    """For a long task to ask: a worker outlives a parent that was killed."""
    parent = multiprocessing.parent_process()
    return parent is not None and not parent.is_alive()


def _serve(work: Callable[[Any], Iterable[object]], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches us too; the parent deals with it.
    with suppress(EOFError, OSError):  # The parent is gone.
        while True:
            task = pipe.recv()
            pipe.send(("result", None))  # The task's time starts now.
            try:
                for result in work(task):
                    pipe.send(("result", result))
            except Exception as error:
                pipe.send(("end", Failure(False, f"{type(error).__name__}: {error}"[:200])))
            else:
                pipe.send(("end", None))


@contextmanager
def _interrupts_held() -> Iterator[None]:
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
