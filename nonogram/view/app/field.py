"""Draw cells: on the field with lines between them, or as a small image."""

import tkinter as tk
from collections.abc import Sequence

from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Picture, Position
from nonogram.view.app import colours
from nonogram.view.app.geometry import Axis, Geometry


class FieldView(tk.Canvas):
    """Only visible cells that are not white get a canvas item, so a large board stays quick."""

    def __init__(self, parent: tk.Misc, board: Board, geometry: Geometry) -> None:
        super().__init__(parent, background=colours.WHITE, highlightthickness=0)
        self._board = board
        self._geometry = geometry
        self._items: dict[Position, int] = {}

    def draw(self) -> None:
        rows, columns = self._geometry.rows, self._geometry.columns
        self.configure(width=columns.length, height=rows.length)
        self.delete("all")
        self._items.clear()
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
        if self._board[position] is Cell.BLACK:
            # A finished picture loses its gaps and dots, so that it is seen as a picture.
            inset = 0 if self._board.won else self._geometry.line_width
            left, top, right, bottom = self._geometry.box(position)
            box = left + inset, top + inset, right, bottom
            self._items[position] = self.create_rectangle(box, fill=colours.INK, width=0)
        elif self._board[position] is Cell.DOT and not self._board.won:
            box = self._geometry.box(position, inset=round(self._geometry.columns.slot * 0.39))
            self._items[position] = self.create_oval(box, fill=colours.FADED_INK, outline="")


def draw_ruling(canvas: tk.Canvas, axis: Axis, length: int, width: int, upright: bool) -> None:
    """Every fifth line is heavier, which helps with counting."""
    for index in range(axis.first, axis.first + axis.shown + 1):
        at = axis.edge(index)
        ends = (at, 1, at, length - 1) if upright else (1, at, length - 1, at)
        if index % 5 == 0 or index == axis.total:
            canvas.create_line(ends, fill=colours.HEAVY_LINE, width=width + 1, tags="heavy")
        else:
            canvas.create_line(ends, fill=colours.THIN_LINE, width=width)
    canvas.tag_raise("heavy")


def fill_image(image: tk.PhotoImage, rows: Sequence[Sequence[str]], size: tuple[int, int]) -> None:
    width, height = size
    picked = [x * len(rows[0]) // width for x in range(width)]
    # Tk takes a row as one string far quicker than as a list.
    lines = ["{" + " ".join([row[x] for x in picked]) + "}" for row in rows]
    image.configure(width=width, height=height)
    image.put(" ".join(lines[y * len(rows) // height] for y in range(height)))


def colours_of(picture: Picture, paper: str = colours.WHITE) -> list[list[str]]:
    return [[colours.INK if black else paper for black in row] for row in picture]
