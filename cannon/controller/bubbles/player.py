"""The player's keys and mouse. Both turn the tube through `tilt`, so neither turns it faster."""

from cannon.model.bubbles.game import Game
from cannon.model.bubbles.tube import MAX_ANGLE, MIN_ANGLE, PIVOT
from common.controller.arcade import Controller
from common.controller.held_keys import HeldKeys
from common.model.geometry import Vector, clamp

_CLOSE_ENOUGH = 0.15  # Degrees. It is over half of the smallest turn, so the tube comes to rest.


class Player(Controller):
    def __init__(self, game: Game, keys: HeldKeys) -> None:
        self._game = game
        self._keys = keys
        self._last_pointer: Vector | None = None
        self._aim: float | None = None  # Where the mouse wants the tube; None after an arrow key.
        self._blow_on_arrival = False
        self._last_turn = 0.0

    def step(self) -> None:
        self._follow_mouse()
        tube = self._game.tube
        off = 0 if self._aim is None else tube.angle - self._aim
        has_arrived = abs(off) <= _CLOSE_ENOUGH
        # Blowing comes first, so that the bubble follows the line that the player saw.
        if self._keys.was_pressed("space") or (self._blow_on_arrival and has_arrived):
            self._game.blow()
            self._blow_on_arrival = False
        direction = self._keys.direction
        # Letting go for one step before the aim slows the tube, so that it does not swing past.
        if not has_arrived and abs(off) > self._last_turn:
            direction = 1 if off > 0 else -1
        before = tube.angle
        tube.tilt(direction)
        self._last_turn = abs(tube.angle - before)

    def click(self, point: Vector) -> None:
        """The bubble leaves once the tube has turned to the point."""
        self._aim = _angle_to(point)
        self._blow_on_arrival = True

    def _follow_mouse(self) -> None:
        """Only a mouse that moves aims, so one that lies idle does not fight the arrow keys."""
        if self._keys.direction:
            self._aim, self._blow_on_arrival = None, False
        elif self._blow_on_arrival:
            return
        elif self.pointer and self._last_pointer not in (None, self.pointer):
            self._aim = _angle_to(self.pointer)
        self._last_pointer = self.pointer


def _angle_to(point: Vector) -> float:
    """A point below the tube counts as level with it."""
    offset = point - PIVOT
    return clamp(Vector(offset.x, min(offset.y, -1)).degrees, MIN_ANGLE, MAX_ANGLE)
