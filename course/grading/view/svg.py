"""Puzzles as small inline SVG: a few paths for a whole picture, never an element for each cell."""

import re
from collections.abc import Iterable, Iterator, Sequence

from nonogram.model.clues import Clue
from nonogram.model.formats.writing import rows_of
from nonogram.model.puzzle import Picture, Position, Puzzle
from nonogram.model.solver.pictures import differences

_CELL = 20  # In the drawing's own units, as are the next three lines.
_DIGIT, _NARROW_DIGIT = 7, 5
_LEVEL = 16  # The height of one number above a column.
_GAP = 6
_HEAVY_EVERY = 5


def puzzle_svg(puzzle: Puzzle, picture: Picture | None, other: Picture | None) -> tuple[str, float]:
    """The grid with its clues, and its width in cells. Cells where `other` differs are marked."""
    rows = [" ".join(map(str, clue or (0,))) for clue in puzzle.rows]
    left = max(map(len, rows)) * _DIGIT + 2 * _GAP
    top = max(len(clue) or 1 for clue in puzzle.columns) * _LEVEL + _GAP
    width, height = puzzle.width * _CELL + left + 2, puzzle.height * _CELL + top + 2
    cells = _path("ink", picture or ())
    if picture and other:
        for style, solution in (("lost", picture), ("won", other)):
            cells += _path(style, _black_among(differences(picture, other), solution))
    beside = "".join(
        f'<text x="-{_GAP}" y="{number * _CELL + 15}">{clue}</text>'
        for number, clue in enumerate(rows)
    )
    above = "".join(_levels(puzzle.columns))
    svg = (
        f'<svg viewBox="-{left} -{top} {width} {height}">'
        f'<g transform="scale({_CELL})">{cells}{_ruling(puzzle.width, puzzle.height)}</g>'
        f'<g class="rows">{beside}</g><g class="columns">{above}</g></svg>'
    )
    return svg, width / _CELL


def thumbnail_svg(picture: Picture) -> str:
    box = f"0 0 {len(picture[0])} {len(picture)}"
    return f'<svg class="thumbnail" viewBox="{box}">{_path("ink", picture)}</svg>'


def _path(style: str, picture: Picture) -> str:
    """Each block is a stroke one cell thick, which is shorter to write than a rectangle."""
    strokes = []
    for number, row in enumerate(rows_of(picture)):
        if blocks := re.findall(r"(\.*)(#+)", row.rstrip(".")):
            strokes.append(f"M0 {number}.5")
            strokes += [f"m{len(gap)} 0h{len(block)}" for gap, block in blocks]
    return f'<path class="{style}" d="{"".join(strokes)}"/>'


def _black_among(cells: set[Position], picture: Picture) -> Picture:
    rows = enumerate(picture)
    return tuple(tuple(black and (y, x) in cells for x, black in enumerate(row)) for y, row in rows)


def _ruling(width: int, height: int) -> str:
    def lines(xs: Iterable[int], ys: Iterable[int]) -> str:
        return "".join([*(f"M{x} 0v{height}" for x in xs), *(f"M0 {y}h{width}" for y in ys)])

    thin = lines(range(1, width), range(1, height))
    heavy = lines(*([*range(0, side, _HEAVY_EVERY), side] for side in (width, height)))
    return f'<path class="thin" d="{thin}"/><path class="heavy" d="{heavy}"/>'


def _levels(columns: Sequence[Clue]) -> Iterator[str]:
    """The numbers above the grid: one element for each level, which places its every digit."""
    clues = [clue or (0,) for clue in columns]
    for level in range(max(map(len, clues))):
        numbers = {at: str(clue[-1 - level]) for at, clue in enumerate(clues) if level < len(clue)}
        narrow = any(len(number) > 2 for number in numbers.values())  # Or neighbours would touch.
        step, style = (_NARROW_DIGIT, ' class="narrow"') if narrow else (_DIGIT, "")
        places = " ".join(
            str(column * _CELL + (_CELL - (len(number) - 1) * step) // 2 + index * step)
            for column, number in numbers.items()
            for index in range(len(number))
        )
        digits = "".join(numbers.values())
        yield f'<text x="{places}" y="-{level * _LEVEL + _GAP}"{style}>{digits}</text>'
