"""The field of cells."""

import tkinter as tk

from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Position
from nonogram.view import colours
from nonogram.view.geometry import Geometry
from nonogram.view.ruling import draw_ruling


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
