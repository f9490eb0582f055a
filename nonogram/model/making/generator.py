"""Random puzzles: blobs that fill about half of the grid, and that line logic alone solves.

Random heights are smoothed into hills, and the higher half of the land is the picture.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import isqrt
from random import Random

from nonogram.model.formats.shades import Size
from nonogram.model.making.drawing import with_flipped
from nonogram.model.puzzle import Picture, Position, Puzzle
from nonogram.model.solver.deductions import run_line_logic

_SMOOTHINGS = 3  # One leaves streaks. Three are enough for round hills.
_SIDE_PER_SPAN = 21
_CANDIDATES = 4
_MOST_FILLED = 0.55
_UNSETTLED_PER_FILL = 100

_Heights = Sequence[Sequence[float]]


def generate(size: Size, random: Random) -> Puzzle:
    """The same seed gives the same puzzle."""
    width, height = size
    while True:  # Most pictures will do, so this ends after a round or two.
        pictures = (_higher_half(_hills(width, height, random)) for _ in range(_CANDIDATES))
        # One large blob would be dull, so the picture with the most blocks is taken.
        puzzle = max(map(Puzzle.from_picture, pictures), key=_block_count)
        spare = int(_MOST_FILLED * width * height) - sum(map(sum, puzzle.rows))
        if fair := _made_fair(puzzle, spare, random):
            return fair


def _hills(width: int, height: int, random: Random) -> _Heights:
    """A larger grid gets larger hills, or it would have too many blocks in a line to be solved."""
    span = 2 + isqrt(width * height) // _SIDE_PER_SPAN
    margin = _SMOOTHINGS * (span - 1)  # Smoothing uses it up.
    heights: _Heights = [
        [random.random() for _ in range(width + margin)] for _ in range(height + margin)
    ]
    for _ in range(2 * _SMOOTHINGS):  # `zip` turns the grid, so rows and columns take turns.
        heights = list(zip(*(_smoothed(line, span) for line in heights), strict=True))
    return heights


def _smoothed(line: Sequence[float], span: int) -> list[float]:
    """The sum of every `span` neighbours."""
    totals = [0, *accumulate(line)]
    return [end - start for start, end in zip(totals, totals[span:], strict=False)]


def _higher_half(heights: _Heights) -> Picture:
    ordered = sorted(each for line in heights for each in line)
    middle = ordered[len(ordered) // 2]
    return tuple(tuple(each >= middle for each in line) for line in heights)


def _block_count(puzzle: Puzzle) -> int:
    return sum(map(len, puzzle.rows + puzzle.columns))


def _made_fair(puzzle: Puzzle, spare: int, random: Random) -> Puzzle | None:
    """Grow the blobs where line logic is stuck. None if that takes more than `spare` cells."""
    while unsettled := run_line_logic(puzzle).unsettled:
        assert puzzle.picture is not None
        picture = puzzle.picture
        # There are always some: if a row's unsettled cells were all black, its clue would say so.
        white = [cell for cell in unsettled if not picture[cell.row][cell.column]]
        # Cells in hollows come first, since filling them keeps the shapes round.
        white.sort(key=lambda cell: _black_around(picture, cell) + random.random(), reverse=True)
        chosen = white[: 1 + len(unsettled) // _UNSETTLED_PER_FILL]
        spare -= len(chosen)
        if spare < 0:
            return None
        puzzle = with_flipped(puzzle, chosen)
    return puzzle


def _black_around(picture: Picture, cell: Position) -> int:
    rows = picture[max(0, cell.row - 1) : cell.row + 2]
    return sum(sum(row[max(0, cell.column - 1) : cell.column + 2]) for row in rows)
