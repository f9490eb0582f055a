"""The rows of a layout file: which symbol is which colour, and in which cell it stands.

RR.G      R R . G      R,R,,G      Cells may be written side by side, set apart
.RG        . R G       ,R,G        by spaces, or as the fields of a spreadsheet.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cannon.model.bubbles.grid import COLUMNS, Cell
from cannon.model.bubbles.layout import Colour, LayoutProblem
from common.decoding import BadFileError

MAX_ROWS = 12  # More would start too near the floor.
SEPARATORS = ",;\t"

_EMPTY = ".·_-"
_LOOK_ALIKES = str.maketrans("ВОРУ", "BOPY")  # Cyrillic, then Latin.
_COLOURS = {colour.value: colour for colour in Colour}


class Line(NamedTuple):
    number: int
    text: str


class Mark(NamedTuple):
    """A symbol, and where it stands in the file."""

    line: int
    column: int
    symbol: str

    @property
    def colour(self) -> Colour | None:
        return _colour(self.symbol)

    def error(self, problem: LayoutProblem, **facts: object) -> BadFileError:
        return BadFileError(problem, **self._asdict(), **facts)


def is_symbol(character: str) -> bool:
    return character in _EMPTY or _colour(character) is not None


def read_cells(rows: list[Line]) -> dict[Cell, Mark]:
    """Every written cell, with the picture moved to the middle of the ceiling."""
    notation = _notation([row.text for row in rows[:MAX_ROWS]])
    marks: dict[Cell, Mark] = {}
    for row, line in enumerate(rows):
        if row >= MAX_ROWS and not line.text.strip(_EMPTY + SEPARATORS + " "):
            continue
        for column, mark in notation.cells(row, line):
            if row >= MAX_ROWS and mark.colour:
                raise mark.error(LayoutProblem.TOO_TALL, limit=MAX_ROWS)
            marks[Cell(row, column)] = mark
            if len(marks) > COLUMNS * (row + 1):  # Too wide already, and it may go on for miles.
                return _centred(marks)
    return _centred(marks)


class _Notation(NamedTuple):
    separator: str = ""  # Of a spreadsheet's fields.
    pitch: int = 1  # Characters from one cell to the next.
    margin: int = 0  # Characters before the first cell of the first row...
    stagger: int = 0  # ...and how many more in the odd rows.

    def cells(self, row: int, line: Line) -> Iterator[tuple[int, Mark]]:
        """Each symbol of a row, and the number of its cell."""
        separators, previous = 0, None
        for found in re.finditer(rf"[\S{self.separator}]", line.text):
            if found[0] == self.separator:
                separators += 1
                continue
            mark = Mark(line.number, found.start() + 1, found[0])
            if not is_symbol(mark.symbol):
                raise mark.error(LayoutProblem.UNKNOWN_SYMBOL)
            place = separators if self.separator else found.start()
            if previous is not None and (place == previous or (place - previous) % self.pitch):
                raise mark.error(LayoutProblem.OUT_OF_STEP)
            previous = place
            yield (place - self.margin - row % 2 * self.stagger) // self.pitch, mark


def _notation(rows: list[str]) -> _Notation:
    inside = "\n".join(row.strip() for row in rows)
    touching = len(re.findall(rf"[^\s{SEPARATORS}](?=[^\s{SEPARATORS}])", inside))
    separator = max(SEPARATORS, key=inside.count)
    if inside.count(separator) > touching:
        return _Notation(separator)
    indents = [len(row) - len(row.lstrip()) for row in rows]
    margin = indents[0] if rows else 0
    if not touching or len(re.findall(r"\S (?=\S)", inside)) > touching:
        return _Notation(pitch=2, margin=margin)
    # A space is an empty cell, unless all it does is show that the odd rows are shifted.
    staggered = all(indent == margin + row % 2 for row, indent in enumerate(indents))
    return _Notation(stagger=int(staggered))


def _centred(marks: dict[Cell, Mark]) -> dict[Cell, Mark]:
    columns = [cell.column for cell in marks] or [0]
    left, width = min(columns), max(columns) - min(columns) + 1
    for cell, mark in marks.items():
        if cell.column - left >= COLUMNS:
            raise mark.error(LayoutProblem.TOO_WIDE, limit=COLUMNS)
    shift = (COLUMNS - width) // 2 - left
    return {Cell(cell.row, cell.column + shift): mark for cell, mark in marks.items()}


def _colour(symbol: str) -> Colour | None:
    return _COLOURS.get(symbol.upper().translate(_LOOK_ALIKES))
