"""Long work in a process of its own. In a thread it would still hold up the window."""

from __future__ import annotations

import signal
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from common.view.window import when_destroyed

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_T = TypeVar("_T")

_POLL_MILLISECONDS = 20
_REPORTS_PER_POLL = 50  # A talkative job must not keep the window from its events.


class Worker:
    """Runs one job at a time, and none once its window is gone."""

    def __init__(self, window: tk.Misc) -> None:
        self._window = window
        self._running: tuple[BaseProcess, Any] | None = None  # A pipe's class varies by system.
        self._next_poll = ""
        when_destroyed(window, self.cancel)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def start(
        self,
        job: Callable[..., Iterator[_T | None]],
        *arguments: object,
        on_report: Callable[[_T], object],
    ) -> None:
        """Replace any running job. `job` is a generator function at the top level of a module.

        What it yields goes to `on_report` on the Tk thread, except None, which says "still busy".
        """
        import multiprocessing  # Slow to import, so the board opens without it.

        self.cancel()
        # Never "fork": a copy of a process with threads and a display is not safe to run.
        context = multiprocessing.get_context("spawn")
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(sender, job, arguments), daemon=True)
        process.start()
        sender.close()
        self._running = process, receiver
        self._poll(on_report)

    def cancel(self) -> None:
        if self._running is not None:
            (process, receiver), self._running = self._running, None
            self._window.after_cancel(self._next_poll)
            process.kill()
            process.join()
            process.close()
            receiver.close()

    def _poll(self, on_report: Callable[[Any], object]) -> None:
        running = self._running
        assert running is not None
        self._next_poll = self._window.after(_POLL_MILLISECONDS, self._poll, on_report)
        for _ in range(_REPORTS_PER_POLL):
            try:
                if self._running is not running or not running[1].poll():
                    return
                report = running[1].recv()
            except (EOFError, OSError):
                report = ChildProcessError("The solver's process ended unexpectedly.")
            if report is None or isinstance(report, Exception):
                self.cancel()
                if report is not None:
                    raise report
            else:
                on_report(report)


def _work(sender: Connection, job: Callable[..., Iterator[object]], arguments: Any) -> None:
    """Send each report, and then None for the end or the exception that stopped the job."""
    from nonogram.controller.commands.workers import is_orphan

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window, which then ends us.
    with suppress(BrokenPipeError):
        try:
            for report in job(*arguments):
                if is_orphan():  # Even a daemon outlives a parent that has crashed.
                    return
                if report is not None:
                    sender.send(report)
        except Exception as error:
            sender.send(error)
        else:
            sender.send(None)
