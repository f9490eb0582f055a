"""Save a board soon after each move, and its time now and then."""

from nonogram.controller.disk.saves import Saves
from nonogram.model.app.game import GameInProgress
from nonogram.model.app.progress import NO_BOARD, SavedGame

_TICKS_TO_SAVE_A_MOVE, _TICKS_TO_SAVE_THE_TIME = 3, 100


class Autosave:
    """The puzzle may be open in another window too. Only a new move replaces that one's board."""

    def __init__(self, model: GameInProgress, saves: Saves) -> None:
        self._model = model
        self._saves = saves
        self._known = NO_BOARD  # What this window last read or wrote.
        self._save_at: int | None = None  # A tick; None until there is something to save.

    def load(self) -> SavedGame | None:
        saved = self._saves.unfinished_game(self._model.board.puzzle)
        self._known = saved or NO_BOARD
        return saved

    def save_soon(self) -> None:
        soon = self._model.ticks + _TICKS_TO_SAVE_A_MOVE  # Not at once, or every click would wait.
        self._save_at = min(soon, self._save_at or soon)

    def tick(self) -> None:
        if self._save_at is not None and self._model.ticks >= self._save_at:
            self.save()

    def save(self) -> None:
        if self._save_at is not None:
            self._save_at = self._model.ticks + _TICKS_TO_SAVE_THE_TIME
            board = self._model.saved()
            self._write(board, is_move=not board.has_marks_of(self._known))

    def forget(self) -> None:
        """A victory is a move. Starting over gives up only the board that this window knows."""
        self._save_at = None
        self._write(NO_BOARD, is_move=self._model.board.won)

    def _write(self, board: SavedGame, is_move: bool) -> None:
        instead_of = None if is_move else self._known
        if self._saves.keep_board(self._model.board.puzzle, board, instead_of):
            self._known = board
