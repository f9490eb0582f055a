"""The dragon."""

from common.model.geometry import Vector

ALTITUDE = 110
SPEED = 120
WEST, EAST = 100, 860
HALF_WIDTH, HALF_HEIGHT = 70, 25


class Dragon:
    def __init__(self):
        self.x, self.heading, self.hits, self.age = 300, 1, 0, 0

    @property
    def position(self):
        return Vector(self.x, ALTITUDE)

    def fly(self):
        self.age += 1 / 60
        if self.x <= WEST:
            self.heading = 1
        elif self.x >= EAST:
            self.heading = -1
        self.x += self.heading * SPEED / 60

    def touches(self, point):
        gap = point - self.position
        return abs(gap.x) <= HALF_WIDTH and abs(gap.y) <= HALF_HEIGHT
