"""Games that start a few seconds before each of the three endings."""

from random import Random

from cannon.model.cannon.enemies import Bomber, Paratrooper
from cannon.model.cannon.game import Game
from cannon.model.cannon.gun import PIVOT
from cannon.model.cannon.waves import BOMBER_LANE, FIRST_BOMBER_WAVE
from common.model.geometry import Vector


def direct_landing(random: Random) -> Game:
    """A paratrooper is coming down on the cannon."""
    game = Game(random)
    game.enemies.append(Paratrooper(Vector(PIVOT.x + 20, 260), game.waves.current.parachute_speed))
    return game


def third_paratrooper(random: Random) -> Game:
    """Two wait on each side, which is not yet the end, and a third is coming down on the left."""
    game = Game(random)
    game.left.troopers = [200, 340]
    game.right.troopers = [660, 800]
    game.enemies.append(Paratrooper(Vector(260, 280), game.waves.current.parachute_speed))
    return game


def bomb(random: Random) -> Game:
    """A bomber is about to drop its bomb."""
    game = Game(random, FIRST_BOMBER_WAVE)
    wave = game.waves.current
    game.enemies.append(
        Bomber(Vector(90, BOMBER_LANE), wave.aircraft_speed, [220], wave.bomb_speed)
    )
    return game
