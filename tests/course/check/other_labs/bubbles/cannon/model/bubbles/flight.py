"""A bubble in flight."""

from cannon.model.bubbles.grid import EAST, RADIUS, WEST
from cannon.model.bubbles.tube import PIVOT
from common.model.geometry import Vector

SPEED = 620


class Shot:
    def __init__(self, angle, paint):
        self.position = PIVOT
        self.paint = paint
        self._velocity = Vector.polar(SPEED, angle)

    def fly(self, seconds):
        """Move on; whatever goes past a wall is mirrored back."""
        self.position += self._velocity * seconds
        inside = min(EAST - RADIUS, max(WEST + RADIUS, self.position.x))
        if inside != self.position.x:
            self.position = Vector(2 * inside - self.position.x, self.position.y)
            self._velocity = Vector(-self._velocity.x, self._velocity.y)
