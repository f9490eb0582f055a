"""A picture with its clues above or below it. Where both are digits, they must agree."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from common.decoding import BadFileError
from nonogram.model.clues import Clue
from nonogram.model.formats.clue_lists import MOST_LINES, is_drawn, numbers_in
from nonogram.model.formats.clue_pairing import Numbers
from nonogram.model.formats.picture_cells import Grid
from nonogram.model.formats.picture_header import MOST_WORD_LINES, is_row, may_be_a_row, title_in
from nonogram.model.formats.picture_style import Line
from nonogram.model.formats.picture_text import read_lines
from nonogram.model.formats.reading import Reading
from nonogram.model.puzzle import Puzzle

_MOST_OTHER_NUMBERS = 4  # Lines, such as a size, or the length of each list.
_LIKELIEST = 3  # Clues made of ones look like rows too, so several runs of lines are tried.
_DRAWN = (0,)  # The shape of every row that cannot be numbers.


def read_picture_with_clues(lines: list[Line]) -> Reading | None:
    if len(lines) > MOST_LINES:
        return None
    zeros = {re.sub(r"[^\s,;]", "0", line.text.strip()) for line in lines if _has_noughts(line)}
    shapes = groupby(lines, lambda line: _DRAWN if line.text.strip() in zeros else _shape(line))
    runs = [list(run) for shape, run in shapes if shape]
    runs.sort(key=lambda run: sum(len(line.text) for line in run), reverse=True)
    for run in runs[:_LIKELIEST]:
        start = lines.index(run[0])
        above, below = lines[:start], lines[start + len(run) :]
        edges = [[*above[-1:], run[0]], [run[-1], *below[:1]]]
        if _DRAWN in map(_shape, run) and any(map(_are_padded_alike, edges)):
            return None
        with suppress(BadFileError):
            _, grid = read_lines(run)
            if _is_beside_its_clues(grid, above + below):
                return _as_the_clues_say(grid, above + below, title_in(above[:1]))
    return None


def _as_the_clues_say(grid: Grid, others: list[Line], title: str) -> Reading:
    """To some, X is a cell that is crossed out. Then the clues count the other symbol."""
    numbers = [numbers_in(line.text) or () for line in others]
    usual = Puzzle.from_picture(grid.rows, title)
    inverse = Puzzle.from_picture(([not cell for cell in row] for row in grid.rows), title)
    fits_inverse = sum(map(bool, inverse.rows)) > 2 and _are_among(inverse.rows, numbers)
    if grid.style.empty and fits_inverse and not _are_among(usual.rows, numbers):
        return Reading(inverse, filled=grid.style.empty)
    return Reading(usual, filled=grid.style.filled)


def _has_noughts(line: Line) -> bool:
    """In a picture of crosses and noughts, a line of as many zeros is a row too, and no clue."""
    return _shape(line) == _DRAWN and "0" in line.text


def _are_padded_alike(lines: list[Line]) -> bool:
    """Next to a clue of as many numbers, a line of zeros may as well be an empty clue."""
    counts = [len(numbers_in(line.text) or ()) for line in lines]
    return len(counts) == 2 and counts[0] == counts[1] > 1


def _shape(line: Line) -> tuple[int, ...]:
    """What a picture's rows have in common, and its clues seldom share. Nothing for other lines."""
    text = line.text.strip()
    if not text or not is_row(line):
        return ()
    is_numbers = set(text) <= set("01 ,;\t")
    return (len(text), sum(map(str.isdigit, text))) if is_numbers else _DRAWN


def _is_beside_its_clues(grid: Grid, others: list[Line]) -> bool:
    words = [line for line in others if numbers_in(line.text) is None]
    numbers = [found for line in others if any(found := numbers_in(line.text) or ())]
    if len(words) > MOST_WORD_LINES or any(_may_be_a_lost_row(line, grid) for line in words):
        return False
    puzzle, style = Puzzle.from_picture(grid.rows), grid.style
    if 1 in (puzzle.width, puzzle.height):
        return False
    rows, columns = ([clue for clue in side if clue] for side in (puzzle.rows, puzzle.columns))
    if style.empty and style.filled != "1":  # No clue looks like these rows.
        return len(numbers) > max(len(rows), 2) or _are_listed(rows, numbers)
    is_proved = _are_listed(rows + columns, numbers) or _are_listed(columns + rows, numbers)
    return is_proved and (bool(style.empty) or style.filled != "1")


def _may_be_a_lost_row(line: Line, grid: Grid) -> bool:
    symbols = set(line.text.strip())
    is_divider = len(symbols) == 1 and len(line.text.strip()) != grid.width
    return is_drawn(line) or (may_be_a_row(line, grid) and not is_divider)


def _are_listed(clues: list[Clue], numbers: list[Numbers]) -> bool:
    return len(numbers) - len(clues) <= _MOST_OTHER_NUMBERS and _are_among(clues, numbers)


def _are_among(clues: Sequence[Clue], numbers: list[Numbers]) -> bool:
    """In order. A clue may start with its count, or be padded with zeros."""
    rest = (sorted(filter(None, line)) for line in numbers)  # Some write a clue backwards.
    spellings = ((sorted(clue), sorted([len(clue), *clue])) for clue in clues if clue)
    return all(any(line in each for line in rest) for each in spellings)
