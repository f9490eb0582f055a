"""The dragon: how he flies, and where he can be hit."""

import math

from cannon.model.dragon.balls import BALL_RADIUS
from common.model.arcade import STEP, WIDTH
from common.model.geometry import Ellipse, Vector, clamp

SKY_LEFT, SKY_RIGHT = 170, WIDTH - 170  # He begins to turn here.
ALTITUDE = 140

_TURN = 12  # How much his velocity can change in one step.
_WAVE_HEIGHT, _WAVE_LENGTH = 12, 50  # He rises and sinks as he goes.
# From his middle, when he faces right.
_MOUTH = Vector(58, -6)
_BODY = Ellipse(Vector(-8, 6), 34, 18)
_TAIL = Ellipse(Vector(-54, 0), 11, 13)
_HEADS = Ellipse(Vector(35, -27), 20, 28)


class Dragon:
    def __init__(self, x: float, heading: int) -> None:
        self.x = x
        self.heading = heading  # The way he wants to go: -1 is left, 1 is right.
        self.velocity = 0.0
        self.hits = 0

    @property
    def position(self) -> Vector:
        return Vector(self.x, ALTITUDE + _WAVE_HEIGHT * math.sin(self.x / _WAVE_LENGTH))

    @property
    def facing(self) -> int:
        """In a turn he still faces the old way, until he has stopped."""
        return self.heading if self.velocity * self.heading >= 0 else -self.heading

    @property
    def mouth(self) -> Vector:
        return self._placed(_MOUTH)

    def fly(self, speed: float) -> None:
        if self.x < SKY_LEFT:
            self.heading = 1
        elif self.x > SKY_RIGHT:
            self.heading = -1
        self.velocity += clamp(self.heading * speed - self.velocity, -_TURN, _TURN)
        self.x += self.velocity * STEP

    def x_after(self, seconds: float) -> float:
        """About where he will be, allowing for one turn at the end of the sky."""
        x = self.x + self.velocity * seconds
        end = clamp(x, SKY_LEFT, SKY_RIGHT)
        return end - (x - end)

    def shapes(self) -> list[Ellipse]:
        """Where a ball's centre must come to touch him. His wings feel nothing."""
        return [
            Ellipse(
                self._placed(part.centre), part.radius_x + BALL_RADIUS, part.radius_y + BALL_RADIUS
            )
            for part in (_HEADS, _BODY, _TAIL)
        ]

    def is_in_the_way(self, start: Vector, end: Vector) -> bool:
        return any(shape.entry(start, end) is not None for shape in self.shapes())

    def _placed(self, offset: Vector) -> Vector:
        return self.position + Vector(offset.x * self.facing, offset.y)
