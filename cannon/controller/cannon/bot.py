"""A bot that aims as a person does: one target at a time, a little late and a little off."""

from random import Random

from cannon.model.cannon.enemies import Aircraft, Bomb, Enemy
from cannon.model.cannon.game import Game
from cannon.model.cannon.gun import (
    BARREL_LENGTH,
    DOME,
    GROUND,
    MAX_ANGLE,
    MIN_ANGLE,
    PIVOT,
    SHELL_SPEED,
)
from common.controller.engine.arcade import Controller
from common.model.arcade import STEPS_PER_SECOND, WIDTH
from common.model.geometry import Vector

_REACTION_STEPS = 15  # A quarter of a second passes before it turns to a new target.
_AIM_ERROR = 2.0  # The standard deviation, in degrees.
_CLOSE_ENOUGH = 1.5  # In degrees.
_SECONDS_PER_DEGREE = 0.03  # How much it minds a long swing of the barrel.
_AIRCRAFT_CAN_WAIT = 8  # In seconds.


class Bot(Controller):
    def __init__(self, game: Game, random: Random) -> None:
        self._game = game
        self._random = random
        self._target: Enemy | None = None
        self._error = 0.0
        self._ready_at = 0
        self._shot_at: dict[Enemy, float] = {}  # And the step by which it sees if that missed.

    def step(self) -> None:
        game = self._game
        if self._target is None or not self._is_in_reach(self._target):
            self._choose_target()
        if self._target is None or game.steps < self._ready_at:
            game.steer(0)
            return
        point = _meeting_point(self._target)
        turn = game.gun.angle - (point - PIVOT).degrees - self._error
        if abs(turn) > _CLOSE_ENOUGH:
            game.steer(1 if turn > 0 else -1)
            return
        game.steer(0)
        if not game.gun.reloading:
            game.fire()
            self._shot_at[self._target] = game.steps + _flight_seconds(point) * STEPS_PER_SECOND
            self._target = None

    def _choose_target(self) -> None:
        now = self._game.steps
        self._shot_at = {enemy: step for enemy, step in self._shot_at.items() if step > now}
        targets = [each for each in self._game.enemies if each not in self._shot_at]
        self._target = min(filter(self._is_in_reach, targets), key=self._can_wait, default=None)
        self._error = self._random.gauss(0, _AIM_ERROR)
        self._ready_at = now + _REACTION_STEPS

    def _is_in_reach(self, enemy: Enemy) -> bool:
        if enemy not in self._game.enemies:
            return False
        point = _meeting_point(enemy)
        return 0 < point.x < WIDTH and MIN_ANGLE <= (point - PIVOT).degrees <= MAX_ANGLE

    def _can_wait(self, enemy: Enemy) -> float:
        """Roughly for how many seconds. What ends the game at once cannot wait at all."""
        swing = abs((enemy.position - PIVOT).degrees - self._game.gun.angle) * _SECONDS_PER_DEGREE
        if isinstance(enemy, Aircraft):
            return _AIRCRAFT_CAN_WAIT + swing
        seconds = (GROUND - enemy.position.y) / enemy.velocity.y
        is_deadly = isinstance(enemy, Bomb) or abs(enemy.position.x - PIVOT.x) <= DOME.radius_x
        return (seconds / 2 if is_deadly else seconds) + swing


def _meeting_point(enemy: Enemy) -> Vector:
    """Where to aim: the enemy moves on while the shell flies, so each guess improves the last."""
    point = enemy.position
    for _ in range(2):
        point = enemy.position + enemy.velocity * _flight_seconds(point)
    return point


def _flight_seconds(point: Vector) -> float:
    return max(0, (point - PIVOT).length - BARREL_LENGTH) / SHELL_SPEED
