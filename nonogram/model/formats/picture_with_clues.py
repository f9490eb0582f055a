"""A picture with its clues above or below it. Every number must be explained by the picture."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise, product

from common.decoding import BadFileError
from nonogram.model.clues import Clue
from nonogram.model.formats.clue_pairing import spells
from nonogram.model.formats.labels import LabelledSize, are_both_labelled, orders
from nonogram.model.formats.number_lists import MOST_LINES, is_drawn, numbers_in
from nonogram.model.formats.parts import WrittenClue, spell
from nonogram.model.formats.picture_cells import Grid
from nonogram.model.formats.picture_header import MOST_WORD_LINES, is_row, may_be_a_row, title_in
from nonogram.model.formats.picture_style import Line
from nonogram.model.formats.picture_text import read_lines
from nonogram.model.formats.problems import FormatProblem
from nonogram.model.formats.reading import Reading
from nonogram.model.puzzle import Puzzle

_MOST_HEADER_LINES = 4
_LIKELIEST = 3  # Clues made of ones look like rows too, so several runs of lines are tried.
_DRAWN = (0,)  # The shape of every row that cannot be numbers.

_Expected = tuple[Clue, FormatProblem, int]  # What a line must say, and its row or column.


def read_picture_with_clues(lines: list[Line]) -> Reading | None:
    """Raises BadFileError at a wrong clue."""
    if len(lines) > MOST_LINES:
        return None
    solid = {row for line in lines for row in _solid_rows(line)}
    shapes = groupby(lines, lambda line: _DRAWN if line.text.strip() in solid else _shape(line))
    runs = [list(run) for shape, run in shapes if shape]
    runs.sort(key=lambda run: sum(len(line.text) for line in run), reverse=True)
    for run in runs[:_LIKELIEST]:
        start = lines.index(run[0])
        above, below = lines[:start], lines[start + len(run) :]
        try:
            _, grid = read_lines(run)
        except BadFileError:
            continue
        if reading := _beside_its_clues(grid, above + below, title_in(above[:1])):
            return reading
    return None


def _beside_its_clues(grid: Grid, others: list[Line], title: str) -> Reading | None:
    words = [line for line in others if numbers_in(line.text) is None]
    if len(words) > MOST_WORD_LINES or any(_may_be_a_lost_row(line, grid) for line in words):
        return None
    style = grid.style
    if 1 in (grid.width, len(grid.rows)) or (style.filled == "1" and not style.empty):
        return None  # These may be clues themselves.
    written = [WrittenClue(each, line.number) for line in others if (each := numbers_in(line.text))]
    has_symbols = style.empty and style.filled != "1"  # So no row is lost, or taken for a clue.
    readings = [Reading(Puzzle.from_picture(grid.rows, title), filled=style.filled)]
    # To some, X is a cell that is crossed out. Then the clues count the other symbol.
    inverse = Puzzle.from_picture(([not cell for cell in row] for row in grid.rows), title)
    if has_symbols and any(inverse.rows):
        readings.append(Reading(inverse, filled=style.empty))
    labels = [pair for pair in pairwise(line.text for line in words) if are_both_labelled(*pair)]
    order = orders(*labels[-1]) if labels else [False, True]
    fits = [(wrong, each) for each in readings for wrong in _faults(each, written, order)]
    if not fits:
        return None
    wrong, reading = min(fits, key=lambda fit: len(fit[0]))
    if not wrong:
        LabelledSize.in_lines(words).check(grid.width, len(grid.rows))
        return reading
    if 3 * len(wrong) > len(written):  # Then nothing shows that these are its clues at all.
        return None
    raise wrong[0]


def _faults(
    reading: Reading, written: list[WrittenClue], order: list[bool]
) -> Iterator[list[BadFileError]]:
    """The lines that disagree, for each layout that has as many lines as are written."""
    width, height = reading.puzzle.width, reading.puzzle.height
    for layout in _layouts(reading, order, has_zeros=any(0 in line.blocks for line in written)):
        start = len(written) - len(layout)
        size = [number for line in written[:start] for number in line.blocks][:2]
        is_size = size in ([], [width], [height], [width, height], [height, width])
        if is_size and 0 <= start <= _MOST_HEADER_LINES:
            wrong = list(filter(None, map(_fault, written[start:], layout)))
            if all(error.facts["number"] for error in wrong):  # Each list's length must be right.
                yield wrong


def _layouts(reading: Reading, order: list[bool], has_zeros: bool) -> Iterator[list[_Expected]]:
    """Either list may come first, or start with its length. An empty clue is 0, or has no line."""
    rows = reading.puzzle.rows, FormatProblem.GOAL_CONTRADICTS_ROW
    columns = reading.puzzle.columns, FormatProblem.GOAL_CONTRADICTS_COLUMN
    one_side = [[rows], [columns]] if reading.filled != "1" else []  # Too little to prove digits.
    both = [[columns, rows] if columns_first else [rows, columns] for columns_first in order]
    for sides, first in product(both + one_side, (1, 0)):
        yield [
            (clue, problem, number)
            for clues, problem in sides
            for number, clue in enumerate([(len(clues),), *clues])  # Number 0 is the length.
            if number >= first and (clue or has_zeros)
        ]


def _fault(line: WrittenClue, expected: _Expected) -> BadFileError | None:
    clue, problem, number = expected
    if spells(line.blocks, clue):
        return None
    facts = {"clue": spell(line.blocks, " "), "drawn": spell(clue, " ")}
    return BadFileError(problem, line=line.line, number=number, **facts)


def _solid_rows(line: Line) -> set[str]:
    """Where a drawn picture has 0 or 1 for a symbol, a whole line of it is a row, and no clue."""
    digits = set("01") & set(line.text) if _shape(line) == _DRAWN else set()
    return {re.sub(r"[^\s,;]", digit, line.text.strip()) for digit in digits}


def _shape(line: Line) -> tuple[int, ...]:
    """What a picture's rows have in common, and its clues seldom share. Nothing for other lines."""
    text = line.text.strip()
    if not text or not is_row(line):
        return ()
    is_numbers = set(text) <= set("01 ,;\t")
    return (len(text), sum(map(str.isdigit, text))) if is_numbers else _DRAWN


def _may_be_a_lost_row(line: Line, grid: Grid) -> bool:
    symbols = set(line.text.strip())
    is_divider = len(symbols) == 1 and len(line.text.strip()) != grid.width
    return is_drawn(line) or (may_be_a_row(line, grid) and not is_divider)
