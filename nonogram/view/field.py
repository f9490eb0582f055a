"""The two parts of the field: its cells, and the lines between them."""

import tkinter as tk

from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Position, Puzzle
from nonogram.view.geometry import Layout

_INK, _THIN_LINE, _HEAVY_LINE = "#23272f", "#cfcbc1", "#6b7078"


class Cells:
    def __init__(self, canvas: tk.Canvas, layout: Layout, board: Board) -> None:
        self._canvas = canvas
        self._layout = layout
        self._board = board

    def draw(self, position: Position) -> None:
        """A canvas keeps what is drawn on it, so the cell's old shape is deleted by its tag."""
        row, column = position
        point, tag = self._layout.point, f"cell-{row}-{column}"
        self._canvas.delete(tag)
        if self._board[position] is Cell.BLACK:
            corners = *point(row, column), *point(row + 1, column + 1)
            self._canvas.create_rectangle(corners, fill=_INK, outline=_HEAVY_LINE, tags=tag)
        elif self._board[position] is Cell.DOT:
            corners = *point(row + 0.38, column + 0.38), *point(row + 0.62, column + 0.62)
            self._canvas.create_oval(corners, fill=_INK, outline="", tags=tag)


class Lines:
    """They run on through the clues. Every fifth one is heavier, which helps with counting."""

    def __init__(self, canvas: tk.Canvas, layout: Layout, puzzle: Puzzle) -> None:
        self._canvas = canvas
        self._layout = layout
        self._puzzle = puzzle

    def draw(self) -> None:
        layout, width, height = self._layout, self._puzzle.width, self._puzzle.height
        for row in range(height + 1):
            ends = *layout.point(row, -layout.clue_columns), *layout.point(row, width)
            self._draw_line(ends, heavy=row % 5 == 0 or row == height)
        for column in range(width + 1):
            ends = *layout.point(-layout.clue_rows, column), *layout.point(height, column)
            self._draw_line(ends, heavy=column % 5 == 0 or column == width)
        self._canvas.tag_raise("heavy")

    def _draw_line(self, ends: tuple[float, float, float, float], heavy: bool) -> None:
        if heavy:
            self._canvas.create_line(ends, fill=_HEAVY_LINE, width=2, tags="heavy")
        else:
            self._canvas.create_line(ends, fill=_THIN_LINE)
