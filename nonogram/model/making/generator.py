"""Random puzzles: blobs that fill about half of the grid, and that have one solution.

Random heights are smoothed into hills, and the higher half of the land is the picture.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, chain
from math import isqrt
from random import Random

from nonogram.model.formats.shades import Size
from nonogram.model.making.drawing import with_flipped
from nonogram.model.puzzle import Picture, Position, Puzzle
from nonogram.model.solver.deductions import run_line_logic
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.logic import line_steps
from nonogram.model.solver.probing import probing_steps

_SMOOTHINGS = 3  # One leaves streaks. Three are enough for round hills.
_SIDE_PER_SPAN = 21
_CANDIDATES = 4
_MOST_FILLED = 0.55
_UNSETTLED_PER_FILL = 100
_HARD_TRIES = 2000  # About one picture in a hundred will do at 10×10, and more on a larger grid.
_HARD_SHARE = 0.1  # Of the cells. Line logic must leave at least this much.
_SMALL = 50 * 50  # Cells. On a larger grid even round blobs are hard enough.
_PATIENCE = 2000  # Passes that settle nothing. A hint has time for many more.

_Heights = Sequence[Sequence[float]]


class NoPuzzleFoundError(Exception):
    """No hard puzzle was found. Its argument is the number of tries."""


def generate(size: Size, random: Random, level: str) -> Puzzle:
    """The same seed gives the same puzzle. Line logic solves "easy" and "normal", not "hard"."""
    makers = {"easy": _easy, "normal": _fair, "hard": _hard}
    return makers[level](size, random)


def _fair(size: Size, random: Random, scale: int = 1) -> Puzzle:
    while True:  # Most pictures will do, so this ends after a round or two.
        # One large blob would be dull, so the picture with the most blocks is taken.
        puzzle = max((_blobs(size, random, scale) for _ in range(_CANDIDATES)), key=_block_count)
        if fair := _made_solvable(puzzle, _left_by_lines, random):
            return fair


def _easy(size: Size, random: Random) -> Puzzle:
    """Large blobs give long blocks. Of a few puzzles, the one with the fewest passes is taken."""
    puzzles = (_fair(size, random, scale=2) for _ in range(_CANDIDATES))
    return min(puzzles, key=lambda puzzle: run_line_logic(puzzle).passes)


def _hard(size: Size, random: Random) -> Puzzle:
    """Ragged blobs give short blocks, on which line logic is stuck more often."""
    cells = size[0] * size[1]
    for _ in range(_HARD_TRIES):
        puzzle = _blobs(size, random, smoothings=2 if cells <= _SMALL else _SMOOTHINGS)
        if len(_left_by_lines(puzzle)) >= _HARD_SHARE * cells:
            grown = _made_solvable(puzzle, _left_by_probing, random)
            if grown and len(_left_by_lines(grown)) >= _HARD_SHARE * cells:
                return grown
    raise NoPuzzleFoundError(_HARD_TRIES)


def _blobs(size: Size, random: Random, scale: int = 1, smoothings: int = _SMOOTHINGS) -> Puzzle:
    """A larger grid gets larger hills, or it would have too many blocks in a line to be solved."""
    width, height = size
    span = scale * (2 + isqrt(width * height) // _SIDE_PER_SPAN)
    margin = smoothings * (span - 1)  # Smoothing uses it up.
    heights: _Heights = [
        [random.random() for _ in range(width + margin)] for _ in range(height + margin)
    ]
    for _ in range(2 * smoothings):  # `zip` turns the grid, so rows and columns take turns.
        heights = list(zip(*(_smoothed(line, span) for line in heights), strict=True))
    return Puzzle.from_picture(_higher_half(heights))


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


def _left_by_lines(puzzle: Puzzle) -> list[Position]:
    return run_line_logic(puzzle).unsettled


def _left_by_probing(puzzle: Puzzle) -> list[Position]:
    """Line logic and probing are the two things that a hint can explain."""
    grid = Grid(puzzle)
    for _ in chain(line_steps(grid, range(len(grid.clues))), probing_steps(grid, _PATIENCE)):
        pass
    return list(grid.unsettled())


def _made_solvable(
    puzzle: Puzzle, left_unsettled: Callable[[Puzzle], list[Position]], random: Random
) -> Puzzle | None:
    """Grow the blobs where solving is stuck. None if that would fill too many cells."""
    spare = int(_MOST_FILLED * puzzle.width * puzzle.height) - sum(map(sum, puzzle.rows))
    while unsettled := left_unsettled(puzzle):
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
