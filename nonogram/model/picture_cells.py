"""The cells of a text picture: what separates them, and which symbol is which."""

import re
from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.puzzle import MAX_SIDE
from nonogram.model.reading import PictureProblem, check_size

_FILLED = "#*X1?@O+█▋■"
_EMPTY = ".0_-·□░"
_SEPARATORS = "\t;,"
_LOOK_ALIKES = str.maketrans("xХхoОо", "XXXOOO")  # Latin and Cyrillic, of either case.
_LONGEST_LINE = 10 * MAX_SIDE  # Room for any separators; a longer line is not worth splitting.
_QUOTED_FIELD = re.compile(r'(?<![^\t;, ])"[^"]?"(?![^\t;, ])')

ROW_CHARACTERS = frozenset(_FILLED + _EMPTY + _SEPARATORS + "xХхoОо ")


class Line(NamedTuple):
    number: int
    text: str

    def unquoted(self) -> str:
        """Some CSV writers quote every cell. Spaces take the quotes' place, so columns stay put."""
        return _QUOTED_FIELD.sub(lambda field: field[0].replace('"', " "), self.text)


class _Field(NamedTuple):
    line: int
    column: int
    text: str  # "" for a space or an empty field.

    @property
    def symbol(self) -> str:
        return self.text.translate(_LOOK_ALIKES)


class Grid(NamedTuple):
    """A picture, with what the header needs to know about how it was written."""

    rows: list[list[bool]]
    filled: str
    empty: str  # "" where a space or an empty field is the empty cell.
    separator: str
    padded: bool = False  # Some rows were short.
    may_widen: bool = False  # An editor may have stripped empty columns from its right side.
    widened: bool = False
    blank_above: int = 0  # Blank lines that were dropped, but that a size may need as rows.
    blank_below: int = 0

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def enlarged(self, width: int, above: int, below: int) -> "Grid":
        rows = _padded([[]] * above + self.rows + [[]] * below, width)
        widened = width > self.width
        return self._replace(rows=rows, widened=widened, padded=self.padded or widened)

    def cells_of(self, line: Line) -> list[bool]:
        """For each field of another line, whether it is one of this picture's two symbols."""
        symbols = {self.filled.translate(_LOOK_ALIKES), self.empty}
        fields = _split(line, self.separator, spaces_are_cells=not self.empty)
        return [field.symbol in symbols for field in fields]


def read_cells(lines: list[Line], after_header: bool) -> list[Grid]:
    """The picture in these lines; then, if spaces can be read in two ways, the less likely one."""
    written = [line for line in lines if line.text.strip(" ")]
    check_size(0, len([line for line in written if line.text.strip(" " + _SEPARATORS)]))
    for line in written:
        if len(line.text) > _LONGEST_LINE:
            check_size(len(line.text), 0, line=line.number)
    filled, empty = _symbols("".join(line.text for line in written))
    separators = _separators([line.unquoted() for line in written], filled, empty)
    return [_read_grid(lines, filled, empty, each, after_header) for each in separators]


def _symbols(text: str) -> tuple[str, str]:
    """The filled and the empty symbol that account for most of the text."""
    counts = Counter(text.translate(_LOOK_ALIKES))
    pairs = [(filled, empty) for filled in _FILLED for empty in ["", *_EMPTY]] + [("X", "O")]
    pairs = [(filled, empty) for filled, empty in pairs if counts[filled]]
    if not pairs:
        raise BadFileError(PictureProblem.NOTHING_FILLED)
    filled, empty = max(pairs, key=lambda pair: counts[pair[0]] + counts[pair[1]])
    return filled, empty


def _separators(rows: list[str], filled: str, empty: str) -> list[str]:
    """What most rows have between their cells; "" is nothing."""
    for separator in sorted(_SEPARATORS, key=lambda each: each == "\t"):
        if 2 * sum(separator in row for row in rows) > len(rows):
            return [separator]
    if empty:
        return [" " if 2 * sum(" " in row.strip() for row in rows) > len(rows) else ""]
    if any(row[1::2].strip() for row in rows):
        return [""]
    # Every other character is a space, and only a size can tell what these spaces are.
    return [" ", ""] if filled == "1" else ["", " "]


def _split(line: Line, separator: str, spaces_are_cells: bool) -> list[_Field]:
    text = line.unquoted()
    if separator.strip(" "):
        pattern = f"(?:^|(?<={separator}))[ ]*([^{separator}]*)"
        text = text if spaces_are_cells else text.rstrip(f" {separator}")
    elif spaces_are_cells:
        pattern = "(.).?" if separator else "(.)"
    else:
        pattern = r"(\S+)" if separator else r"(?:^\s*)?(.)"
        text = text.rstrip()
    found = re.finditer(pattern, text) if text else ()
    blank = " " if separator == "" and spaces_are_cells else None
    return [_Field(line.number, each.start(1) + 1, each[1].strip(blank)) for each in found]


def _read_grid(
    lines: list[Line], filled: str, empty: str, separator: str, after_header: bool
) -> Grid:
    text = "".join(line.text for line in lines)
    # Only spaces get stripped by editors, so only then may a row be short or blank.
    spaced = not empty and (separator in ("", " ") or (separator == "\t" and " " in text))
    body, above, below = _trim(lines, spaced, bool(empty), after_header)
    check_size(0, len(body))
    rows = [_split(line, separator, spaces_are_cells=not empty) for line in body]
    for row in rows:
        for field in row:
            _check_symbol(field, filled, empty, empty_field_is_cell=separator not in ("", " "))
    widths = [len(row) for row in rows]
    width = max(widths) if spaced else Counter(filter(None, widths)).most_common(1)[0][0]
    for line, row in zip(body, rows, strict=True):
        check_size(len(row), 0, line=line.number)
        if len(row) != width and not spaced:
            column = row[width].column if len(row) > width else len(line.text.rstrip(" ")) + 1
            facts = {"line": line.number, "column": column, "cells": len(row), "others": width}
            raise BadFileError(PictureProblem.UNEVEN_ROW, **facts)
    as_written = next(field.text for row in rows for field in row if field.symbol == filled)
    cells = _padded([[field.symbol == filled for field in row] for row in rows], width)
    padded = min(widths) < width
    stripped = spaced and (padded or not any(line.text.endswith(" ") for line in body))
    return Grid(cells, as_written, empty, separator, padded, stripped, False, above, below)


def _trim(
    lines: list[Line], spaced: bool, has_empty_symbol: bool, after_header: bool
) -> tuple[list[Line], int, int]:
    """Drop the blank lines around the picture, and count those that could have been rows."""
    filler = " " + _SEPARATORS if has_empty_symbol else " "
    longest = max(len(line.text) for line in lines if line.text.strip(filler))

    def is_blank(line: Line) -> bool:
        # A line of spaces as wide as the picture is an empty row that was written out.
        return not line.text.strip(filler) and not (spaced and len(line.text) == longest)

    above = len(list(takewhile(is_blank, lines))) if after_header or not spaced else 0
    below = len(list(takewhile(is_blank, reversed(lines))))
    body = lines[above : len(lines) - below]
    return (body, above, below) if spaced else (body, 0, 0)


def _check_symbol(field: _Field, filled: str, empty: str, empty_field_is_cell: bool) -> None:
    if field.symbol in (filled, empty) or (not field.text and empty_field_is_cell):
        return
    if len(field.text) > 1:
        problem = PictureProblem.NOT_ONE_CELL
    elif not field.text or field.text in ROW_CHARACTERS:
        problem = PictureProblem.THIRD_SYMBOL
    else:
        problem = PictureProblem.UNKNOWN_SYMBOL
    raise BadFileError(problem, line=field.line, column=field.column, symbol=field.text[:20] or " ")


def _padded(rows: list[list[bool]], width: int) -> list[list[bool]]:
    return [row + [False] * (width - len(row)) for row in rows]
