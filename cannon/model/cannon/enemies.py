"""Everything in the sky that can be shot: two kinds of aircraft, and what they drop."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from cannon.model.cannon.gun import GROUND, PIVOT, SHELL_SPEED, Shell
from common.model.arcade import STEP, STEPS_PER_SECOND, WIDTH
from common.model.geometry import Ellipse, Vector

OFFSTAGE = 70  # An aircraft this far beyond the edge is out of sight.
TROOPER_HEIGHT = 32
FREE_FALL_SECONDS, _FREE_FALL_SPEED = 0.45, 140

# A shell that is farther than this from an enemy cannot hit it in one step.
_NEAR = OFFSTAGE + 2 * SHELL_SPEED * STEP
_HATCH = Vector(0, 14)


class Enemy(ABC):
    points: ClassVar[int]

    def __init__(self, position: Vector, velocity: Vector) -> None:
        self.position = position
        self.velocity = velocity
        self._steps = 0

    @property
    @abstractmethod
    def shapes(self) -> list[Ellipse]:
        """Where a shell hits it."""

    @property
    def age(self) -> float:
        return self._steps / STEPS_PER_SECOND

    @property
    def facing(self) -> int:
        return -1 if self.velocity.x < 0 else 1

    def move(self) -> None:
        self.position += self.velocity * STEP
        self._steps += 1

    def hit_by(self, shell: Shell) -> float | None:
        """How far into the coming step, from 0 to 1, the shell hits it; None if it does not.

        A shell's step is longer than a tail is thick, so its whole path is tested. The enemy
        moves too, so that is the path as the enemy sees it.
        """
        start = shell.position
        if abs(start.y - self.position.y) > _NEAR or abs(start.x - self.position.x) > _NEAR:
            return None
        end = start + (shell.velocity - self.velocity) * STEP
        entries = (shape.entry(start, end) for shape in self.shapes)
        return min((entry for entry in entries if entry is not None), default=None)

    def _part(self, ahead: float, below: float, radius_x: float, radius_y: float) -> Ellipse:
        return Ellipse(self.position + Vector(ahead * self.facing, below), radius_x, radius_y)


class Paratrooper(Enemy):
    points = 2

    def __init__(self, position: Vector, parachute_speed: float) -> None:
        super().__init__(position, Vector(0, _FREE_FALL_SPEED))
        self._parachute_speed = parachute_speed

    @property
    def has_opened_parachute(self) -> bool:
        return self.age >= FREE_FALL_SECONDS

    @property
    def feet(self) -> Vector:
        return Vector(self.position.x, min(self.position.y + TROOPER_HEIGHT / 2, GROUND))

    @property
    def shapes(self) -> list[Ellipse]:
        body, parachute = self._part(0, -2, 12, 19), self._part(0, -33, 26, 16)
        return [body, parachute] if self.has_opened_parachute else [body]

    def move(self) -> None:
        super().move()
        if self.has_opened_parachute:
            self.velocity = Vector(0, self._parachute_speed)


class Bomb(Enemy):
    points = 8

    def __init__(self, position: Vector, speed: float) -> None:
        super().__init__(position, Vector.polar(speed, (PIVOT - position).degrees))

    @property
    def shapes(self) -> list[Ellipse]:
        return [self._part(0, 0, 16, 16)]


class Aircraft(Enemy):
    """Flies level, and drops one load, which falls at `load_speed`, over each x of `drops`."""

    def __init__(
        self, position: Vector, speed: float, drops: Iterable[float], load_speed: float
    ) -> None:
        super().__init__(position, Vector(speed, 0))
        self._drops = list(drops)
        self._load_speed = load_speed

    @property
    def has_left(self) -> bool:
        return (self.position.x - WIDTH / 2) * self.facing > WIDTH / 2 + OFFSTAGE

    def drop(self) -> list[Enemy]:
        """The loads whose places it has just reached."""
        reached = [x for x in self._drops if (self.position.x - x) * self.facing >= 0]
        for x in reached:
            self._drops.remove(x)
        return [self._load(Vector(x, self.position.y) + _HATCH) for x in reached]

    @abstractmethod
    def _load(self, position: Vector) -> Enemy: ...


class Helicopter(Aircraft):
    points = 5

    @property
    def shapes(self) -> list[Ellipse]:
        cabin, tail = self._part(10, 0, 32, 19), self._part(-34, -5, 24, 5)
        return [cabin, tail]

    def _load(self, position: Vector) -> Enemy:
        return Paratrooper(position, self._load_speed)


class Bomber(Aircraft):
    points = 10

    @property
    def shapes(self) -> list[Ellipse]:
        return [self._part(0, 0, 62, 15)]

    def _load(self, position: Vector) -> Enemy:
        return Bomb(position, self._load_speed)
