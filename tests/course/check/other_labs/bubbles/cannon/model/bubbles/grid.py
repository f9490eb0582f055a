"""The room and its honeycomb of cells."""

from dataclasses import dataclass

COLUMNS = 10
RADIUS = 26
FLOOR = 530
WEST = 60
EAST = WEST + (2 * COLUMNS + 1) * RADIUS


@dataclass(frozen=True)
class Cell:
    row: int
    column: int

    def around(self):
        """Yield the cells of the room that touch this one."""
        shift = 1 if self.row % 2 else -1
        for down, right in (0, -1), (0, 1), (-1, 0), (1, 0), (-1, shift), (1, shift):
            row, column = self.row + down, self.column + right
            if row >= 0 and 0 <= column < COLUMNS:
                yield Cell(row, column)
