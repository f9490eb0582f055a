"""The nonogram's files in the user's data folder. A problem with them never stops the game."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path

from common.model.stored import R, StorageError, StorageProblem
from nonogram.controller.disk.quick_file import QuickFile
from nonogram.model.app import progress
from nonogram.model.app.progress import NO_BOARD, RecentFile, SavedGame, Victory
from nonogram.model.puzzle import Puzzle

_RECENT_FILES = 6


class Saves:
    """`warn` hears of each kind of problem once, rather than at every save."""

    def __init__(self, warn: Callable[[StorageError], object]) -> None:
        self._warn = warn
        self._warned: set[StorageProblem] = set()
        self._recent = QuickFile("nonogram/recent", RecentFile, _with_recent, warn)
        self._victories = QuickFile("nonogram/solved", Victory, _with_victories, warn)
        # Apart, so that an older version does not take their times for ranked ones.
        self._helped = QuickFile("nonogram/helped", Victory, _with_victories, warn)

    def recent_files(self) -> list[Path]:
        return [Path(file.path) for file in self._load(self._recent)[:_RECENT_FILES]]

    def add_recent_file(self, path: Path) -> None:
        new = RecentFile(str(path.resolve()))
        self._update(self._recent, lambda old: _with_recent(old, [new]))

    def best_times(self, helped: bool = False) -> dict[str, float]:
        """By the puzzle's fingerprint. With `helped`, those of the victories that had help."""
        victories = self._load(self._helped if helped else self._victories)
        return {victory.fingerprint: victory.seconds for victory in victories}

    def add_victory(self, puzzle: Puzzle, seconds: float, helped: bool = False) -> None:
        new = Victory(progress.fingerprint(puzzle), seconds)
        file = self._helped if helped else self._victories
        self._update(file, lambda old: progress.with_victory(old, new))

    def unfinished_game(self, puzzle: Puzzle) -> SavedGame | None:
        games = self._load(self._board_file(progress.fingerprint(puzzle)))
        return next((game for game in games if game.fits(puzzle)), None)

    def has_board(self, puzzle_id: str) -> bool:
        """By the puzzle's fingerprint."""
        return not all(board.is_blank for board in self._load(self._board_file(puzzle_id)))

    def keep_board(
        self, puzzle: Puzzle, board: SavedGame | None, instead_of: SavedGame | None = None
    ) -> bool:
        """None, or a blank board, forgets the one that was kept. Returns False after a problem.

        With `instead_of`, only that board is replaced, and not one that was saved after it.
        """

        def change(old: list[SavedGame]) -> list[SavedGame]:
            # Even NO_BOARD is written down: an empty spare file would mean "nothing new".
            new = board or NO_BOARD
            return [progress.board_to_keep(old[0] if old else NO_BOARD, new, instead_of)]

        return self._update(self._board_file(progress.fingerprint(puzzle)), change)

    def _board_file(self, puzzle_id: str) -> QuickFile[SavedGame]:
        name = f"nonogram/boards/{puzzle_id}"
        return QuickFile(name, SavedGame, lambda _, newer: newer, self._warn)

    def _load(self, file: QuickFile[R]) -> list[R]:
        try:
            return file.load()
        except StorageError as error:
            self.warn_once(error)
            return []

    def _update(self, file: QuickFile[R], change: Callable[[list[R]], list[R]]) -> bool:
        try:
            file.update(change)
        except StorageError as error:
            self.warn_once(error)
            return False
        return True

    def warn_once(self, error: StorageError) -> None:
        if error.problem not in self._warned:
            self._warned.add(error.problem)
            self._warn(error)


def _with_recent(old: list[RecentFile], new: list[RecentFile]) -> list[RecentFile]:
    return list(dict.fromkeys([*new, *old]))[:_RECENT_FILES]


def _with_victories(old: list[Victory], new: list[Victory]) -> list[Victory]:
    return reduce(progress.with_victory, new, old)
