"""What is remembered between runs: unfinished boards, solved puzzles and recent files."""

import hashlib
import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

from common.model.scores import Ranking
from nonogram.model.app.line_state import ClueNumber
from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Position, Puzzle

BEST_TIMES = Ranking(key=lambda score: (score.seconds,))

_SYMBOLS = {Cell.WHITE: " ", Cell.BLACK: "#", Cell.DOT: "."}
_CELLS = {symbol: cell for cell, symbol in _SYMBOLS.items()}


def fingerprint(puzzle: Puzzle) -> str:
    """Names a puzzle's stored data, whatever its file and title. It must never change."""
    content = json.dumps([puzzle.rows, puzzle.columns, puzzle.picture])
    return hashlib.sha256(content.encode()).hexdigest()[:24]


class SavedGame(NamedTuple):
    """What is stored of an unfinished board."""

    cells: str  # Row after row.
    seconds: float
    assisted: bool
    struck: str = ""  # "r3.1 c10.2" is the first number of row 3 and the second of column 10.

    @property
    def is_blank(self) -> bool:
        return not self.cells.strip() and not self.struck

    def fits(self, puzzle: Puzzle) -> bool:
        return len(self.cells) == puzzle.width * puzzle.height and set(self.cells) <= set(_CELLS)

    def restore(self, board: Board) -> None:
        width = board.puzzle.width
        symbols = enumerate(self.cells)
        board.change({Position(*divmod(index, width)): _CELLS[symbol] for index, symbol in symbols})

    def has_marks_of(self, other: "SavedGame") -> bool:
        """Whether no move lies between the two boards, but only time or help."""
        same = self._replace(seconds=other.seconds, assisted=other.assisted) == other
        return same or (self.is_blank and other.is_blank)

    def struck_numbers(self, puzzle: Puzzle) -> set[ClueNumber]:
        names = set(self.struck.split())
        numbers = (
            ClueNumber(is_row, line, place)
            for is_row, clues in [(True, puzzle.rows), (False, puzzle.columns)]
            for line, clue in enumerate(clues)
            for place in range(len(clue) or 1)  # An empty line shows one number, 0.
        )
        return {number for number in numbers if _name_of(number) in names}


def cells_as_text(board: Board) -> str:
    rows = map(board.row, range(board.puzzle.height))
    return "".join(_SYMBOLS[cell] for row in rows for cell in row)


def struck_as_text(numbers: set[ClueNumber]) -> str:
    return " ".join(map(_name_of, sorted(numbers)))


def _name_of(number: ClueNumber) -> str:
    return f"{'r' if number.is_row else 'c'}{number.line + 1}.{number.place + 1}"


NO_BOARD = SavedGame("", 0, False)  # It fits no puzzle.


def board_to_keep(stored: SavedGame, new: SavedGame, instead_of: SavedGame | None) -> SavedGame:
    """If `new` is only meant `instead_of` some board, any other board stays: it has newer moves."""
    if instead_of is not None and not stored.has_marks_of(instead_of):
        return stored
    if new.is_blank:
        return NO_BOARD
    # Another window may have had a hint on this very board.
    return new._replace(assisted=True) if stored.assisted and stored.has_marks_of(new) else new


class Victory(NamedTuple):
    """Kept apart from the best times, because a victory counts even if no name is given."""

    fingerprint: str
    seconds: float


def with_victory(victories: list[Victory], new: Victory) -> list[Victory]:
    """Only the quickest victory over each puzzle is kept."""
    others = [victory for victory in victories if victory.fingerprint != new.fingerprint]
    same = [victory for victory in victories if victory.fingerprint == new.fingerprint]
    return [*others, min([new, *same])]


def next_unsolved(puzzles: Sequence[Puzzle], won: Puzzle, solved: Collection[str]) -> int | None:
    """The place of the first unsolved puzzle after the one just won, going round at the end."""
    ids, won_id = list(map(fingerprint, puzzles)), fingerprint(won)
    start = ids.index(won_id) if won_id in ids else 0
    places = [*range(start, len(ids)), *range(start)]
    return next((at for at in places if ids[at] != won_id and ids[at] not in solved), None)


class RecentFile(NamedTuple):
    path: str
