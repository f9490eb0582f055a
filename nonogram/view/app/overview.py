"""The whole board, small and with no grid, in the corner between the clues."""

import tkinter as tk

from nonogram.model.puzzle import Picture, Position
from nonogram.view.app import colours
from nonogram.view.app.cell_image import CellImage
from nonogram.view.app.field import colours_of
from nonogram.view.app.geometry import Geometry

_SHARE = 0.88  # Of the corner.


class Overview(tk.Canvas):
    """When the field scrolls, a frame shows which part of the board it holds."""

    def __init__(self, parent: tk.Misc, geometry: Geometry) -> None:
        super().__init__(parent, background=colours.PAPER, highlightthickness=0)
        self._image = CellImage(self)
        self._geometry = geometry
        self._left, self._top, self._cell = 0, 0, 1.0  # In pixels.
        self._is_blank = True

    def draw(self, picture: Picture) -> None:
        geometry = self._geometry
        rows, columns = geometry.rows, geometry.columns
        width, height = geometry.row_numbers.length, geometry.column_numbers.length
        cell = _SHARE * min(width / columns.total, height / rows.total)
        self._cell = cell = int(cell) if cell > 2 else cell  # Uneven cells would be noticed.
        size = max(1, round(cell * columns.total)), max(1, round(cell * rows.total))
        self._image.show(colours_of(picture), size)

        self._left, self._top = left, top = (width - size[0]) // 2, (height - size[1]) // 2
        self.configure(width=width, height=height, cursor="")
        self.delete("all")
        border = left - 1, top - 1, left + size[0], top + size[1]
        self.create_rectangle(border, outline=colours.THIN_LINE, fill=colours.WHITE)
        # Tk is slow to show its first image, and a blank board needs none.
        self._is_blank = not any(map(any, picture))
        image = "" if self._is_blank else self._image
        self.create_image(left, top, image=image, anchor="nw", tags="cells")
        if rows.shown < rows.total or columns.shown < columns.total:
            start = left + cell * columns.visible.start, top + cell * rows.visible.start
            end = left + cell * columns.visible.stop, top + cell * rows.visible.stop
            self.create_rectangle(start, end, outline=colours.ACCENT, width=geometry.line_width + 1)
            self.configure(cursor="hand2")

    def draw_cell(self, position: Position, black: bool) -> None:
        self._image.paint(position, colours.INK if black else colours.WHITE)
        if self._is_blank:
            self._is_blank = False
            self.itemconfigure("cells", image=self._image)

    def position_at(self, x: int, y: int) -> Position:
        """It lies outside the board if the point is outside the picture."""
        return Position(int((y - self._top) / self._cell), int((x - self._left) / self._cell))
