"""Games in which nothing happens but what a test puts there."""

from random import Random

from cannon.model.cannon.enemies import Paratrooper
from cannon.model.cannon.game import Game
from cannon.model.cannon.gun import GROUND
from cannon.model.cannon.waves import Waves
from common.model.geometry import Vector


class NoWaves(Waves):
    def step(self):
        return []


def calm(*enemies):
    game = Game(Random(0))
    game.waves = NoWaves(game.random, 1)
    game.enemies += enemies
    return game


def run(game, steps):
    for _ in range(steps):
        game.step()
    return game


def run_until(game, condition, most_steps=1200):
    for _ in range(most_steps):
        if condition():
            return game
        game.step()
    raise AssertionError("It never happened.")


def about_to_land(x):
    return Paratrooper(Vector(x, GROUND - 70), 60)


def land(game, *places):
    for x in places:
        game.enemies.append(about_to_land(x))
        run_until(game, lambda: not game.enemies)
    return game
