"""Small prepared games of the Towers mode."""

from random import Random

from common.model.geometry import Vector
from duckdefense.model.levels import NORMAL
from duckdefense.model.towers.game import TowerGame
from duckdefense.model.towers.tower import Tower
from tests.duckdefense.games import add_duck

OVERHEAD = Vector(480, 380)  # Within the reach of any tower on the middle site.


def quiet_shore():
    """No clouds, and no ducks until the second wave."""
    game = TowerGame(NORMAL._replace(clouds=0), Random(1))
    game.wave.waiting.clear()
    game.step()
    return game


def add_tower(game, kind, stars=1, site=2):
    """It is loaded already."""
    tower = game.sites[site].tower = Tower(kind, stars, game.sites[site].foot)
    tower.seconds_to_reload = 0
    return tower


def add_slow_duck(game, breed, position=OVERHEAD, speed=1):
    duck = add_duck(game, breed, position)
    duck.velocity = Vector(speed, 0)
    return duck


def recorded(game, effect):
    return [each for each in game.effects if isinstance(each, effect)]
