"""What reading a picture file gives: a puzzle and how it was read, or one of these problems."""

from enum import Enum, auto
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.puzzle import MAX_SIDE, Puzzle

_LONGEST_TITLE = 100
_MOST_PUZZLES = 500  # In one file.

# Formats that have no name of their own. A view words them.
CLUES, FLAT_LIST = "clues", "flat list"


class Assumption(Enum):
    """What a reader chose where the file does not say. Reports export the values."""

    ROWS_FIRST = "rows_first"
    VERTICAL_IS_COLUMNS = "vertical_is_columns"
    ROW_BY_ROW = "row_by_row"
    SPACES_PART_CELLS = "spaces_part_cells"
    STARTS_WITH_ROW = "starts_with_row"
    STARTS_WITH_SIZE = "starts_with_size"
    ENLARGED = "enlarged"


class Reading(NamedTuple):
    puzzle: Puzzle
    encoding: str = ""
    filled: str = ""  # The symbol of a black cell, in a picture made of symbols.
    format: str = ""  # The format's name otherwise, such as "JSON".
    assumed: tuple[Assumption, ...] = ()
    place: tuple[int, int] | None = None  # The 2nd of 3, where some levels may have been left out.


class PuzzleInFile(NamedTuple):
    """One of the puzzles that a file holds."""

    reading: Reading
    stores_clues: bool  # The assignment wants them computed from the picture instead.


class PictureProblem(Enum):
    NOT_A_PICTURE = auto()
    NOTHING_FILLED = auto()
    TOO_WIDE = auto()
    TOO_TALL = auto()
    UNKNOWN_SYMBOL = auto()
    THIRD_SYMBOL = auto()
    NOT_ONE_CELL = auto()
    UNEVEN_ROW = auto()
    TITLE_OR_ROW = auto()
    NOT_A_SIZE = auto()
    SIZE_DISAGREES = auto()
    BLANK_ROWS_UNCLEAR = auto()
    JSON_SYNTAX = auto()
    JSON_TOO_DEEP = auto()
    JSON_TOO_MANY_LISTS = auto()
    JSON_NO_MATRIX = auto()
    JSON_BAD_CELL = auto()
    JSON_UNEVEN_ROW = auto()
    TOO_MANY_PUZZLES = auto()
    RIVAL_PICTURES = auto()
    NUMBERED_TABLE = auto()
    PICTURE_OR_CLUES = auto()


def check_size(width: int, height: int, **place: int) -> None:
    if width > MAX_SIDE:
        raise BadFileError(PictureProblem.TOO_WIDE, limit=MAX_SIDE, **place)
    if height > MAX_SIDE:
        raise BadFileError(PictureProblem.TOO_TALL, limit=MAX_SIDE, **place)


def check_count(puzzles: int) -> None:
    if puzzles > _MOST_PUZZLES:
        raise BadFileError(PictureProblem.TOO_MANY_PUZZLES, limit=_MOST_PUZZLES)


def tidy_title(title: str) -> str:
    """One short line of printable characters."""
    words = " ".join(title[: 10 * _LONGEST_TITLE].split())
    return "".join(filter(str.isprintable, words))[:_LONGEST_TITLE]
