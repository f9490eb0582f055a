"""The nonogram's files in the user's data folder. A problem with them never stops the game."""

from collections.abc import Callable
from pathlib import Path

from common.model.stored import R, StorageError, StorageProblem
from common.storage import RecordFile
from nonogram.model.app.progress import RecentFile, SavedBoard, Victory, fingerprint, with_victory
from nonogram.model.puzzle import Puzzle

_RECENT_FILES = 6


class Saves:
    """`warn` hears of each kind of problem once, rather than at every save."""

    def __init__(self, warn: Callable[[StorageError], object]) -> None:
        self._warn = warn
        self._warned: set[StorageProblem] = set()
        self._recent = RecordFile("nonogram/recent", RecentFile, warn)
        self._victories = RecordFile("nonogram/solved", Victory, warn)

    def recent_files(self) -> list[Path]:
        return [Path(file.path) for file in self._load(self._recent)[:_RECENT_FILES]]

    def add_recent_file(self, path: Path) -> None:
        new = RecentFile(str(path.resolve()))
        self._update(self._recent, lambda old: list(dict.fromkeys([new, *old]))[:_RECENT_FILES])

    def best_times(self) -> dict[str, float]:
        """By the puzzle's fingerprint."""
        return {victory.fingerprint: victory.seconds for victory in self._load(self._victories)}

    def add_victory(self, puzzle: Puzzle, seconds: float) -> None:
        new = Victory(fingerprint(puzzle), seconds)
        self._update(self._victories, lambda old: with_victory(old, new))

    def unfinished_board(self, puzzle: Puzzle) -> SavedBoard | None:
        boards = self._load(self._board_file(puzzle))
        return next((board for board in boards if board.fits(puzzle)), None)

    def keep_board(self, puzzle: Puzzle, board: SavedBoard | None) -> None:
        """None, or a blank board, forgets the one that was kept."""
        kept = [] if board is None or board.is_blank else [board]
        self._update(self._board_file(puzzle), lambda _: kept)

    def _board_file(self, puzzle: Puzzle) -> RecordFile[SavedBoard]:
        return RecordFile(f"nonogram/boards/{fingerprint(puzzle)}", SavedBoard, self._warn)

    def _load(self, file: RecordFile[R]) -> list[R]:
        try:
            return file.load()
        except StorageError as error:
            self._warn_once(error)
            return []

    def _update(self, file: RecordFile[R], change: Callable[[list[R]], list[R]]) -> None:
        try:
            file.update(change)
        except StorageError as error:
            self._warn_once(error)

    def _warn_once(self, error: StorageError) -> None:
        if error.problem not in self._warned:
            self._warned.add(error.problem)
            self._warn(error)
