"""The knight runs along the wall."""

from common.model.arcade import STEP, WIDTH
from common.model.geometry import clamp

SHIELD_Y = 450
SHIELD_HALF = 55
SPEED = 390


class Knight:
    def __init__(self):
        self.x = WIDTH / 2
        self.heading = 0

    def move(self):
        self.x = clamp(self.x + self.heading * SPEED * STEP, SHIELD_HALF, WIDTH - SHIELD_HALF)
