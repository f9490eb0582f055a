"""While a drag is held beyond the field's edge, the board scrolls on under it."""

import tkinter as tk
from collections.abc import Callable

from common.view.controls.later import Later
from nonogram.model.puzzle import Position
from nonogram.view.app.geometry import Axis
from nonogram.view.app.window import BoardWindow

_MILLISECONDS_PER_STEP = 90
_MOST_CELLS_PER_STEP = 4


class EdgeScrolling:
    """`drag_to` takes the stroke to a cell and reveals it, or returns False if there is no stroke.

    A mouse that stands still sends no events, so the steps come from a timer.
    """

    def __init__(self, window: BoardWindow, drag_to: Callable[[Position], bool]) -> None:
        self._geometry = window.sheet.geometry
        self._drag_to = drag_to
        self._pointer: tuple[int, int] | None = None  # None unless it is beyond the edge.
        self._next_step = Later(window, self._step)
        window.sheet.field.bind("<Motion>", self.follow, add=True)

    def follow(self, event: tk.Event) -> None:
        x, y = event.x, event.y  # A drag goes on reporting points after it has left the field.
        has_stroke = self._drag_to(self._geometry.nearest(x, y))
        if not has_stroke or self._geometry.position_at(x, y):
            self._pointer = None
            return
        if self._pointer is None:
            self._next_step.start(_MILLISECONDS_PER_STEP)
        self._pointer = x, y

    def _step(self) -> None:
        if self._pointer:
            x, y = self._pointer
            self._next_step.start(_MILLISECONDS_PER_STEP)
            rows, columns = self._geometry.rows, self._geometry.columns
            if not self._drag_to(Position(_within_reach(rows, y), _within_reach(columns, x))):
                self._pointer = None


def _within_reach(axis: Axis, pixel: int) -> int:
    """The further out the pointer is, the more cells a step takes."""
    first = max(0, axis.first - _MOST_CELLS_PER_STEP)
    last = min(axis.total, axis.visible.stop + _MOST_CELLS_PER_STEP) - 1
    return max(first, min(axis.index_at(pixel), last))
