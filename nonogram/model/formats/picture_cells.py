"""The cells of a text picture: split its lines, and check that they make a grid."""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.formats import picture_style
from nonogram.model.formats.picture_style import ROW_CHARACTERS, SEPARATORS, Line, Style
from nonogram.model.formats.reading import Assumption, PictureProblem, Reading, check_size
from nonogram.model.puzzle import MAX_SIDE, Puzzle

LONGEST_LINE = 10 * MAX_SIDE  # Room for any separators; a longer line is not worth splitting.


class Grid(NamedTuple):
    """A picture, with what the header needs to know about how it was written."""

    rows: list[list[bool]]
    style: Style
    padded: bool  # Some rows were short.
    may_widen: bool  # An editor may have stripped empty columns from its right side.
    blank_above: int  # Blank lines that were dropped, but that a size may need as rows.
    blank_below: int
    widened: bool = False
    assumed: tuple[Assumption, ...] = ()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def assuming(self, assumption: Assumption) -> "Grid":
        return self._replace(assumed=(*self.assumed, assumption))

    def reading(self, title: str) -> Reading:
        puzzle = Puzzle.from_picture(self.rows, title)
        return Reading(puzzle, filled=self.style.filled, assumed=self.assumed)

    def enlarged(self, width: int, above: int, below: int) -> "Grid":
        rows = _padded([[]] * above + self.rows + [[]] * below, width)
        widened = width > self.width
        return self._replace(rows=rows, widened=widened, padded=self.padded or widened)


def read_cells(lines: list[Line], after_header: bool) -> list[Grid]:
    """The picture in these lines; then, if spaces can be read in two ways, the less likely one."""
    written = [line for line in lines if line.text.strip(" ")]
    check_size(0, len([line for line in written if line.text.strip(" " + SEPARATORS)]))
    for line in written:
        if len(line.text) > LONGEST_LINE:
            check_size(len(line.text), 0, line=line.number)
    return [_read_grid(lines, style, after_header) for style in picture_style.guess_styles(written)]


def _read_grid(lines: list[Line], style: Style, after_header: bool) -> Grid:
    body, above, below = _trim(lines, style, after_header)
    check_size(0, len(body))
    rows = [style.split(line) for line in body]
    for line, row in zip(body, rows, strict=True):
        _check_symbols(line, row, style)
    width = _width(body, rows, style)
    cells = _padded([[cell == style.filled for cell in row] for row in rows], width)
    padded = any(len(row) < width for row in rows)
    stripped = padded or not any(line.text.endswith(" ") for line in body)
    return Grid(cells, style, padded, style.space_is_empty and stripped, above, below)


def _trim(lines: list[Line], style: Style, after_header: bool) -> tuple[list[Line], int, int]:
    """Drop the blank lines around the picture, and count those that could have been rows."""
    filler = " " + SEPARATORS if style.empty else " "
    longest = max(len(line.text) for line in lines if line.text.strip(filler))

    def is_blank(line: Line) -> bool:
        written_out = style.space_is_empty and len(line.text) == longest  # A whole row of spaces.
        return not line.text.strip(filler) and not written_out

    starts_with_rows = style.space_is_empty and not after_header
    above = 0 if starts_with_rows else len(list(takewhile(is_blank, lines)))
    below = len(list(takewhile(is_blank, reversed(lines))))
    body = lines[above : len(lines) - below]
    return (body, above, below) if style.space_is_empty else (body, 0, 0)


def _check_symbols(line: Line, row: list[str], style: Style) -> None:
    if unexpected := set(row) - style.symbols:
        column, symbol = style.locate(line, min(map(row.index, unexpected)))
        if len(symbol) > 1:
            problem = PictureProblem.NOT_ONE_CELL
        elif symbol in ROW_CHARACTERS:
            problem = PictureProblem.THIRD_SYMBOL
        else:
            problem = PictureProblem.UNKNOWN_SYMBOL
        raise BadFileError(problem, line=line.number, column=column, symbol=symbol[:20])


def _width(body: list[Line], rows: list[list[str]], style: Style) -> int:
    """Editors strip trailing spaces, so a row may be short only where the space is empty."""
    usual = Counter(len(row) for row in rows if row).most_common(1)[0][0]
    for line, row in zip(body, rows, strict=True):
        check_size(len(row), 0, line=line.number)
        if len(row) != usual and not style.space_is_empty:
            end = len(line.text.rstrip(" ")) + 1
            column = style.locate(line, usual)[0] if len(row) > usual else end
            facts = {"line": line.number, "column": column, "cells": len(row), "others": usual}
            raise BadFileError(PictureProblem.UNEVEN_ROW, **facts)
    return max(map(len, rows))


def _padded(rows: list[list[bool]], width: int) -> list[list[bool]]:
    return [row + [False] * (width - len(row)) for row in rows]
