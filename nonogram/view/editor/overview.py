"""The whole drawing, small and with no grid, in the corner between the clues."""

import tkinter as tk

from nonogram.model.puzzle import Picture
from nonogram.view.app import colours
from nonogram.view.app.field import colours_of, fill_image
from nonogram.view.app.geometry import Geometry

_SHARE = 0.88  # Of the corner.


class Overview(tk.Canvas):
    """When the field scrolls, a frame shows which part of the drawing it holds."""

    def __init__(self, parent: tk.Misc, geometry: Geometry) -> None:
        super().__init__(parent, background=colours.PAPER, highlightthickness=0)
        self._image = tk.PhotoImage(master=self)
        self._geometry = geometry
        self._shown: tuple[Picture, float] | None = None

    def draw(self, picture: Picture) -> None:
        geometry = self._geometry
        rows, columns = geometry.rows, geometry.columns
        width, height = geometry.row_numbers.length, geometry.column_numbers.length
        self.configure(width=width, height=height)
        cell = _SHARE * min(width / columns.total, height / rows.total)
        cell = int(cell) if cell > 2 else cell  # Uneven cells would be noticed.
        size = max(1, round(cell * columns.total)), max(1, round(cell * rows.total))
        if self._shown != (picture, cell):
            self._shown = picture, cell
            fill_image(self._image, colours_of(picture), size)

        left, top = (width - size[0]) // 2, (height - size[1]) // 2
        self.delete("all")
        self.create_image(left, top, image=self._image, anchor="nw")
        border = left - 1, top - 1, left + size[0], top + size[1]
        self.create_rectangle(border, outline=colours.THIN_LINE)
        if rows.shown < rows.total or columns.shown < columns.total:
            start = left + cell * columns.visible.start, top + cell * rows.visible.start
            end = left + cell * columns.visible.stop, top + cell * rows.visible.stop
            self.create_rectangle(start, end, outline=colours.ACCENT, width=geometry.line_width + 1)
