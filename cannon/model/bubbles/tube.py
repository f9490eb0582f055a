"""The tube that the player tilts."""

from common.model.arcade import STEP, WIDTH
from common.model.geometry import Vector, clamp

PIVOT = Vector(WIDTH / 2, 602)
MIN_ANGLE, MAX_ANGLE = 15, 165

# In degrees a second. A tap is slow enough to pick one cell, and a held key soon speeds up.
_FIRST_SPEED, _TOP_SPEED, _SPEED_GAINED_EACH_STEP = 15, 105, 4


class Tube:
    def __init__(self) -> None:
        self.angle = 90.0  # 0° points right, and 180° left.
        self._direction = 0
        self._speed = _FIRST_SPEED

    def tilt(self, direction: int) -> None:
        """Turn for one step: -1 to the left, 1 to the right, 0 not at all."""
        if direction == self._direction:
            self._speed = min(self._speed + _SPEED_GAINED_EACH_STEP, _TOP_SPEED)
        else:
            self._direction, self._speed = direction, _FIRST_SPEED
        self.angle = clamp(self.angle - direction * self._speed * STEP, MIN_ANGLE, MAX_ANGLE)
