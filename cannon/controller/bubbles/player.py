"""The player's keys and mouse. Both turn the tube through `tilt`, so neither turns it faster."""

from cannon.model.bubbles.game import Game
from cannon.model.bubbles.grid import FLOOR, LEFT_WALL, RIGHT_WALL
from cannon.model.bubbles.tube import MAX_ANGLE, MIN_ANGLE, PIVOT
from common.controller.engine.arcade import Controller
from common.controller.held_keys import HeldKeys
from common.model.geometry import Vector, clamp

_CLOSE_ENOUGH = 0.15  # Degrees. It is over half of the smallest turn, so the tube comes to rest.
_PLAQUES_BOTTOM = 225  # The best result, under the left plaque, ends here.


class Player(Controller):
    def __init__(self, game: Game, keys: HeldKeys) -> None:
        self._game = game
        self._keys = keys
        self._last_pointer: Vector | None = None
        self._aim: float | None = None  # Where the mouse wants the tube; None after an arrow key.
        self._clicked: Vector | None = None  # Its shot waits for the tube, and for the last bubble.
        self._last_turn = 0.0

    def point_to_mark(self) -> Vector | None:
        return self._clicked

    def step(self) -> None:
        self._follow_mouse()
        tube = self._game.tube
        off = 0 if self._aim is None else tube.angle - self._aim
        has_arrived = abs(off) <= _CLOSE_ENOUGH
        wants_to_blow = self._keys.was_pressed("space") or (self._clicked and has_arrived)
        # Blowing comes first, so that the bubble follows the line that the player saw.
        if wants_to_blow and self._game.shot is None:
            self._game.blow()
            self._clicked = None
        direction = self._keys.direction
        # Letting go for one step before the aim slows the tube, so that it does not swing past.
        if not has_arrived and abs(off) > self._last_turn:
            direction = 1 if off > 0 else -1
        before = tube.angle
        tube.tilt(direction)
        self._last_turn = abs(tube.angle - before)

    def click(self, point: Vector) -> None:
        """The bubble leaves once the tube has turned to the point. A new click moves the aim."""
        if not _is_on_a_label(point):
            self._aim = _angle_to(point)
            self._clicked = PIVOT + Vector.polar((point - PIVOT).length, self._aim)

    def _follow_mouse(self) -> None:
        """Only a mouse that moves aims, so one that lies idle does not fight the arrow keys."""
        if self._keys.direction:
            self._aim = self._clicked = None
        elif self._clicked:
            return
        elif self.pointer and self._last_pointer not in (None, self.pointer):
            self._aim = _angle_to(self.pointer)
        self._last_pointer = self.pointer


def _is_on_a_label(point: Vector) -> bool:
    """The plaques beside the bubbles, and the floor with the loaded bubble and the next one."""
    if LEFT_WALL <= point.x <= RIGHT_WALL:
        return point.y > FLOOR
    return point.y < _PLAQUES_BOTTOM


def _angle_to(point: Vector) -> float:
    """A point below the tube counts as level with it."""
    offset = point - PIVOT
    return clamp(Vector(offset.x, min(offset.y, -1)).degrees, MIN_ANGLE, MAX_ANGLE)
