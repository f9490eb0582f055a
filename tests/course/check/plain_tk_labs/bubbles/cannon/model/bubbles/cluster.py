"""The bubbles that hang from the ceiling."""

from cannon.model.bubbles.grid import COLUMNS, LEFT, RADIUS, ROW_HEIGHT, Cell, around, shifted
from common.model.geometry import Vector

COLOURS = ("tomato", "gold", "lime green", "deep sky blue")
ROWS = 4
TOP = 30


class Cluster:
    def __init__(self, random):
        self.ceiling = TOP
        cells = [Cell(r, c) for r in range(ROWS) for c in range(COLUMNS)]
        self.bubbles = {cell: random.choice(COLOURS) for cell in cells}

    def centre(self, cell):
        x = LEFT + RADIUS * (1 + 2 * cell.column + shifted(cell.row))
        return Vector(x, self.ceiling + RADIUS + cell.row * ROW_HEIGHT)

    def flood(self, seeds, colour=None):
        found, edge = set(), set(seeds)
        while edge:
            found |= edge
            edge = {
                n
                for cell in edge
                for n in around(cell)
                if n in self.bubbles and colour in (None, self.bubbles[n])
            } - found
        return found
