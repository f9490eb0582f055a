"""The rules of Duck Defense."""

from enum import Enum, auto
from random import Random

from common.model.arcade import STEP, WIDTH, ArcadeModel
from common.model.geometry import Vector
from common.model.scores import Score
from duckdefense.model.cloud import Cloud
from duckdefense.model.duck import BREEDS, LEFT, RIGHT, Duck
from duckdefense.model.effects import Blocked, Downed, Effect, Escaped, Hit, Missed
from duckdefense.model.levels import Level
from duckdefense.model.silhouettes import CLOUD_FORMS

LIVES = 10
SKY_TOP, SKY_BOTTOM = 140, 430  # Ducks and clouds fly between these heights.

_CLOUD_SPEEDS = 10, 22  # Far below any duck's, so that no duck stays hidden all the way.


class Ending(Enum):
    OUT_OF_LIVES = auto()


class Game(ArcadeModel[Effect]):
    def __init__(self, level: Level, random: Random) -> None:
        super().__init__(random)
        self.level = level
        self.lives = LIVES
        self.points = 0
        self.ducks: list[Duck] = []  # From back to front.
        self.clouds = [self._new_cloud(lane) for lane in range(level.clouds)]
        self._ducks_due = 1.0  # Grows by a fraction every step; each whole one is a new duck.

    @property
    def ducks_a_minute(self) -> float:
        return self.level.ducks_a_minute + self.level.growth * self.seconds / 60

    def is_shielded(self, point: Vector) -> bool:
        return any(cloud.covers(point) for cloud in self.clouds)

    def shoot(self, point: Vector) -> None:
        """Hit the topmost duck under the point, unless a cloud is in the way."""
        if self.ending is not None:
            return
        if self.is_shielded(point):
            self.effects.append(Blocked(self.steps, point))
            return
        for duck in reversed(self.ducks):
            if duck.covers(point):
                self._hit(duck, point)
                return
        self.effects.append(Missed(self.steps, point))

    def result(self) -> Score:
        return Score(self.seconds, self.points, level=self.level.name)

    def _advance(self) -> None:
        for flyer in (*self.ducks, *self.clouds):
            flyer.move()
        for duck in [duck for duck in self.ducks if duck.seconds_left <= 0]:
            self._escape(duck)
        self._ducks_due += self.ducks_a_minute / 60 * STEP
        while self._ducks_due >= 1:
            self._ducks_due -= 1
            self.ducks.append(self._new_duck())

    def _hit(self, duck: Duck, point: Vector) -> None:
        duck.clicks_left -= 1
        self.effects.append(Hit(self.steps, point, duck))
        if duck.clicks_left == 0:
            self.ducks.remove(duck)
            self.points += duck.breed.clicks
            self.effects.append(Downed(self.steps, duck.position, duck))

    def _escape(self, duck: Duck) -> None:
        self.ducks.remove(duck)
        self.effects.append(Escaped(self.steps, duck.position))
        self.lives = max(0, self.lives - 1)  # Two ducks may take the last life together.
        if self.lives == 0:
            self.ending = Ending.OUT_OF_LIVES

    def _new_duck(self) -> Duck:
        breeds = [breed for breed in BREEDS if breed.debut <= self.seconds]
        [breed] = self.random.choices(breeds, weights=[breed.share for breed in breeds])
        direction = self.random.choice((LEFT, RIGHT))
        return Duck(breed, direction, self.random.uniform(SKY_TOP, SKY_BOTTOM), self.level.haste)

    def _new_cloud(self, lane: int) -> Cloud:
        """Each has a height of its own, so that clouds never line up into a wall."""
        y = SKY_TOP + (SKY_BOTTOM - SKY_TOP) * lane / self.level.clouds
        speed = self.random.uniform(*_CLOUD_SPEEDS) * (LEFT if lane % 2 else RIGHT)
        return Cloud(lane % len(CLOUD_FORMS), Vector(self.random.uniform(0, WIDTH), y), speed)
