"""The dragon patrols the sky."""

from common.model.arcade import STEP, WIDTH
from common.model.geometry import Ellipse, Vector

FLIGHT_Y = 95
TURN_GAP = 110
SPEED = 105
HALF_LENGTH, HALF_HEIGHT = 75, 26


class Dragon:
    def __init__(self, x):
        self.x = x
        self.heading = -1
        self.hits = 0

    @property
    def position(self):
        return Vector(self.x, FLIGHT_Y)

    @property
    def body(self):
        return Ellipse(self.position, HALF_LENGTH, HALF_HEIGHT)

    def fly(self):
        if self.x < TURN_GAP:
            self.heading = 1
        elif self.x > WIDTH - TURN_GAP:
            self.heading = -1
        self.x += self.heading * SPEED * STEP
