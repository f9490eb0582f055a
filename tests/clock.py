"""Game time for the window tests: it passes only while a test waits, and one step at a time.

With the real timer, a duck would fly on between two lines of a test, the further the slower the
machine. Here a click or a key takes no game time, and a wait ends at the very step it waited for.
"""

import threading
import time

from common.controller.timer import _Ticker


class SteppedTicker(_Ticker):
    """Stands in for the timer's thread, but leaves the ticking to `tests.user.User`."""

    def __init__(self, rate):
        super().__init__(rate)
        self.seconds = 0  # Of game time.
        self._due = time.monotonic() + 1 / rate

    def run(self):
        self.stopped.wait()

    def tick_if_due(self):
        """Never faster than the real one, or a game would end while a window is being resized."""
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 1 / self._rate
            self.seconds += 1 / self._rate
            self.ticks.put(None)

    @property
    def is_waiting_for_a_step(self):
        return not (self.ticks.empty() or self.stopped.is_set())


def running_tickers():
    return [thread for thread in threading.enumerate() if isinstance(thread, SteppedTicker)]
