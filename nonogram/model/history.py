"""Undo and redo, a whole stroke at a time."""

from collections.abc import Iterable

from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Position

_Cells = dict[Position, Cell]


class History:
    """Each entry holds what some cells were before a stroke changed them."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._past: list[_Cells] = []
        self._future: list[_Cells] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past) and not self._board.won

    @property
    def can_redo(self) -> bool:
        return bool(self._future) and not self._board.won

    def remember(self, positions: Iterable[Position], same_stroke: bool = False) -> None:
        """Call it just before these cells change."""
        before = {position: self._board[position] for position in positions}
        self._past.append(before | self._past.pop() if same_stroke else before)
        self._future.clear()

    def undo(self) -> list[Position]:
        """Returns the cells that changed."""
        return self._swap(self._past, self._future) if self.can_undo else []

    def redo(self) -> list[Position]:
        return self._swap(self._future, self._past) if self.can_redo else []

    def _swap(self, source: list[_Cells], target: list[_Cells]) -> list[Position]:
        cells = source.pop()
        target.append({position: self._board[position] for position in cells})
        self._board.change(cells)
        return list(cells)
