"""What both formats are made of: clues, a goal (their word for the picture), or both."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.clues import Clue
from nonogram.model.formats.problems import FormatProblem
from nonogram.model.formats.reading import PictureProblem, tidy_title
from nonogram.model.puzzle import MAX_SIDE, Picture, Puzzle

_NUMBER = re.compile(r"[0-9]{1,9}")
LONGEST_QUOTE = 20  # How much of a file's text a refusal repeats.


class WrittenClue(NamedTuple):
    blocks: Clue
    line: int


def read_clue(numbers: Sequence[str], line: int) -> WrittenClue:
    for number in numbers:
        if not _NUMBER.fullmatch(number):
            raise BadFileError(FormatProblem.NOT_A_CLUE, line=line, text=number[:LONGEST_QUOTE])
    blocks = tuple(filter(None, map(int, numbers)))  # Some programs pad a clue with zeros.
    # A clue too long only for its own puzzle is let through: the solver will find no solution.
    if sum(blocks) + len(blocks) - 1 > MAX_SIDE:
        raise BadFileError(FormatProblem.CLUE_TOO_LONG, line=line, limit=MAX_SIDE)
    return WrittenClue(blocks, line)


def assemble(
    rows: list[WrittenClue] | None,
    columns: list[WrittenClue] | None,
    goal: Picture | None,
    title: str,
) -> Puzzle:
    """A goal may stand in for either list of clues, and must agree with those that are there."""
    if goal is not None:
        puzzle = Puzzle.from_picture(goal)
        size = len(columns or puzzle.columns), len(rows or puzzle.rows)
        if size != (puzzle.width, puzzle.height):
            facts = {"width": puzzle.width, "height": puzzle.height}
            raise BadFileError(FormatProblem.GOAL_SIZE, columns=size[0], rows=size[1], **facts)
        _compare(rows or [], puzzle.rows, FormatProblem.GOAL_CONTRADICTS_ROW)
        _compare(columns or [], puzzle.columns, FormatProblem.GOAL_CONTRADICTS_COLUMN)
    elif rows and columns:
        puzzle = Puzzle(tuple(row.blocks for row in rows), tuple(each.blocks for each in columns))
    else:
        raise BadFileError(FormatProblem.MISSING_PART, part="columns" if rows else "rows")
    if not any(puzzle.rows + puzzle.columns):
        raise BadFileError(PictureProblem.NOTHING_FILLED)
    return puzzle._replace(title=tidy_title(title))


def spell(clue: Clue, separator: str) -> str:
    return separator.join(map(str, clue)) or "0"


def _compare(written: list[WrittenClue], drawn: Sequence[Clue], problem: FormatProblem) -> None:
    for number, (clue, blocks) in enumerate(zip(written, drawn, strict=False), start=1):
        if clue.blocks != blocks:
            facts = {"clue": spell(clue.blocks, " "), "drawn": spell(blocks, " ")}
            raise BadFileError(problem, line=clue.line, number=number, **facts)
