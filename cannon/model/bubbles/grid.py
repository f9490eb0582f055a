"""The room, and the honeycomb of cells that hangs from its ceiling.

row 0    0 1 2 3
row 1     0 1 2 3      Odd rows are shifted half a cell to the right,
row 2    0 1 2 3       so a cell has six neighbours.
"""

import math
from collections.abc import Container, Iterable
from typing import NamedTuple

from common.model.arcade import WIDTH

COLUMNS = 15
RADIUS = 18
DIAMETER = 2 * RADIUS
ROW_HEIGHT = RADIUS * math.sqrt(3)

LEFT_WALL = (WIDTH - COLUMNS * DIAMETER - RADIUS) / 2
RIGHT_WALL = WIDTH - LEFT_WALL
FLOOR = 560


class Cell(NamedTuple):
    row: int
    column: int

    @property
    def x(self) -> float:
        return LEFT_WALL + RADIUS + self.column * DIAMETER + self.row % 2 * RADIUS

    @property
    def depth(self) -> float:
        """How far its centre is below the ceiling."""
        return RADIUS + self.row * ROW_HEIGHT

    def neighbours(self) -> list["Cell"]:
        row, column = self
        left = column - 1 + row % 2  # The left one of the two above, and of the two below.
        around = [(row, column - 1), (row, column + 1)]
        around += [(row - 1, left), (row - 1, left + 1), (row + 1, left), (row + 1, left + 1)]
        return [
            Cell(down, across) for down, across in around if down >= 0 and 0 <= across < COLUMNS
        ]


def whole_row(row: int) -> list[Cell]:
    return [Cell(row, column) for column in range(COLUMNS)]


def connected(starts: Iterable[Cell], among: Container[Cell]) -> set[Cell]:
    """The starts, and all cells `among` these that a chain of neighbours joins to them."""
    found = set(starts)
    waiting = list(found)
    while waiting:
        for neighbour in waiting.pop().neighbours():
            if neighbour in among and neighbour not in found:
                found.add(neighbour)
                waiting.append(neighbour)
    return found


def cut_off(cells: set[Cell]) -> set[Cell]:
    """Those of the cells that no chain of the others joins to the ceiling."""
    return cells - connected((cell for cell in cells if cell.row == 0), cells)
