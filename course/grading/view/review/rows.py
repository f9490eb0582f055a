"""A list that scrolls. Only its visible rows are drawn, so its length does not matter."""

import tkinter as tk

from common.view.controls.buttons import rounded_box
from common.view.window import Window
from course.grading.view.review.panel import Panel
from nonogram.view.app.geometry import Axis
from nonogram.view.app.scrollbar import AxisScrollbar


class RowList(Panel):
    """Place its `frame`, and write its `draw_row`."""

    def __init__(
        self,
        window: Window,
        size: tuple[int, int],
        row_height: int,
        colours: tuple[str, str],  # Of the background, and of the selected row.
    ) -> None:
        self.frame = tk.Frame(window, background=colours[0], width=size[0], height=size[1])
        self.frame.grid_propagate(False)
        self.frame.columnconfigure(0, weight=1)
        self.frame.rowconfigure(0, weight=1)
        super().__init__(self.frame, window, colours[0])
        self.grid(row=0, column=0, sticky="nsew")
        self.right = size[0] - window.px(16)  # Where a row ends, short of the scrollbar.
        self.images: list[tk.PhotoImage] = []  # Tk shows an image only while Python holds it.
        self._highlight = colours[1]
        self._pixels = size[1]
        self._selected = 0
        self._rows = Axis(1)
        self._rows.slot = row_height
        self._count = 0
        self._scrollbar = AxisScrollbar(self.frame, self._rows, "vertical", window.px(9), self.draw)
        self._scrollbar.configure(troughcolor=colours[0])
        self._scrollbar.grid(row=0, column=1, sticky="ns")

    def draw_row(self, row: int, y: int, /) -> None:
        """`y` is the height of its middle."""
        raise NotImplementedError

    def set_row_height(self, pixels: int) -> None:
        self._rows.slot = pixels

    def set_rows(self, count: int, selected: int, reveal: bool) -> None:
        rows, self._count, self._selected = self._rows, count, selected
        rows.total = max(1, count)
        rows.shown = min(rows.total, max(1, self._pixels // rows.slot))
        self.scroll(selected - rows.nearest_visible(selected) if reveal else 0)

    def scroll(self, rows: int) -> None:
        self._rows.scroll_to(self._rows.first + rows)
        self.draw()

    def index_at(self, y: int) -> int | None:
        index = self._rows.index_at(y)
        return index if index in self._rows.visible and index < self._count else None

    def draw(self) -> None:
        rows, px = self._rows, self.px
        self.delete("all")
        self.images.clear()
        for index in rows.visible if self._count else ():
            if index == self._selected:
                box = px(6), rows.edge(index), self.right + px(2), rows.edge(index + 1) - px(3)
                rounded_box(self, box, px(6), self._highlight)
            self.draw_row(index, rows.middle(index) - px(1))
        self._scrollbar.draw()
