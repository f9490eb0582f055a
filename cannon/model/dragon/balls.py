"""A ball of plasma on its way down to the town, and on its way back from the shield."""

import math
from dataclasses import dataclass

from common.model.arcade import STEP, WIDTH
from common.model.geometry import Vector, clamp

BALL_RADIUS = 10
RISE_SECONDS = 0.5  # About how long a reflected ball takes to reach the dragon.

_GRAVITY = 600
_RISE_SPEED = 630  # Enough to climb above the dragon, but not off the screen.
_MARGIN = 90  # No reflected ball comes nearer to a side of the field, where the towers stand.
_WIND = 5  # The fastest that a ball may near the margin, per unit of distance left.
_DRAG = 0.95  # The share of its sideways speed that a spent ball keeps at each step.


@dataclass
class FallingBall:
    """It flies straight and evenly, so that the eye can tell where it will come down."""

    position: Vector
    velocity: Vector

    def move(self) -> None:
        self.position += self.velocity * STEP

    def seconds_to(self, y: float) -> float:
        return (y - self.position.y) / self.velocity.y

    def x_at(self, y: float) -> float:
        return self.position.x + self.velocity.x * self.seconds_to(y)


class ReflectedBall:
    """It is thrown up and over the wall, so it comes down in the sea beyond."""

    def __init__(self, position: Vector, slant: float) -> None:
        """`slant` is in degrees to the right of straight up. Every ball climbs equally fast."""
        self.position = position
        self.velocity = Vector(math.tan(math.radians(slant)), -1) * _RISE_SPEED

    @property
    def is_rising(self) -> bool:
        return self.velocity.y < 0

    def move(self) -> None:
        x, across = self.position.x, self.velocity.x
        if not self.is_rising:
            across *= _DRAG
        # A wind from each side keeps the ball over open water, so that every splash is seen.
        across = clamp(across, (_MARGIN - x) * _WIND, (WIDTH - _MARGIN - x) * _WIND)
        self.velocity = Vector(across, self.velocity.y + _GRAVITY * STEP)
        self.position += self.velocity * STEP
