"""The keyboard: arrows steer the barrel, and Space fires."""

from cannon.model.cannon.game import Game
from common.controller.engine.arcade import Controller
from common.controller.held_keys import HeldKeys


class Player(Controller):
    def __init__(self, game: Game, keys: HeldKeys) -> None:
        self._game = game
        self._keys = keys
        self._firing = False

    def step(self) -> None:
        keys = self._keys
        self._game.steer(keys.direction)
        # Space fires for as long as it is held, except for the press that started the game.
        self._firing = keys.was_pressed("space") or (self._firing and keys.is_down("space"))
        if self._firing:
            self._game.fire()
