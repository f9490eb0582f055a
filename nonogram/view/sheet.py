"""The window: one canvas, on which each small class draws its own part."""

import tkinter as tk

from common.view.window import Window
from nonogram.model.board import Board
from nonogram.model.puzzle import Position
from nonogram.view.clues import ColumnClues, RowClues
from nonogram.view.field import Cells, Lines
from nonogram.view.geometry import Layout


class SheetWindow(Window):
    """A Window is a tk.Toplevel that has called `resizable(False, False)`."""

    def __init__(self, root: tk.Tk, title: str, board: Board) -> None:
        super().__init__(root, title)
        puzzle, room = board.puzzle, self.room()
        self.layout = layout = Layout(puzzle, room, self.scale)
        width, height = layout.size
        self.canvas = canvas = tk.Canvas(self, background="white", highlightthickness=0)
        canvas.configure(width=min(width, room[0]), height=min(height, room[1]))
        canvas.grid(row=0, column=0)
        if width > room[0] or height > room[1]:
            self._add_scrollbars(width, height)
        self.keep_clear = canvas  # The message of victory must not hide the picture.

        Lines(canvas, layout, puzzle).draw()
        RowClues(canvas, layout, puzzle.rows).draw()
        ColumnClues(canvas, layout, puzzle.columns).draw()
        self.cells = Cells(canvas, layout, board)

    def position_at(self, x: int, y: int) -> Position | None:
        """canvasx and canvasy add what has been scrolled out of sight."""
        return self.layout.position_at(self.canvas.canvasx(x), self.canvas.canvasy(y))

    def _add_scrollbars(self, width: int, height: int) -> None:
        down = tk.Scrollbar(self, orient="vertical", command=self.canvas.yview)
        across = tk.Scrollbar(self, orient="horizontal", command=self.canvas.xview)
        self.canvas.configure(scrollregion=(0, 0, width, height))
        self.canvas.configure(yscrollcommand=down.set, xscrollcommand=across.set)
        down.grid(row=0, column=1, sticky="ns")
        across.grid(row=1, column=0, sticky="ew")
