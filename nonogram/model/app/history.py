"""Undo and redo."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from nonogram.model.app.line_state import ClueNumber
from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Position

_State = TypeVar("_State")


class _Move(NamedTuple):
    cells: dict[Position, Cell]  # What they were before the move.
    number: ClueNumber | None = None  # The one that the move struck out or back.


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
    """A board's moves: strokes, and clicks on its numbers."""

    def __init__(self, board: Board) -> None:
        self.struck: set[ClueNumber] = set()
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
        if same_stroke:
            before |= self._stack.past.pop().cells
        self._stack.remember(_Move(before))

    def strike(self, number: ClueNumber) -> None:
        self.struck ^= {number}
        self._stack.remember(_Move({}, number))

    def undo(self) -> list[Position]:
        """Returns the cells that changed."""
        return list(self._stack.undo().cells) if self.can_undo else []

    def redo(self) -> list[Position]:
        return list(self._stack.redo().cells) if self.can_redo else []

    def _restore(self, move: _Move) -> _Move:
        if move.number:
            self.struck ^= {move.number}
            return move
        replaced = {position: self._board[position] for position in move.cells}
        self._board.change(move.cells)
        return _Move(replaced)
