"""The tube that the player aims."""

from cannon.model.bubbles.grid import EAST, WEST
from common.model.geometry import Vector

PIVOT = Vector((WEST + EAST) / 2, 590)
DEGREES_PER_STEP = 1.25


class Tube:
    def __init__(self):
        self.angle = 90

    def tilt(self, direction):
        self.angle = min(165, max(15, self.angle - direction * DEGREES_PER_STEP))
