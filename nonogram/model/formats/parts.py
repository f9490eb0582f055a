"""What other programs' formats are made of: clues, a goal (their word for the picture), or both."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.clues import Clue
from nonogram.model.formats.problems import FormatProblem
from nonogram.model.formats.reading import PictureProblem, tidy_title
from nonogram.model.puzzle import MAX_SIDE, Picture, Puzzle

_NUMBER = re.compile(r"[0-9]{1,9}")
_LETTERED_BLOCK = re.compile(r"([0-9]+)([a-zA-Z])")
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


class Inks:
    """Reads the clues of one puzzle, whose blocks may name a colour as long as it is just one."""

    def __init__(self, names: Collection[str] = ()) -> None:
        self.names = names
        self._used: set[str] = set()

    def clue(self, text: str, line: int) -> WrittenClue:
        """A colour's letter follows its block, as in `2a`, and its name comes first: `red 2`."""
        numbers, name = [], ""
        for word in text.replace(",", " ").split():
            if word in self.names:
                name = word
                continue
            lettered = _LETTERED_BLOCK.fullmatch(word)
            numbers.append(lettered[1] if lettered else word)
            if lettered or word.strip("0").isdigit():
                self._used.add(lettered[2] if lettered else name)
        if len(self._used) > 1:
            raise BadFileError(FormatProblem.COLOURS, line=line)
        return read_clue(numbers, line)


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
