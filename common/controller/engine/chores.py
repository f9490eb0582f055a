"""Work that can wait, such as painting sprites ahead. It is done in small pieces between frames."""

import tkinter as tk
from collections import deque
from collections.abc import Callable

from common.view.controls.later import Later

# In milliseconds. The first pause lets a new picture appear and begin to move.
_FIRST_PAUSE, _PAUSE = 150, 5


class Chores:
    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._waiting: deque[Callable[[], bool | None]] = deque()
        self._next = Later(widget, self._do_one)

    def add(self, chore: Callable[[], bool | None]) -> None:
        """The chores take turns. One that returns True has more to do, and gets another turn."""
        self._waiting.append(chore)
        if len(self._waiting) == 1:
            self._next.start(_FIRST_PAUSE)

    def _do_one(self) -> None:
        self._widget.update_idletasks()  # Tk repaints only when idle, which it now never is.
        chore = self._waiting.popleft()
        if chore():
            self._waiting.append(chore)
        if self._waiting:
            self._next.start(_PAUSE)
