"""Which figure goes where on which A4 page. A figure is a puzzle with its clues, or an answer."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from nonogram.view.printing.pdf import MM, Box

MARGIN, HEADING_HEIGHT = 12 * MM, 13 * MM
_UPRIGHT, _TURNED = (210 * MM, 297 * MM), (297 * MM, 210 * MM)
_FOOTER, _GAP = 5 * MM, 8 * MM
_WORTH_TURNING = 1.1  # A page is turned only if that makes the cells this much larger.


class Area(NamedTuple):
    """Cells of a figure. The field starts at 0, so the clues are at negative numbers."""

    columns: range
    rows: range


class _Sizing(NamedTuple):
    smallest_cell: float  # Rather than go below this, a figure is cut into parts.
    comfortable_cell: float  # Figures share a page only if all their cells stay this large.
    largest_cell: float
    divisions: Sequence[tuple[int, int]]  # Ways to share a page, across and down, from the fewest.


PUZZLE_SIZING = _Sizing(2.8 * MM, 4.5 * MM, 10 * MM, [(1, 2), (2, 2), (2, 3)])
ANSWER_SIZING = _Sizing(0, 1.6 * MM, 6 * MM, [(1, 2), (2, 2), (2, 3), (3, 4)])


class _Part(NamedTuple):
    """Where a page belongs when the pages of one figure are laid side by side; from 1."""

    row: int
    column: int


class Placement(NamedTuple):
    figure: int  # Its index among those that were given.
    area: Area
    box: Box  # For the heading and, under it, the area.
    cell: float
    part: _Part | None = None


class PagePlan(NamedTuple):
    paper: tuple[float, float]
    placements: list[Placement]


def plan_pages(figures: Sequence[Area], sizing: _Sizing) -> Iterator[PagePlan]:
    """The figures keep their order."""
    first = 0
    while first < len(figures):
        shared = _share_page(figures, first, sizing)
        if len(shared) > 1:
            yield PagePlan(_UPRIGHT, shared)
        else:
            yield from _own_pages(first, figures[first], sizing)
        first += max(1, len(shared))


def _share_page(figures: Sequence[Area], first: int, sizing: _Sizing) -> list[Placement]:
    """As many figures, from `first` on, as are comfortable on one page."""
    best: list[Placement] = []
    for division in sizing.divisions:
        placements = []
        boxes = _boxes(_UPRIGHT, *division)
        for index, box in zip(range(first, len(figures)), boxes, strict=False):
            cell = min(_fitting_cell(figures[index], box), sizing.largest_cell)
            if cell < sizing.comfortable_cell:
                break
            placements.append(Placement(index, figures[index], box, cell))
        best = max(best, placements, key=len)
    return best


def _own_pages(index: int, figure: Area, sizing: _Sizing) -> list[PagePlan]:
    """The fewest pages, and then the largest cells."""
    upright, turned = (_cut(index, figure, paper, sizing) for paper in (_UPRIGHT, _TURNED))
    if len(upright) != len(turned):
        return min(upright, turned, key=len)
    gain = turned[0].placements[0].cell / upright[0].placements[0].cell
    return turned if gain >= _WORTH_TURNING else upright


def _cut(index: int, figure: Area, paper: tuple[float, float], sizing: _Sizing) -> list[PagePlan]:
    """One page if the figure is readable on it, or else equal parts to be joined edge to edge."""
    (box,) = _boxes(paper, 1, 1)
    columns = _split(figure.columns, box.width, sizing.smallest_cell)
    rows = _split(figure.rows, box.height - HEADING_HEIGHT, sizing.smallest_cell)
    cell = min(_fitting_cell(Area(columns[0], rows[0]), box), sizing.largest_cell)
    pages = []
    for down, across in product(range(len(rows)), range(len(columns))):
        area = Area(columns[across], rows[down])
        part = _Part(down + 1, across + 1) if len(rows) * len(columns) > 1 else None
        if area.columns.stop > 0 or area.rows.stop > 0:  # The corner between the clues is blank.
            pages.append(PagePlan(paper, [Placement(index, area, box, cell, part)]))
    return pages


def _split(cells: range, room: float, smallest_cell: float) -> list[range]:
    most = math.floor(room / smallest_cell) if smallest_cell else len(cells)
    each = math.ceil(len(cells) / math.ceil(len(cells) / most))
    return [cells[start : start + each] for start in range(0, len(cells), each)]


def _boxes(paper: tuple[float, float], across: int, down: int) -> list[Box]:
    step_x = (paper[0] - 2 * MARGIN + _GAP) / across
    step_y = (paper[1] - 2 * MARGIN - _FOOTER + _GAP) / down
    return [
        Box(MARGIN + column * step_x, MARGIN + row * step_y, step_x - _GAP, step_y - _GAP)
        for row, column in product(range(down), range(across))
    ]


def _fitting_cell(area: Area, box: Box) -> float:
    return min(box.width / len(area.columns), (box.height - HEADING_HEIGHT) / len(area.rows))
