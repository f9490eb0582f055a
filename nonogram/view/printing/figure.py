"""One figure on a page: a puzzle's empty field with its clues, or its answer."""

from collections.abc import Iterator
from itertools import groupby

from nonogram.model.puzzle import Picture, Puzzle
from nonogram.view.printing.layout import HEADING_HEIGHT, Area, Placement
from nonogram.view.printing.pdf import BLACK, MM, Box, Page

_THIN_GREY, _CLUE_GREY, _ANSWER_GREY = 0.45, 0.94, 0.15
_FAINT_GREY, _DIM_GREY = 0.75, 0.5  # An answer's lines, which must be fainter than its picture.
_CLUE_SIZE, _LARGEST_CLUE_SIZE = 0.74, 14  # As a part of the cell, and in points.
_FINEST_RULING = 1.5 * MM  # Lines that are any closer would hide the answer.


def puzzle_area(puzzle: Puzzle) -> Area:
    left, top = (max(1, *map(len, clues)) for clues in (puzzle.rows, puzzle.columns))
    return Area(range(-left, puzzle.width), range(-top, puzzle.height))


def answer_area(puzzle: Puzzle) -> Area:
    return Area(range(puzzle.width), range(puzzle.height))


class Figure:
    """Draws only the placement's area, which may be one part of a large puzzle."""

    def __init__(self, page: Page, puzzle: Puzzle, placement: Placement) -> None:
        self._page = page
        self._puzzle = puzzle
        self._columns, self._rows = placement.area
        self._cell = placement.cell
        self._left = placement.box.left - self._columns.start * self._cell
        self._top = placement.box.top + HEADING_HEIGHT - self._rows.start * self._cell

    def draw_puzzle(self) -> None:
        clues = [
            (number, self._box(row, column))
            for row, column, number in self._clue_numbers()
            if row in self._rows and column in self._columns
        ]
        self._page.fill((box for _, box in clues), _CLUE_GREY)
        self._draw_ruling(_THIN_GREY, BLACK)
        for number, box in clues:
            self._page.number(number, box, min(_CLUE_SIZE * self._cell, _LARGEST_CLUE_SIZE))

    def draw_answer(self, picture: Picture) -> None:
        self._page.fill(self._blocks(picture), _ANSWER_GREY)
        thin_grey = _FAINT_GREY if self._cell >= _FINEST_RULING else None
        self._draw_ruling(thin_grey, _DIM_GREY, weight=0.5)

    def _blocks(self, picture: Picture) -> Iterator[Box]:
        for row, cells in enumerate(picture):
            for black, run in groupby(self._columns, key=cells.__getitem__):
                if black:
                    columns = list(run)
                    yield self._box(row, columns[0])._replace(width=len(columns) * self._cell)

    def _clue_numbers(self) -> Iterator[tuple[int, int, int]]:
        """Each number with its row and column. A clue ends at the field; an empty line shows 0."""
        for row, clue in enumerate(self._puzzle.rows):
            for distance, number in enumerate(reversed(clue or (0,)), 1):
                yield row, -distance, number
        for column, clue in enumerate(self._puzzle.columns):
            for distance, number in enumerate(reversed(clue or (0,)), 1):
                yield -distance, column, number

    def _draw_ruling(self, thin_grey: float | None, heavy_grey: float, weight: float = 1) -> None:
        """Every fifth line is heavier, which helps with counting. They run through the clues."""
        columns, rows, thin = self._columns, self._rows, min(0.5, 0.2 + self._cell / 60)
        lines = [
            (x % 5 == 0 or x == self._puzzle.width, (rows.start, x), (rows.stop, x))
            for x in range(max(0, columns.start), columns.stop + 1)
        ] + [
            (y % 5 == 0 or y == self._puzzle.height, (y, columns.start), (y, columns.stop))
            for y in range(max(0, rows.start), rows.stop + 1)
        ]
        for heavy, start, end in sorted(lines):  # The heavy ones last, so that they lie on top.
            ends = (*self._corner(*start), *self._corner(*end))
            if heavy:
                self._page.line(ends, 2.6 * thin * weight, heavy_grey)
            elif thin_grey is not None:
                self._page.line(ends, thin * weight, thin_grey)

    def _corner(self, row: int, column: int) -> tuple[float, float]:
        return self._left + column * self._cell, self._top + row * self._cell

    def _box(self, row: int, column: int) -> Box:
        return Box(*self._corner(row, column), self._cell, self._cell)
