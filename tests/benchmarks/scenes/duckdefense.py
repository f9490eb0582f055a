"""A hundred ducks on Hard, under five shots a second, with some getting across."""

from common.model.arcade import STEPS_PER_SECOND, WIDTH
from common.model.geometry import Vector
from duckdefense.controller.arcade import ARCADE
from duckdefense.model.duck import BREEDS, LEFT, RIGHT, Duck
from duckdefense.model.game import LIVES, SKY_BOTTOM, SKY_TOP, Game
from duckdefense.model.levels import HARD

__all__ = ["ARCADE", "busiest", "keep_busy"]

DUCKS = 100


def busiest(random):
    return with_a_full_sky(Game(HARD, random))


def with_a_full_sky(game):
    random = game.random
    keep_busy(game)
    for duck in game.ducks:
        duck.position = Vector(random.uniform(0, WIDTH), duck.position.y)
        duck._age = random.uniform(0, 3)
    return game


def keep_busy(game):
    random = game.random
    game.lives = LIVES
    if game.ducks and game.steps % (STEPS_PER_SECOND // 5) == 0:
        game.shoot(random.choice(game.ducks).position)
    del game.ducks[DUCKS:]
    while len(game.ducks) < DUCKS:
        [breed] = random.choices(BREEDS, [breed.share for breed in BREEDS])
        direction, height = random.choice((LEFT, RIGHT)), random.uniform(SKY_TOP, SKY_BOTTOM)
        game.ducks.append(Duck(breed, direction, height, HARD.haste))
