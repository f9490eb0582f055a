"""A bot with a person's limits: it looks, misjudges, holds a key for a while, and looks again."""

from collections import deque
from random import Random

from cannon.model.dragon.balls import RISE_SECONDS
from cannon.model.dragon.dragon import ALTITUDE
from cannon.model.dragon.game import Game
from cannon.model.dragon.knight import (
    MAX_SLANT,
    SHIELD_REACH,
    SHIELD_Y,
    SPEED_GAIN,
    TOP_SPEED,
)
from common.controller.engine.arcade import Controller
from common.model.arcade import STEP
from common.model.geometry import Vector, clamp

_REACTION_STEPS = 12, 18  # From seeing to pressing: 0.2 to 0.3 seconds.
_EYE_ERROR = 0.12  # As a share of the way that a thing has still to fly.
_HAND_ERROR = 0.15  # As a share of the time for which a key is held.
_SLANT_ERROR = 5  # In degrees.
_SHORTEST_TAP = 3  # In steps.
_CLOSE_ENOUGH = 4
_BOLDEST_AIM = 0.75  # As a share of the way from the shield's middle to its rim.


class Bot(Controller):
    """Meets each ball with the part of the shield that sends it to where the dragon will be."""

    def __init__(self, game: Game, random: Random) -> None:
        self._game = game
        self._random = random
        self._plan: deque[int] = deque()  # A direction for each of the next steps.

    def step(self) -> None:
        if not self._plan:
            self._look()
        self._game.run(self._plan.popleft())

    def _look(self) -> None:
        reaction = self._random.randint(*_REACTION_STEPS)
        self._plan.extend([0] * reaction)
        for ball in self._game.incoming():
            seconds = ball.seconds_to(SHIELD_Y)
            if seconds > reaction * STEP:  # For an earlier ball it is too late to do anything.
                landing = ball.x_at(SHIELD_Y) + self._misjudge(ball.velocity.length * seconds)
                self._plan_run(self._place_for(landing, seconds) - self._game.knight.x)
                return

    def _place_for(self, landing: float, seconds: float) -> float:
        """Where to stand for a ball that comes down at `landing` in `seconds`."""
        dragon, seconds = self._game.dragon, seconds + RISE_SECONDS
        x = dragon.x_after(seconds) + self._misjudge(abs(dragon.velocity) * seconds)
        slant = 90 - (Vector(x, ALTITUDE) - Vector(landing, SHIELD_Y)).degrees
        offset = (slant + self._random.gauss(0, _SLANT_ERROR)) / MAX_SLANT
        return landing - clamp(offset, -_BOLDEST_AIM, _BOLDEST_AIM) * SHIELD_REACH

    def _plan_run(self, distance: float) -> None:
        if abs(distance) > _CLOSE_ENOUGH:
            steps = round(_steps_to_run(abs(distance)) * self._random.gauss(1, _HAND_ERROR))
            self._plan.extend([1 if distance > 0 else -1] * max(steps, _SHORTEST_TAP))

    def _misjudge(self, distance: float) -> float:
        return self._random.gauss(0, _EYE_ERROR * distance)


def _steps_to_run(distance: float) -> int:
    steps = 0
    while distance > 0:
        steps += 1
        distance -= min(steps * SPEED_GAIN, TOP_SPEED) * STEP
    return steps
