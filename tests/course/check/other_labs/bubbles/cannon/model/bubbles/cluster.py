"""The bubbles that hang under the ceiling."""

from enum import Enum

from cannon.model.bubbles.grid import COLUMNS, FLOOR, RADIUS, WEST, Cell
from common.model.geometry import Vector

START_ROWS = 3


class Paint(Enum):
    CORAL = "#f0705a"
    MINT = "#3fbf8f"
    PLUM = "#8a5fc8"


class Cluster:
    def __init__(self, random):
        self.ceiling = 20
        self.bubbles = {
            Cell(row, column): random.choice(list(Paint))
            for row in range(START_ROWS)
            for column in range(COLUMNS)
        }

    def centre(self, cell):
        x = WEST + RADIUS * (1 + 2 * cell.column + cell.row % 2)
        return Vector(x, self.ceiling + RADIUS * (1 + cell.row * 3**0.5))

    def on_floor(self):
        return any(self.centre(cell).y + RADIUS >= FLOOR for cell in self.bubbles)

    def paints(self):
        return [paint for paint in Paint if paint in self.bubbles.values()]

    def berth(self, point):
        """Return the cell where a bubble at this point sticks, or None if it flies on."""

        def distance(cell):
            return (self.centre(cell) - point).length

        places = []
        for cell in self.bubbles:
            if distance(cell) < 1.8 * RADIUS:
                places.extend(cell.around())
        if point.y <= self.ceiling + RADIUS:
            places.extend(Cell(0, column) for column in range(COLUMNS))
        free = [cell for cell in places if cell not in self.bubbles]
        return min(free, key=distance, default=None)

    def pop(self, start):
        """Pop the group of this cell if it is big enough, and return how many popped."""
        paint = self.bubbles[start]
        group, wave = set(), {start}
        while wave:
            group |= wave
            near = {other for cell in wave for other in cell.around()}
            wave = {cell for cell in near - group if self.bubbles.get(cell) == paint}
        if len(group) < 3:
            return 0
        for cell in group:
            del self.bubbles[cell]
        return len(group)
