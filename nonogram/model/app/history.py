"""Undo and redo."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Position

_State = TypeVar("_State")
_Cells = dict[Position, Cell]


class UndoStack(Generic[_State]):
    """`restore` puts a remembered state back, and returns the state that it replaces."""

    def __init__(self, restore: Callable[[_State], _State], limit: int | None = None) -> None:
        self.past: deque[_State] = deque(maxlen=limit)
        self.future: list[_State] = []
        self._restore = restore

    def remember(self, state: _State) -> None:
        self.past.append(state)
        self.future.clear()

    def undo(self) -> _State:
        self.future.append(self._restore(self.past.pop()))
        return self.future[-1]

    def redo(self) -> _State:
        self.past.append(self._restore(self.future.pop()))
        return self.past[-1]


class History:
    """A board's moves. Each entry holds what some cells were before a stroke changed them."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._stack = UndoStack(self._restore)

    @property
    def can_undo(self) -> bool:
        return bool(self._stack.past) and not self._board.won

    @property
    def can_redo(self) -> bool:
        return bool(self._stack.future) and not self._board.won

    def remember(self, positions: Iterable[Position], same_stroke: bool = False) -> None:
        """Call it just before these cells change."""
        before = {position: self._board[position] for position in positions}
        self._stack.remember(before | self._stack.past.pop() if same_stroke else before)

    def undo(self) -> list[Position]:
        """Returns the cells that changed."""
        return list(self._stack.undo()) if self.can_undo else []

    def redo(self) -> list[Position]:
        return list(self._stack.redo()) if self.can_redo else []

    def _restore(self, cells: _Cells) -> _Cells:
        replaced = {position: self._board[position] for position in cells}
        self._board.change(cells)
        return replaced
