"""The field with its clue panels and overview, and the guides: pointer, cursor and marks."""

import tkinter as tk
from collections.abc import Collection, Iterable

from nonogram.model.app.line_state import ClueNumber
from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Position
from nonogram.view.app import colours
from nonogram.view.app.clues import ColumnCluesView, RowCluesView
from nonogram.view.app.field import FieldView
from nonogram.view.app.geometry import Geometry
from nonogram.view.app.overview import Overview

_POINTER_BANDS = (True, "pointer-row"), (False, "pointer-column")
_NEAR = 4  # Lines. To repaint so few between two bands is quicker than to repaint twice.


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
        self._draw_clues({row for row, _ in positions}, {column for _, column in positions})
        for tag in ("frame", "cursor"):  # A new cell is drawn on top of everything.
            self.field.tag_raise(tag)

    def show_struck(self, numbers: Collection[ClueNumber]) -> None:
        self.row_clues.struck = self.column_clues.struck = numbers
        self._draw_clues(self.geometry.rows.visible, self.geometry.columns.visible)

    def _draw_clues(self, rows: Iterable[int], columns: Iterable[int]) -> None:
        for row in rows:
            self.row_clues.draw_line(row)
        for column in columns:
            self.column_clues.draw_line(column)

    def highlight(self, position: Position | None) -> None:
        """Tint the row and the column of this cell.

        Tk repaints one rectangle around all that has changed, and around a row and a column that
        is the whole field. So bands that are far apart are repainted one at a time.
        """
        before, self._pointer = self._pointer, None if self._board.won else position
        has_moved = False
        for is_row, tag in _POINTER_BANDS:
            old, new = _line_of(before, is_row), _line_of(self._pointer, is_row)
            if old == new:
                continue
            if has_moved:
                self._repaint()
            self._erase(tag)
            if old is not None and new is not None and abs(new - old) > _NEAR:
                self._repaint()
            self._draw_band(("pointer", tag), is_row, new, colours.HIGHLIGHT)
            has_moved = True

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
        position = None if self._board.won else self._pointer
        for is_row, tag in _POINTER_BANDS:
            self._draw_band(("pointer", tag), is_row, _line_of(position, is_row), colours.HIGHLIGHT)

    def _draw_cursor(self) -> None:
        self.field.delete("cursor")
        if self._cursor and not self._board.won:
            self._frame("cursor", self._cursor, colours.ACCENT)

    def _draw_marks(self) -> None:
        self._erase("tint")
        self._draw_band(("tint",), True, self._marked_row, colours.MARK_PAPER)
        self._draw_band(("tint",), False, self._marked_column, colours.MARK_PAPER)
        for canvas in (self.field, self.row_clues, self.column_clues):
            if not self.geometry.is_tiny:
                canvas.tag_lower("pointer")
        self.field.delete("frame")
        for position in self._marked_cells:
            self._frame("frame", position, colours.MARK)

    def _frame(self, tag: str, position: Position, colour: str) -> None:
        if self.geometry.shows(position):
            width = min(self.geometry.line_width * 3, 1 + self.geometry.rows.slot // 6)
            box = self.geometry.box(position, inset=width / 2)
            self.field.create_rectangle(box, outline=colour, width=width, tags=tag)

    def _repaint(self) -> None:
        if self.winfo_viewable():
            self.update_idletasks()

    def _erase(self, tag: str) -> None:
        for canvas in (self.field, self.row_clues, self.column_clues):
            canvas.delete(tag)

    def _draw_band(
        self, tags: tuple[str, ...], is_row: bool, line: int | None, colour: str
    ) -> None:
        axis = self.geometry.rows if is_row else self.geometry.columns
        if line is None or line not in axis.visible:
            return
        start, end = axis.edge(line), axis.edge(line + 1)
        for canvas in (self.field, self.row_clues if is_row else self.column_clues):
            width, height = canvas.winfo_reqwidth(), canvas.winfo_reqheight()
            box = (0, start, width, end) if is_row else (start, 0, end, height)
            if canvas is self.field and self.geometry.is_tiny:  # Its image would hide a tint.
                outline = colours.ACCENT if "pointer" in tags else colours.MARK
                canvas.create_rectangle(box, outline=outline, tags=tags)
            else:
                canvas.tag_lower(canvas.create_rectangle(box, fill=colour, width=0, tags=tags))


def _line_of(position: Position | None, is_row: bool) -> int | None:
    if position is None:
        return None
    return position.row if is_row else position.column
