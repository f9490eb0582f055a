"""Cannon's busiest scene: the last wave that good players see, with two troopers on each side."""

from cannon.controller.cannon.arcade import ARCADE
from cannon.model.cannon.game import Game
from cannon.model.cannon.gun import DOME
from cannon.model.cannon.waves import WAVE_SECONDS, Waves
from common.model.arcade import STEPS_PER_SECOND

__all__ = ["ARCADE", "busiest", "keep_busy"]

_WAVE = 13


def busiest(random):
    game = Game(random, _WAVE)
    for _ in range(8 * STEPS_PER_SECOND):
        keep_busy(game)
        game.step()
    return game


def keep_busy(game):
    """Swing the barrel and fire, stay in that wave, and take away what would end the game."""
    if not 40 < game.gun.angle < 140 or game.steps == 0:
        game.steer(1 if game.gun.angle > 90 else -1)
    game.fire()
    if game.waves.seconds_into_wave > WAVE_SECONDS - 1:
        game.waves = Waves(game.random, _WAVE)
    game.left.troopers, game.right.troopers = [160, 300], [640, 860]
    game.enemies = [each for each in game.enemies if (each.position - DOME.centre).length > 80]
