"""A bubble in flight."""

import math

from cannon.model.bubbles.grid import LEFT, RADIUS, RIGHT
from cannon.model.bubbles.tube import PIVOT
from common.model.geometry import Vector

SPEED = 700
PARTS = 3


class Shot:
    def __init__(self, angle, colour):
        self.position, self.colour = PIVOT, colour
        self.dx = math.cos(math.radians(angle)) * SPEED / 60 / PARTS
        self.dy = -math.sin(math.radians(angle)) * SPEED / 60 / PARTS

    def nudge(self):
        x, y = self.position.x + self.dx, self.position.y + self.dy
        if x < LEFT + RADIUS:
            x, self.dx = 2 * (LEFT + RADIUS) - x, abs(self.dx)
        elif x > RIGHT - RADIUS:
            x, self.dx = 2 * (RIGHT - RADIUS) - x, -abs(self.dx)
        self.position = Vector(x, y)
