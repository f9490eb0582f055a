"""Game time: a thread counts the ticks, and the Tk thread acts on them."""

import queue
import threading
import time
import tkinter as tk
from collections.abc import Callable

from common.view.window import when_destroyed

_MAX_CATCH_UP_SECONDS = 0.25  # After a longer stall the game resumes instead of racing ahead.


class _Ticker(threading.Thread):
    """Queues `rate` ticks a second. It must never touch Tk: that deadlocks against join()."""

    def __init__(self, rate: int) -> None:
        super().__init__(name="timer", daemon=True)
        self.ticks: queue.SimpleQueue[None] = queue.SimpleQueue()
        self.stopped = threading.Event()
        self._rate = rate

    def run(self) -> None:
        # Deadlines are absolute. Sleeping 1/rate each time would add up every small delay.
        deadline = time.monotonic() + 1 / self._rate
        while not self.stopped.wait(deadline - time.monotonic()):
            self.ticks.put(None)
            deadline = max(deadline, time.monotonic() - _MAX_CATCH_UP_SECONDS) + 1 / self._rate


class Timer:
    """Calls `step` once per tick and `draw` once per batch of ticks, both on the Tk thread.

    It stops when its window is destroyed, and, calling `on_error`, when either of them raises.
    """

    def __init__(
        self,
        window: tk.Misc,
        rate: int,
        step: Callable[[], object],
        draw: Callable[[], object],
        on_error: Callable[[], object] = lambda: None,
    ) -> None:
        self._window = window
        self._rate = rate
        self._step = step
        self._draw = draw
        self._on_error = on_error
        self._ticker: _Ticker | None = None
        self._next_poll = ""
        when_destroyed(window, self.stop)

    @property
    def running(self) -> bool:
        return self._ticker is not None

    def start(self) -> None:
        if self._ticker is None:
            self._ticker = _Ticker(self._rate)
            self._ticker.start()
            self._schedule(self._ticker)

    def stop(self) -> None:
        """Safe to call twice, and from inside `step` or `draw`."""
        if self._ticker is not None:
            ticker, self._ticker = self._ticker, None
            self._window.after_cancel(self._next_poll)
            ticker.stopped.set()
            ticker.join()

    def _schedule(self, ticker: _Ticker) -> None:
        # Several looks per tick keep frames even. Never 0 ms: that would starve the repaints.
        self._next_poll = self._window.after(max(1, 250 // self._rate), self._poll, ticker)

    def _poll(self, ticker: _Ticker) -> None:
        due = ticker.ticks.qsize()
        for _ in range(due):
            ticker.ticks.get()
        try:
            self._advance(ticker, min(due, max(1, int(_MAX_CATCH_UP_SECONDS * self._rate))))
        except BaseException:
            self.stop()
            self._on_error()
            raise
        if self._ticker is ticker:
            self._schedule(ticker)

    def _advance(self, ticker: _Ticker, steps: int) -> None:
        for _ in range(steps):
            self._step()
            if self._ticker is not ticker:  # The step stopped the timer; the window may be gone.
                return
        if steps:
            self._draw()
