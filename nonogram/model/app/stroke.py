"""A drag: it repeats the first cell's change along one row or column, up to the pointer."""

from nonogram.model.board import Board, Cell, Click
from nonogram.model.puzzle import Position


class Stroke:
    """Make it before the first cell is clicked: what that cell was decides what is painted."""

    def __init__(self, board: Board, start: Position, click: Click) -> None:
        self._click = click
        self.cells = [start]  # From the first one to the pointer, painted or passed over.
        self._board = board
        self._start = start
        self._along_row: bool | None = None
        self._painted: list[Position] = []  # Without the first cell, which always stays.
        # A right click turns black into a dot, but a right drag passes over black cells.
        dots_black = click is Click.RIGHT and board[start] is Cell.BLACK
        self._paints_over = Cell.WHITE if dots_black else board[start]

    def follow(self, pointer: Position) -> dict[Position, Cell]:
        """What must change, in order: cells beyond the pointer go back, then new ones come."""
        new = self._reach(pointer)
        covered = set(self.cells)
        left_behind = [each for each in reversed(self._painted) if each not in covered]
        self._painted = [each for each in self._painted if each in covered] + new
        if pointer == self._start:  # From here the stroke may take the other direction.
            self._along_row = None
        paint = self._click.applied_to(self._paints_over)
        return dict.fromkeys(left_behind, self._paints_over) | dict.fromkeys(new, paint)

    def _reach(self, pointer: Position) -> list[Position]:
        """The cells that still need the click, from the first one up to the pointer."""
        row, column = self._start
        if self._along_row is None and pointer != self._start:
            self._along_row = abs(pointer.column - column) >= abs(pointer.row - row)
        if self._along_row:
            line = [Position(row, each) for each in _towards(column, pointer.column)]
        else:
            line = [Position(each, column) for each in _towards(row, pointer.row)]
        self.cells = [self._start, *line]
        return [position for position in line if self._board[position] is self._paints_over]


def _towards(start: int, end: int) -> range:
    """A quick mouse skips cells, so those in between are counted in."""
    step = 1 if end >= start else -1
    return range(start + step, end + step, step)
