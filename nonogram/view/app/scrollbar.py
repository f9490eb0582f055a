"""A scrollbar that moves by whole cells or numbers."""

import tkinter as tk
from collections.abc import Callable
from typing import Literal

from nonogram.view.app import colours
from nonogram.view.app.geometry import Axis


class AxisScrollbar(tk.Scrollbar):
    """Shows only while some of its axis is hidden. Place it with `grid` before the first draw."""

    def __init__(
        self,
        parent: tk.Misc,
        axis: Axis,
        orient: Literal["horizontal", "vertical"],
        width: int,
        on_scroll: Callable[[], object],
    ) -> None:
        super().__init__(parent, orient=orient, width=width, command=self._scroll)
        self.configure(borderwidth=0, elementborderwidth=0, highlightthickness=0)
        self.configure(troughcolor=colours.CLUE_PAPER, background=colours.DIMMED)
        self.configure(activebackground=colours.FADED_INK)
        self._axis = axis
        self._on_scroll = on_scroll

    def draw(self) -> None:
        axis = self._axis
        self.set(axis.visible.start / axis.total, axis.visible.stop / axis.total)
        if axis.shown < axis.total:
            self.grid()
        else:
            self.grid_remove()

    def _scroll(self, how: str, amount: str, unit: str = "") -> None:
        """Tk sends ("moveto", fraction), or ("scroll", count, "units" or "pages")."""
        axis, before = self._axis, self._axis.first
        if how == "moveto":
            axis.scroll_to(round(float(amount) * axis.total))
        else:
            page = max(1, axis.shown - 2) if unit == "pages" else 1
            axis.scroll_to(axis.first + round(float(amount)) * page)
        if axis.first != before:
            self._on_scroll()
