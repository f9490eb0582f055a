"""Small prepared games, and ways to move them on."""

from random import Random

from common.model.arcade import STEPS_PER_SECOND
from common.model.geometry import Vector
from duckdefense.model.duck import RIGHT, Duck
from duckdefense.model.game import Game
from duckdefense.model.levels import NORMAL

MIDDLE = Vector(480, 300)


def empty_sky():
    """No ducks and no clouds, and none to come."""
    game = Game(NORMAL._replace(ducks_a_minute=0, growth=0, clouds=0), Random(1))
    game.step()
    game.ducks.clear()  # Every game opens with one.
    return game


def add_duck(game, breed, position=MIDDLE, direction=RIGHT):
    duck = Duck(breed, direction, position.y)
    duck.position = position
    game.ducks.append(duck)
    return duck


def run(game, seconds):
    for _ in range(round(seconds * STEPS_PER_SECOND)):
        game.step()


def arrivals(game, seconds):
    """Each new duck with the second of its arrival; they are taken away, so no life is lost."""
    found = []
    for _ in range(seconds * STEPS_PER_SECOND):
        game.step()
        found += [(game.seconds, duck) for duck in game.ducks]
        game.ducks.clear()
    return found
