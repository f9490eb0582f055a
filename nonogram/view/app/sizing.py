"""Choose the size of cells and numbers for a puzzle and a screen."""

import math

from common.view.window import Window
from nonogram.model.puzzle import Puzzle
from nonogram.view.app.geometry import BORDER, Axis, Geometry

# In pixels of a standard screen.
_SMALLEST_NUMBERS, _LARGEST_NUMBERS = 11, 26
_SMALLEST_CELL, _SCROLLING_CELL, _ROOMY_CELL, _LARGEST_CELL = 16, 24, 52, 80
_SMALLEST_CELL_WITH_NUMBERS = 7  # Only to show a whole board are cells made so small.
_NARROWEST_NUMBER = 9  # Two digits need this much to be read, even if it leaves no gap.

_ZOOM_STEP = 1.15
_CLUES_SHARE = 0.36  # Of the room. Longer clues scroll, or nothing would be left for the field.
_FEWEST_NUMBERS = 4  # Two of a scrolling panel's slots may be taken by "…".


class Sizing:
    """Sets a Geometry so that it fits `room`, a width and a height in pixels."""

    def __init__(
        self, window: Window, puzzle: Puzzle, geometry: Geometry, room: tuple[int, int]
    ) -> None:
        self._window = window
        self._geometry = geometry
        self._room = room
        geometry.line_width = int(window.scale)
        # A width at font size 1, in this screen's pixels: fonts differ, so it is measured.
        digit = window.text_width("0", window.font(100)) / 100
        self._widest_in_row = digit * _most_digits(puzzle.rows)
        self._widest_in_column = digit * _most_digits(puzzle.columns)
        needed = math.ceil(self._widest_in_column * _SMALLEST_NUMBERS) + window.px(4)
        self._smallest = max(window.px(_SMALLEST_CELL), needed)
        self._largest = window.px(_LARGEST_CELL)

    def fit(self) -> None:
        """The largest comfortable cell at which everything shows; or else one for scrolling."""
        self._shrink(self._smallest)
        if not self._geometry.shows_all:
            self._set_cell(max(self._smallest, self._window.px(_SCROLLING_CELL)))

    def fit_legibly(self) -> None:
        """Show as much as possible while the numbers are easy to read."""
        self._shrink(self._smallest)

    def fit_whole(self) -> None:
        """Show everything, however small."""
        self._shrink(1)

    def zoom(self, steps: int) -> None:
        before = self._geometry.columns.slot
        cell = round(before * _ZOOM_STEP**steps)
        if cell == before:  # A step is less than a pixel.
            cell += steps
        self.zoom_to(cell)

    def zoom_to(self, cell: int) -> None:
        """Zooming out ends when the whole board shows, since smaller cells would gain nothing."""
        rows, columns = self._geometry.rows, self._geometry.columns
        place = rows.first, columns.first
        self.fit_whole()
        smallest = min(self._smallest, columns.slot)
        rows.first, columns.first = place
        self._set_cell(max(smallest, min(cell, self._largest)))

    def _shrink(self, smallest: int) -> None:
        for cell in range(self._window.px(_ROOMY_CELL), smallest - 1, -1):
            self._set_cell(cell)
            if self._geometry.shows_all:
                return

    def _set_cell(self, cell: int) -> None:
        window, geometry = self._window, self._geometry
        if cell >= self._smallest:
            size = min(cell / window.scale * 0.54, (cell - window.px(4)) / self._widest_in_column)
            size = narrow = max(_SMALLEST_NUMBERS, min(int(size), _LARGEST_NUMBERS))
            line_height = size * 1.35
        else:  # The numbers take all the room that there is.
            size = min(_SMALLEST_NUMBERS, int(cell / window.scale))
            width = max(cell - window.px(3), min(cell, window.px(_NARROWEST_NUMBER)))
            narrow = max(1, min(size, int(width / self._widest_in_column)))
            line_height = size + 1
        geometry.font, geometry.narrow_font = window.font(size), window.font(narrow)
        geometry.rows.slot = geometry.columns.slot = cell
        geometry.row_numbers.slot = round(self._widest_in_row * size) + window.px(size * 0.7)
        geometry.column_numbers.slot = window.px(line_height)
        geometry.is_tiny = cell < window.px(_SMALLEST_CELL_WITH_NUMBERS)
        if geometry.is_tiny:
            geometry.row_numbers.slot = geometry.column_numbers.slot = 1
        _divide_room(self._room[0], geometry.columns, geometry.row_numbers)
        _divide_room(self._room[1], geometry.rows, geometry.column_numbers)


def _divide_room(room: int, cells: Axis, numbers: Axis) -> None:
    """Divide one direction of the room between the field and a clue panel."""
    room -= 4 * BORDER
    for_numbers = max(int(room * _CLUES_SHARE), room - cells.total * cells.slot)
    numbers.shown = min(numbers.total, max(_FEWEST_NUMBERS, for_numbers // numbers.slot))
    cells.shown = min(cells.total, max(1, (room - numbers.shown * numbers.slot) // cells.slot))
    numbers.scroll_to(numbers.total)  # Short clues are at the end next to the field.
    cells.scroll_to(cells.first)


def _most_digits(clues: tuple[tuple[int, ...], ...]) -> int:
    return len(str(max(max(clue, default=0) for clue in clues)))
