"""A player with human limits. It plays the demo, and the levels are balanced against it."""

from random import Random

from common.controller.engine.arcade import Controller
from common.model.arcade import HEIGHT, STEP, STEPS_PER_SECOND, WIDTH
from common.model.geometry import Vector
from duckdefense.model.duck import Duck
from duckdefense.model.game import Game

_HAND_SPEED = 0.2  # The share of the way to its aim that the pointer covers in one step.
_CLOSE_ENOUGH = 25  # It fires once the pointer is this near to its aim.


class Bot(Controller):
    clicks_a_second: float = 5
    reaction_seconds = 0.25  # From choosing a duck to moving the hand.
    aim_error: float = 12  # The standard deviation, in units.
    pointer: Vector

    def __init__(self, game: Game, random: Random) -> None:
        self.pointer = Vector(WIDTH / 2, HEIGHT / 2)
        self._game = game
        self._random = random
        self._target: Duck | None = None
        self._error = Vector(0, 0)
        self._moves_at = self._fires_at = 0.0  # In steps.

    def step(self) -> None:
        if self._game.steps < self._moves_at:
            return
        target = self._target
        if target is None or target not in self._game.ducks or not (spot := self._spot(target)):
            self._choose_target()
            return
        aim = spot + self._error
        self.pointer += (aim - self.pointer) * _HAND_SPEED + target.velocity * STEP
        if self._game.steps >= self._fires_at and (aim - self.pointer).length < _CLOSE_ENOUGH:
            self._fire()

    def _choose_target(self) -> None:
        """Of the ducks that it can see and finish in time, the one that is nearest to escaping."""
        hopeful = [
            duck
            for duck in self._game.ducks
            if duck.clicks_left / self.clicks_a_second < duck.seconds_left and self._spot(duck)
        ]
        self._target = min(hopeful, key=lambda duck: duck.seconds_left, default=None)
        self._moves_at = self._game.steps + self.reaction_seconds * STEPS_PER_SECOND

    def _spot(self, duck: Duck) -> Vector | None:
        """Its middle, head or tail: the first of them that is in plain sight."""
        for ahead, down in ((0, 4), (26, -12), (-26, 4)):
            spot = duck.position + Vector(ahead * duck.direction, down) * duck.breed.size
            if 0 <= spot.x < WIDTH and not self._game.is_shielded(spot):
                return spot
        return None

    def _fire(self) -> None:
        self._game.shoot(self.pointer)
        self._fires_at = self._game.steps + STEPS_PER_SECOND / self.clicks_a_second
        spread = self.aim_error
        self._error = Vector(self._random.gauss(0, spread), self._random.gauss(0, spread))
