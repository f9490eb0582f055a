"""The field with its two clue panels, like a puzzle printed on a sheet."""

import tkinter as tk
from collections.abc import Collection

from nonogram.model.board import Board
from nonogram.model.puzzle import Position
from nonogram.view import colours
from nonogram.view.clues import ColumnCluesView, RowCluesView
from nonogram.view.field import FieldView
from nonogram.view.geometry import Geometry


class Sheet(tk.Frame):
    """Three canvases rather than one, so that the clues stay pinned when the field scrolls."""

    def __init__(self, parent: tk.Misc, board: Board, geometry: Geometry) -> None:
        super().__init__(parent, background=colours.PAPER)
        self.geometry = geometry
        self.column_clues = ColumnCluesView(self, board, geometry)
        self.row_clues = RowCluesView(self, board, geometry)
        self.field = FieldView(self, board, geometry)
        self.column_clues.grid(row=0, column=1)
        self.row_clues.grid(row=1, column=0)
        self.field.grid(row=1, column=1)

    def draw(self) -> None:
        self.column_clues.draw()
        self.row_clues.draw()
        self.field.draw()

    def draw_cells(self, positions: Collection[Position]) -> None:
        """Redraw only these cells, and the clues that cross them."""
        for position in positions:
            self.field.draw_cell(position)
        for row in {position.row for position in positions}:
            self.row_clues.draw_line(row)
        for column in {position.column for position in positions}:
            self.column_clues.draw_line(column)
