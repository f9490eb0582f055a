"""Games that start at a moment which is slow to reach by playing."""

from random import Random

from common.model.arcade import STEPS_PER_SECOND
from common.model.geometry import Vector
from duckdefense.model.cloud import Cloud
from duckdefense.model.duck import LEFT, PINK, PURPLE, RED, RIGHT, YELLOW, Breed, Duck
from duckdefense.model.game import Game
from duckdefense.model.levels import EASY, NORMAL


def last_life(random: Random) -> Game:
    """Two minutes in, with a red duck three seconds from the far side."""
    game = Game(NORMAL, random)
    game.steps = 120 * STEPS_PER_SECOND
    game.lives, game.points = 1, 214
    game.ducks = [
        _duck_at(PURPLE, LEFT, Vector(600, 170), game),
        _duck_at(YELLOW, RIGHT, Vector(120, 300), game),
        _duck_at(RED, RIGHT, Vector(690, 425), game),
    ]
    return game


def duck_behind_cloud(random: Random) -> Game:
    """A pink duck has only its head out of a cloud, and is about to pass behind a second one."""
    game = Game(EASY, random)
    game.clouds = [Cloud(0, Vector(130, 300), speed=20), Cloud(0, Vector(480, 300), speed=15)]
    game.ducks = [_duck_at(PINK, RIGHT, Vector(185, 292), game)]
    return game


def _duck_at(breed: Breed, direction: int, position: Vector, game: Game) -> Duck:
    duck = Duck(breed, direction, position.y, game.level.haste)
    duck.position = position
    return duck
