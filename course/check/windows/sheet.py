"""Find a nonogram's cells in a window, by where their clues stand."""

import re
import tkinter as tk
from typing import NamedTuple

from course.check.models.pictures import Picture
from course.check.windows import widgets

_SAME_LINE = 5  # Pixels.


class Number(NamedTuple):
    x: float  # Within the window.
    y: float
    value: int


class Sheet:
    def __init__(self, window: tk.Misc, picture: Picture) -> None:
        self.canvases = list(widgets.widgets_in(window, tk.Canvas))
        self.numbers = sorted(each for canvas in self.canvases for each in _numbers_on(canvas))
        # The rows' clues are those on the left, and all the others stand above every one of them.
        left, top = self.numbers, []
        for count in range(1, len(self.numbers)):
            first, rest = self.numbers[:count], self.numbers[count:]
            if max(each.y for each in rest) + _SAME_LINE < min(each.y for each in first):
                left, top = first, rest
                break
        rows = _lines([(each.y, each.x, each.value) for each in left])
        columns = _lines([(each.x, each.y, each.value) for each in top])
        self.row_clues, self.column_clues = list(rows.values()), list(columns.values())
        # Where each line that has black cells is, by its number.
        self._rows, self._columns = (
            dict(zip((n for n, line in enumerate(lines) if "#" in line), places, strict=False))
            for lines, places in ((picture.rows, rows), (picture.columns, columns))
        )

    def point(self, row: float, column: float) -> tuple[float, float]:
        """The middle of a cell."""
        return _along(self._columns, column), _along(self._rows, row)

    def is_even(self) -> bool:
        """Whether the clues are equally far apart, with room left for each empty line."""
        return all(
            abs(place - _along(places, number)) < 0.3 * (_along(places, 1) - _along(places, 0))
            for places in (self._rows, self._columns)
            for number, place in places.items()
        )

    def has_border(self, row: int, column: int, down: int, across: int) -> bool:
        """Whether some shape's edge lies on that side of a cell. True if it cannot be told."""
        inner = self.canvas_at(*self.point(row, column))
        outer = self.canvas_at(*self.point(row + 0.68 * down, column + 0.68 * across))
        if not (inner and outer and inner[0] is outer[0]):
            return True
        (canvas, x, y), (_, to_x, to_y) = inner, outer
        crossed = _items_in(canvas, min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y))
        under_both = set(_items_in(canvas, x, y, x, y)) & set(_items_in(canvas, *outer[1:] * 2))
        shapes = [item for item in crossed if widgets.kind_of(canvas, item) != "text"]
        return any(
            e not in under_both or widgets.kind_of(canvas, e) == "image" for e in shapes[-1:]
        )

    def canvas_at(self, x: float, y: float) -> tuple[tk.Canvas, float, float] | None:
        """The canvas that shows a point of the window, and the point within that canvas."""
        for canvas in reversed(self.canvases):
            left, top = widgets.corner_of(canvas)
            if 0 <= x - left < canvas.winfo_width() and 0 <= y - top < canvas.winfo_height():
                return canvas, x - left, y - top
        return None

    def look_of(self, row: int, column: int) -> list[tuple[int, ...] | str]:
        """The colours that the middle of a cell shows, in 5×5 small squares."""
        steps = [-0.25, -0.15, -0.05, 0.05, 0.15]
        squares = [(row + down, column + across) for down in steps for across in steps]
        return [self._colour(*self.point(r, c), *self.point(r + 0.1, c + 0.1)) for r, c in squares]

    def shape_at(self, row: int, column: int) -> tuple[float, float, float, float] | None:
        """The box of a cell's topmost shape, in the window, if it is about a cell's size."""
        (x, y), (next_x, _) = self.point(row, column), self.point(row, column + 1)
        canvas, inner_x, inner_y = self.canvas_at(x, y) or (self.canvases[0], x, y)
        for item in _items_in(canvas, inner_x, inner_y, inner_x, inner_y)[-1:]:
            left, top, right, bottom = canvas.bbox(item)
            if 0.5 < (right - left) / (next_x - x) < 1.3:
                dx, dy = x - canvas.canvasx(inner_x), y - canvas.canvasy(inner_y)
                return left + dx, top + dy, right + dx, bottom + dy
        return None

    def _colour(
        self, left: float, top: float, right: float, bottom: float
    ) -> tuple[int, ...] | str:
        if not (found := self.canvas_at(left, top)):
            return ""
        canvas, x, y = found
        for item in reversed(_items_in(canvas, x, y, x + right - left, y + bottom - top)):
            options = canvas.itemconfigure(item) or {}
            if "image" in options:
                return str(canvas.itemcget(item, "image"))
            names = [canvas.itemcget(item, each) for each in ("fill", "outline") if each in options]
            if any(names):
                return canvas.winfo_rgb(next(filter(None, names)))
        return canvas.winfo_rgb(canvas.cget("background"))


def _items_in(canvas: tk.Canvas, left: float, top: float, right: float, bottom: float) -> list[int]:
    box = canvas.canvasx(left), canvas.canvasy(top), canvas.canvasx(right), canvas.canvasy(bottom)
    return widgets.shown(canvas, canvas.find_overlapping(*box))


def _numbers_on(canvas: tk.Canvas) -> list[Number]:
    """One text may hold a whole clue, in a row or in a column."""
    numbers = []
    corner = widgets.corner_of(canvas)
    x, y = corner[0] - canvas.canvasx(0), corner[1] - canvas.canvasy(0)
    for item, words in widgets.texts_on(canvas):
        if re.fullmatch(r"[\d\s,]+", words):
            left, top, right, bottom = canvas.bbox(item)
            values = re.findall(r"\d+", words)
            for place, value in enumerate(values):
                share = (place + 0.5) / len(values)
                across, down = (0.5, share) if "\n" in words.strip() else (share, 0.5)
                middle = x + left + (right - left) * across, y + top + (bottom - top) * down
                numbers.append(Number(*middle, int(value)))
    return numbers


def _lines(numbers: list[tuple[float, float, int]]) -> dict[float, list[int]]:
    """Each number is (across the lines, along its line, value). Returns the clues by place,
    without those of empty lines, which may have a 0 or nothing.
    """
    lines: dict[float, list[tuple[float, int]]] = {}
    for across, along, value in sorted(numbers):
        place = next((each for each in lines if across - each <= _SAME_LINE), across)
        lines.setdefault(place, []).append((along, value))
    clues = {place: [value for _, value in sorted(line)] for place, line in lines.items()}
    return {place: clue for place, clue in clues.items() if clue != [0]}


def _along(places: dict[int, float], number: float) -> float:
    first, last = min(places), max(places)
    return places[first] + (places[last] - places[first]) / (last - first) * (number - first)
