"""The assignment's format: a line for each row, spaces or dots for white, one symbol for black."""

from enum import Enum, auto

from common.decoding import BadFileError, decode
from nonogram.model.puzzle import MAX_SIDE, Puzzle


class Problem(Enum):
    NO_BLACK = auto()
    TOO_LARGE = auto()
    THIRD_SYMBOL = auto()
    UNEVEN_ROW = auto()


def read_puzzle(data: bytes) -> Puzzle:
    text = decode(data).text
    white = "." if "." in text else " "
    black = "".join(text.replace(white, "").split())[:1]  # The first other symbol, if any.
    if not black:
        raise BadFileError(Problem.NO_BLACK)

    rows, first = text.split("\n"), 0
    if white == ".":  # Then spaces after a row and blank lines above the picture are not cells.
        rows = [row.rstrip() for row in rows]
        first = next(index for index, row in enumerate(rows) if row)
        rows = rows[first:]
    while not rows[-1]:
        rows.pop()

    widths = [len(row) for row in rows]
    width = max(widths)
    if width > MAX_SIDE or len(rows) > MAX_SIDE:
        raise BadFileError(Problem.TOO_LARGE, limit=MAX_SIDE)
    for line, row in enumerate(rows, start=first + 1):
        if others := row.replace(white, "").replace(black, ""):
            raise BadFileError(Problem.THIRD_SYMBOL, line=line, symbol=others[0], black=black)
        if white == "." and len(row) < width:  # Editors cut spaces off a line, but never dots.
            raise BadFileError(
                Problem.UNEVEN_ROW, line=line, longest=first + 1 + widths.index(width)
            )
    return Puzzle.from_picture([symbol == black for symbol in row.ljust(width)] for row in rows)
