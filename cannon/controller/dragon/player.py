"""The player's two keys."""

from cannon.model.dragon.game import Game
from common.controller.engine.arcade import Controller
from common.controller.held_keys import HeldKeys


class Player(Controller):
    def __init__(self, game: Game, keys: HeldKeys) -> None:
        self._game = game
        self._keys = keys

    def step(self) -> None:
        self._game.run(self._keys.direction)
