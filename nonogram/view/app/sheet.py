"""The field with its clue panels and overview, and the guides: pointer, cursor and marks."""

import tkinter as tk
from collections.abc import Collection

from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Position
from nonogram.view.app import colours
from nonogram.view.app.clues import ColumnCluesView, RowCluesView
from nonogram.view.app.field import FieldView
from nonogram.view.app.geometry import Geometry
from nonogram.view.app.overview import Overview


class Sheet(tk.Frame):
    """Several canvases rather than one, so that the clues stay pinned when the field scrolls."""

    def __init__(self, parent: tk.Misc, board: Board, geometry: Geometry) -> None:
        super().__init__(parent, background=colours.PAPER)
        self.geometry = geometry
        self.column_clues = ColumnCluesView(self, board, geometry)
        self.row_clues = RowCluesView(self, board, geometry)
        self.field = FieldView(self, board, geometry)
        self.overview = Overview(self, geometry)
        self.overview.grid(row=0, column=0)
        self.column_clues.grid(row=0, column=1)
        self.row_clues.grid(row=1, column=0)
        self.field.grid(row=1, column=1)
        self._board = board
        self._pointer: Position | None = None
        self._cursor: Position | None = None
        self._marked_cells: Collection[Position] = ()
        self._marked_row: int | None = None
        self._marked_column: int | None = None

    def draw(self) -> None:
        self.column_clues.draw()
        self.row_clues.draw()
        self.field.draw()
        black, rows = Cell.BLACK, map(self._board.row, range(self.geometry.rows.total))
        self.overview.draw(tuple(tuple([cell is black for cell in row]) for row in rows))
        self._draw_marks()
        self._draw_pointer()
        self._draw_cursor()

    def draw_cells(self, positions: Collection[Position]) -> None:
        """Redraw only these cells, and the clues that cross them."""
        for position in positions:
            self.field.draw_cell(position)
            self.overview.draw_cell(position, self._board[position] is Cell.BLACK)
        for row in {position.row for position in positions}:
            self.row_clues.draw_line(row)
        for column in {position.column for position in positions}:
            self.column_clues.draw_line(column)
        for tag in ("frame", "cursor"):  # A new cell is drawn on top of everything.
            self.field.tag_raise(tag)

    def highlight(self, position: Position | None) -> None:
        if position != self._pointer:
            self._pointer = position
            self._draw_pointer()

    def show_cursor(self, position: Position | None) -> None:
        if position != self._cursor:
            self._cursor = position
            self._draw_cursor()

    def mark(
        self, cells: Collection[Position] = (), row: int | None = None, column: int | None = None
    ) -> None:
        """Frame these cells and tint a line, in place of what was marked before."""
        self._marked_cells, self._marked_row, self._marked_column = cells, row, column
        self._draw_marks()

    def _draw_pointer(self) -> None:
        row, column = self._pointer if self._pointer and not self._board.won else (None, None)
        self._tint("pointer", row, column, colours.HIGHLIGHT)

    def _draw_cursor(self) -> None:
        self.field.delete("cursor")
        if self._cursor and not self._board.won:
            self._frame("cursor", self._cursor, colours.ACCENT)

    def _draw_marks(self) -> None:
        self._tint("tint", self._marked_row, self._marked_column, colours.MARK_PAPER)
        for canvas in (self.field, self.row_clues, self.column_clues):
            canvas.tag_lower("pointer")
        self.field.delete("frame")
        for position in self._marked_cells:
            self._frame("frame", position, colours.MARK)

    def _frame(self, tag: str, position: Position, colour: str) -> None:
        if self.geometry.shows(position):
            width = self.geometry.line_width * 3
            box = self.geometry.box(position, inset=width / 2)
            self.field.create_rectangle(box, outline=colour, width=width, tags=tag)

    def _tint(self, tag: str, row: int | None, column: int | None, colour: str) -> None:
        rows, columns = self.geometry.rows, self.geometry.columns
        for canvas in (self.field, self.row_clues, self.column_clues):
            canvas.delete(tag)
            width, height = canvas.winfo_reqwidth(), canvas.winfo_reqheight()
            if row is not None and row in rows.visible and canvas is not self.column_clues:
                band = 0, rows.edge(row), width, rows.edge(row + 1)
                canvas.create_rectangle(band, fill=colour, width=0, tags=tag)
            if column is not None and column in columns.visible and canvas is not self.row_clues:
                band = columns.edge(column), 0, columns.edge(column + 1), height
                canvas.create_rectangle(band, fill=colour, width=0, tags=tag)
            canvas.tag_lower(tag)
