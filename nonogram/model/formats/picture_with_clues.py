"""A picture with its clues above or below it. Where both are digits, they must agree."""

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


def read_picture_with_clues(lines: list[Line]) -> Reading | None:
    if len(lines) > MOST_LINES:
        return None
    runs = [list(run) for shape, run in groupby(lines, _shape) if shape]
    runs.sort(key=lambda run: sum(len(line.text) for line in run), reverse=True)
    for run in runs[:_LIKELIEST]:
        start = lines.index(run[0])
        above, below = lines[:start], lines[start + len(run) :]
        with suppress(BadFileError):
            _, grid = read_lines(run)
            if _is_beside_its_clues(grid, above + below):
                puzzle = Puzzle.from_picture(grid.rows, title_in(above[:1]))
                return Reading(puzzle, filled=grid.style.filled)
    return None


def _shape(line: Line) -> tuple[int, ...]:
    """What a picture's rows have in common, and its clues seldom share. Nothing for other lines."""
    text = line.text.strip()
    if not text or not is_row(line):
        return ()
    is_numbers = set(text) <= set("01 ,;\t")
    return (len(text), sum(map(str.isdigit, text))) if is_numbers else (0,)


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
    """In order, with few other lines. A clue may start with its count, or be padded with zeros."""
    if len(numbers) - len(clues) > _MOST_OTHER_NUMBERS:
        return False
    rest = (sorted(filter(None, line)) for line in numbers)  # Some write a clue backwards.
    spellings = ((sorted(clue), sorted([len(clue), *clue])) for clue in clues)
    return all(any(line in each for line in rest) for each in spellings)
