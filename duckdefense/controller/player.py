"""The player's part: a click is a shot."""

from common.controller.engine.arcade import Controller
from common.controller.held_keys import HeldKeys
from common.model.geometry import Vector
from duckdefense.model.game import Game


class Player(Controller):
    def __init__(self, game: Game, _keys: HeldKeys) -> None:
        self._game = game

    def click(self, point: Vector) -> None:
        self._game.shoot(point)
