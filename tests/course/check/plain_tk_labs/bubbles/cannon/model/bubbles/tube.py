"""The tube that the player tilts."""

from common.model.geometry import Vector

PIVOT = Vector(480, 600)
TURN = 1.25


class Tube:
    def __init__(self):
        self.angle = 90

    def tilt(self, direction):
        self.angle = max(15, min(165, self.angle - direction * TURN))
