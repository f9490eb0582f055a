"""Whether the numbers that a file stores beside a picture are that picture's own clues."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.clues import Clue
from nonogram.model.formats.parts import WrittenClue, spell
from nonogram.model.formats.problems import FormatProblem
from nonogram.model.puzzle import Puzzle

ROW, COLUMN = FormatProblem.GOAL_CONTRADICTS_ROW, FormatProblem.GOAL_CONTRADICTS_COLUMN
MOST_HEADER_LINES = 4


class Expected(NamedTuple):
    clue: Clue
    side: FormatProblem
    number: int  # Of the row or the column. 0 for the length of a list.


def wrong_clues(
    puzzle: Puzzle, written: list[WrittenClue], or_one_side: bool
) -> list[BadFileError] | None:
    """An error for each line that disagrees. None unless the lines are a size and then clues."""
    attempts = []
    has_zeros = any(0 in line.blocks for line in written)
    for layout, is_counted in product(layouts(puzzle, or_one_side, has_zeros), (False, True)):
        start = len(written) - len(layout)
        if 0 <= start <= MOST_HEADER_LINES and is_size(written[:start], puzzle):
            pairs = zip(written[start:], layout, strict=True)
            wrong = [(line, each) for line, each in pairs if not says(line, each, is_counted)]
            if all(each.number for _, each in wrong):
                attempts.append([error_at(line, each) for line, each in wrong])
    return min(attempts, key=len, default=None)


def layouts(puzzle: Puzzle, or_one_side: bool, has_zeros: bool) -> Iterator[list[Expected]]:
    """Either list may come first, or start with its length. An empty clue is 0, or has no line."""
    rows = [Expected(clue, ROW, at) for at, clue in enumerate(puzzle.rows, 1)]
    columns = [Expected(clue, COLUMN, at) for at, clue in enumerate(puzzle.columns, 1)]
    orders = [[rows, columns], [columns, rows], *([[rows], [columns]] if or_one_side else [])]
    for order, has_lengths in product(orders, (False, True)):
        layout = []
        for side in order:
            layout += [Expected((len(side),), ROW, 0)] if has_lengths else []
            layout += [each for each in side if each.clue or has_zeros]
        yield layout


def is_size(header: list[WrittenClue], puzzle: Puzzle) -> bool:
    """Or no header at all. More numbers, such as lives, may follow both sides."""
    size = [number for line in header for number in line.blocks][:2]
    width, height = puzzle.width, puzzle.height
    return size in ([], [width], [height], [width, height], [height, width])


def says(line: WrittenClue, expected: Expected, is_counted: bool) -> bool:
    """Zeros are padding, and some programs write a clue backwards."""
    clue = expected.clue
    count = (len(clue),) if is_counted and clue and expected.number else ()
    return tuple(filter(None, line.blocks)) in (count + clue, count + clue[::-1])


def error_at(line: WrittenClue, expected: Expected) -> BadFileError:
    facts = {"clue": spell(line.blocks, " "), "drawn": spell(expected.clue, " ")}
    return BadFileError(expected.side, line=line.line, number=expected.number, **facts)
