"""The field: its cells, and the lines between them."""

import tkinter as tk

from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Picture, Position
from nonogram.view.app import colours
from nonogram.view.app.cell_image import CellImage
from nonogram.view.app.geometry import BORDER, Axis, Geometry


class FieldView(tk.Canvas):
    """Only visible cells that are not white get a canvas item, so a large board stays quick.

    Zoomed far out, even those would be tens of thousands, so then one image shows them all.
    """

    def __init__(self, parent: tk.Misc, board: Board, geometry: Geometry) -> None:
        super().__init__(parent, background=colours.WHITE, highlightthickness=0)
        self._board = board
        self._geometry = geometry
        self._items: dict[Position, int] = {}
        self._image = CellImage(self)

    def draw(self) -> None:
        rows, columns = self._geometry.rows, self._geometry.columns
        self.configure(width=columns.length, height=rows.length)
        self.delete("all")
        self._items.clear()
        if self._geometry.is_tiny:
            self._draw_image()
            return
        draw_ruling(self, columns, rows.length, self._geometry.line_width, upright=True)
        draw_ruling(self, rows, columns.length, self._geometry.line_width, upright=False)
        for row in rows.visible:
            for column in columns.visible:
                self.draw_cell(Position(row, column))

    def draw_cell(self, position: Position) -> None:
        if position in self._items:
            self.delete(self._items.pop(position))
        if not self._geometry.shows(position):
            return
        if self._geometry.is_tiny:
            row, column = position
            rows, columns = self._geometry.rows, self._geometry.columns
            (colour,) = self._colours([self._board[position]])
            self._image.paint(Position(row - rows.first, column - columns.first), colour)
        elif self._board[position] is Cell.BLACK:
            # A finished picture loses its gaps and dots, so that it is seen as a picture.
            inset = 0 if self._board.won else self._geometry.line_width
            left, top, right, bottom = self._geometry.box(position)
            box = left + inset, top + inset, right, bottom
            self._items[position] = self.create_rectangle(box, fill=colours.INK, width=0)
        elif self._board[position] is Cell.DOT and not self._board.won:
            cell = self._geometry.columns.slot
            box = self._geometry.box(position, inset=min(round(cell * 0.39), (cell - 3) // 2))
            self._items[position] = self.create_oval(box, fill=colours.FADED_INK, outline="")

    def _draw_image(self) -> None:
        rows, columns = self._geometry.rows, self._geometry.columns
        shown = slice(columns.visible.start, columns.visible.stop)
        cells = [self._colours(self._board.row(row)[shown]) for row in rows.visible]
        self._image.show(cells, (columns.shown * columns.slot, rows.shown * rows.slot))
        self.create_image(BORDER, BORDER, image=self._image, anchor="nw")
        self.create_rectangle(1, 1, columns.length - 2, rows.length - 2, outline=colours.HEAVY_LINE)

    def _colours(self, cells: list[Cell]) -> list[str]:
        black, dot = Cell.BLACK, None if self._board.won else Cell.DOT
        ink, grey, white = colours.INK, colours.THIN_LINE, colours.WHITE
        return [ink if cell is black else grey if cell is dot else white for cell in cells]


def draw_ruling(canvas: tk.Canvas, axis: Axis, length: int, width: int, upright: bool) -> None:
    """Every fifth line is heavier, which helps with counting."""
    heavy_width = width + 1 if axis.slot > 12 * width else width  # Small cells have no room.
    for index in range(axis.first, axis.first + axis.shown + 1):
        at = axis.edge(index)
        ends = (at, 1, at, length - 1) if upright else (1, at, length - 1, at)
        if index % 5 == 0 or index == axis.total:
            canvas.create_line(ends, fill=colours.HEAVY_LINE, width=heavy_width, tags="heavy")
        else:
            canvas.create_line(ends, fill=colours.THIN_LINE, width=width)
    canvas.tag_raise("heavy")


def colours_of(picture: Picture, paper: str = colours.WHITE) -> list[list[str]]:
    return [[colours.INK if black else paper for black in row] for row in picture]
