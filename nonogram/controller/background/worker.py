"""A window's long work, in a process of its own. In a thread it would still hold up the window."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from common.view.window import when_destroyed

if TYPE_CHECKING:  # It imports multiprocessing, which is slow, so the board opens without it.
    from nonogram.controller.background.process import WorkerProcess

_T = TypeVar("_T")

_POLL_MILLISECONDS = 20
_REPORTS_PER_POLL = 50  # A job with many reports must not keep the window from its events.


class Worker:
    """Runs one job at a time, and none once its window is gone. A failure is raised here too."""

    def __init__(self, window: tk.Misc, on_failure: Callable[[], object] = lambda: None) -> None:
        self._window = window
        self._on_failure = on_failure
        self._process: WorkerProcess | None = None
        self._next_call = ""
        when_destroyed(window, self.cancel)

    @property
    def busy(self) -> bool:
        return self._process is not None

    def start(
        self,
        job: Callable[..., Iterator[_T | None]],
        *arguments: object,
        on_report: Callable[[_T], object],
    ) -> None:
        """Replace any running job. `job` is a generator function at the top level of a module.

        What it yields goes to `on_report` on the Tk thread, except None, which says "still busy".
        """
        from nonogram.controller.background.process import WorkerProcess, ctrl_c_postponed, run_job

        self.cancel()
        with ctrl_c_postponed():
            self._process = WorkerProcess(run_job)
        self._process.give(partial(job, *arguments))
        self._poll(self._process, on_report)

    def start_later(self, milliseconds: int, start: Callable[[], object]) -> None:
        """Call `start` after a pause, unless the worker is cancelled first."""
        self.cancel()
        self._next_call = self._window.after(milliseconds, start)

    def cancel(self) -> None:
        if self._next_call:
            self._window.after_cancel(self._next_call)
            self._next_call = ""
        if self._process is not None:
            process, self._process = self._process, None
            process.stop()

    def _poll(self, process: WorkerProcess, on_report: Callable[[Any], object]) -> None:
        from nonogram.controller.background.process import Ending

        self._next_call = self._window.after(_POLL_MILLISECONDS, self._poll, process, on_report)
        for message in islice(process.messages(), _REPORTS_PER_POLL):
            if isinstance(message, Ending | Exception):
                self.cancel()
                if isinstance(message, Exception):
                    self._on_failure()
                    raise message
                if message.crash:
                    self._on_failure()
                    raise ChildProcessError(f"The solver's process ended: {message.crash}.")
            elif message is not None:
                on_report(message)
