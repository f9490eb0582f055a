"""Plasma balls on their way down and back."""

from common.model.arcade import STEP
from common.model.geometry import Vector

RADIUS = 13
FALL_SPEED = 175
RISE_SPEED = 720
GRAVITY = 680
SEA_LEVEL = 400


class FallingBall:
    def __init__(self, position):
        self.position = position

    def move(self):
        self.position += Vector(0, FALL_SPEED * STEP)


class ReflectedBall:
    def __init__(self, position, drift):
        self.position = position
        self._drift = drift
        self._climb = RISE_SPEED

    @property
    def rising(self):
        return self._climb > 0

    @property
    def sunk(self):
        return not self.rising and self.position.y >= SEA_LEVEL

    def move(self):
        self._climb -= GRAVITY * STEP
        self.position += Vector(self._drift, -self._climb) * STEP
