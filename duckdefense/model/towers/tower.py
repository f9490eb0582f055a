"""The three kinds of tower, one tower on the shore, and its shot."""

from typing import NamedTuple

from common.model.arcade import STEP
from common.model.geometry import Vector
from duckdefense.model.duck import Duck

_SHOT_SPEED = 700  # In units a second.


class Grade(NamedTuple):
    price: int  # To get here from the grade below.
    reach: float
    damage: int  # In clicks.
    reload_seconds: float


class Kind(NamedTuple):
    grades: tuple[Grade, ...]
    blast: float = 0  # A shot also strikes the ducks that are this near to its target...
    chill_seconds: float = 0  # ...and slows them for so long.


SLINGSHOT = Kind(
    grades=(Grade(30, 340, 1, 0.8), Grade(80, 380, 1, 0.55), Grade(160, 420, 2, 0.8)),
)
FIREWORKS = Kind(
    grades=(Grade(60, 360, 3, 2.4), Grade(110, 390, 4, 2.3), Grade(220, 420, 5, 2.2)),
    blast=80,
)
SNOW_GUN = Kind(
    grades=(Grade(40, 360, 1, 1.8), Grade(80, 390, 1, 1.3), Grade(140, 420, 1, 0.9)),
    blast=60,
    chill_seconds=3,
)
KINDS = (SLINGSHOT, FIREWORKS, SNOW_GUN)


def height(stars: int) -> float:
    """From a tower's foot to its weapon."""
    return 34 + 9 * stars


class Tower:
    """A new tower has one star, and each upgrade adds another."""

    def __init__(self, kind: Kind, stars: int, foot: Vector) -> None:
        self.kind = kind
        self.stars = stars
        self.grade = kind.grades[stars - 1]
        self.position = foot - Vector(0, height(stars))  # Of its weapon.
        self.degrees = 90.0  # Where it last aimed.
        self.seconds_to_reload = self.grade.reload_seconds

    def reaches(self, duck: Duck) -> bool:
        return (duck.position - self.position).length <= self.grade.reach

    def fire(self, target: Duck) -> "Shot":
        self.degrees = (target.position - self.position).degrees
        self.seconds_to_reload = self.grade.reload_seconds
        return Shot(self, target)


class Shot:
    """It follows its target. If that falls first, it flies on to where the target was."""

    def __init__(self, tower: Tower, target: Duck) -> None:
        self.tower = tower
        self.target = target
        self.position = tower.position

    @property
    def velocity(self) -> Vector:
        return Vector.polar(_SHOT_SPEED, (self.target.position - self.position).degrees)

    @property
    def has_arrived(self) -> bool:
        return (self.target.position - self.position).length <= _SHOT_SPEED * STEP

    def move(self) -> None:
        self.position += self.velocity * STEP
