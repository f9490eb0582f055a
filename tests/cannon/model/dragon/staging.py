"""Ways to put one ball where a test wants it."""

import math
from random import Random

from cannon.model.dragon.balls import FallingBall, ReflectedBall
from cannon.model.dragon.game import Game
from cannon.model.dragon.knight import SHIELD_Y
from common.model.geometry import Vector


def quiet_game():
    """The dragon hangs far outside the field, and spits nothing."""
    game = Game(Random(0))
    game.seconds_to_spit = math.inf
    hold_dragon(game, -5000)
    return game


def hold_dragon(game, x, facing=1):
    game.dragon.x, game.dragon.heading = x, facing
    game.dragon.fly = lambda speed: None


def drop(game, x, speed=300, height=20):
    """A ball that falls straight down, from `height` above the shield."""
    game.falling.append(FallingBall(Vector(x, SHIELD_Y - height), Vector(0, speed)))


def throw_at_dragon(game):
    hold_dragon(game, 480)
    game.reflected.append(ReflectedBall(Vector(480, SHIELD_Y), 0))


def play_until(game, condition, seconds=10):
    """Returns every effect that came meanwhile."""
    effects = []
    for _ in range(seconds * 60):
        if condition():
            return effects
        game.step()
        effects += [each for each in game.effects if each.step == game.steps]
    raise AssertionError("It never happened.")


def settle(game):
    return play_until(game, lambda: not game.balls())
