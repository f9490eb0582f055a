"""The player's keys."""

from cannon.model.bubbles.game import Game
from common.controller.arcade import Controller
from common.controller.held_keys import HeldKeys


class Player(Controller):
    def __init__(self, game: Game, keys: HeldKeys) -> None:
        self._game = game
        self._keys = keys

    def step(self) -> None:
        # Blowing comes first, so that the bubble follows the line that the player saw.
        if self._keys.was_pressed("space"):
            self._game.blow()
        self._game.tube.tilt(self._keys.direction)
