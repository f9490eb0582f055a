"""The honeycomb and the room around it."""

from collections import namedtuple

COLUMNS = 12
RADIUS = 22
FLOOR = 550
ROW_HEIGHT = RADIUS * 3**0.5
LEFT = 480 - (2 * COLUMNS + 1) * RADIUS / 2
RIGHT = LEFT + (2 * COLUMNS + 1) * RADIUS

Cell = namedtuple("Cell", "row column")


def shifted(row):
    return row % 2


def around(cell):
    row, column = cell
    near = [(row, column - 1), (row, column + 1)]
    near += [(row + dr, column + shifted(row) + dc) for dr in (-1, 1) for dc in (-1, 0)]
    return [Cell(r, c) for r, c in near if r >= 0 and 0 <= c < COLUMNS]
