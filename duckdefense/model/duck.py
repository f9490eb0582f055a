"""The four breeds, and one duck on its way across the field."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from common.model.arcade import STEP, WIDTH
from common.model.geometry import Ellipse, Vector
from duckdefense.model.flyer import Flyer
from duckdefense.model.silhouettes import DUCK_REACH, WING_LIFTS, duck_shapes

LEFT, RIGHT = -1, 1

_WING_BEAT_SECONDS = 0.55  # Of a duck of size 1; larger ones beat more slowly.
_WAVE_SECONDS, _WAVE_SPEED = 3.0, 30  # A duck rises and sinks as it flies.


class Breed(NamedTuple):
    clicks: int
    speed: float  # In units a second.
    size: float
    share: int  # How many of a hundred ducks are of this breed.
    debut: float  # The second of the game at which it first appears.


YELLOW = Breed(clicks=1, speed=125, size=0.85, share=70, debut=0)
RED = Breed(clicks=5, speed=95, size=1.0, share=19, debut=4)
PURPLE = Breed(clicks=10, speed=72, size=1.15, share=8, debut=15)
PINK = Breed(clicks=20, speed=54, size=1.35, share=3, debut=30)
BREEDS = (YELLOW, RED, PURPLE, PINK)


class Duck(Flyer):
    """It starts just out of sight, and flies in `direction`: LEFT or RIGHT."""

    def __init__(self, breed: Breed, direction: int, y: float, haste: float = 1) -> None:
        self.breed = breed
        self.direction = direction
        self.clicks_left = breed.clicks
        self._age = 0.0  # In seconds.
        self._edge = WIDTH / 2 + DUCK_REACH * breed.size  # From the middle to out of sight.
        start = Vector(WIDTH / 2 - direction * self._edge, y)
        super().__init__(start, Vector(direction * breed.speed * haste, 0))

    @property
    def wing_lift(self) -> float:
        beats = self._age / (_WING_BEAT_SECONDS * self.breed.size)
        return WING_LIFTS[int(beats * len(WING_LIFTS)) % len(WING_LIFTS)]

    @property
    def shapes(self) -> Sequence[Ellipse]:
        return duck_shapes(self.breed.size, self.direction, self.wing_lift)

    @property
    def seconds_left(self) -> float:
        """Until it has left the field on the far side."""
        return (WIDTH / 2 + self.direction * self._edge - self.position.x) / self.velocity.x

    def move(self) -> None:
        self._age += STEP
        wave = math.cos(math.tau * self._age / _WAVE_SECONDS)
        self.velocity = Vector(self.velocity.x, _WAVE_SPEED * wave)
        super().move()
