"""The cannon itself: where it stands, how it turns and how often it fires."""

from dataclasses import dataclass

from common.model.arcade import HEIGHT, STEP, WIDTH
from common.model.geometry import Ellipse, Vector, clamp

GROUND = 572
DOME = Ellipse(Vector(WIDTH / 2, GROUND), 44, 44)  # Whatever comes down here ends the game.
PIVOT = Vector(WIDTH / 2, GROUND - 32)
BARREL_LENGTH = 50
MIN_ANGLE, MAX_ANGLE = 15, 165  # In degrees: 0 is right, 90 up and 180 left.
RELOAD_STEPS = 24
SHELL_SPEED = 720  # Like every speed here, per second.

# The barrel starts slowly and speeds up, so a tap aims finely and a held key swings it far.
_SLOWEST_TURN, _FASTEST_TURN, _TURN_GAIN_PER_STEP = 30, 150, 5


@dataclass(eq=False)
class Shell:
    position: Vector
    velocity: Vector

    def move(self) -> None:
        self.position += self.velocity * STEP

    @property
    def is_gone(self) -> bool:
        return not (0 <= self.position.x <= WIDTH and 0 <= self.position.y <= HEIGHT)


class Gun:
    def __init__(self) -> None:
        self.angle = 90.0
        self.reloading = 0  # Steps until it can fire again.
        self._direction = 0
        self._turn_speed = _SLOWEST_TURN

    @property
    def muzzle(self) -> Vector:
        return PIVOT + Vector.polar(BARREL_LENGTH, self.angle)

    def steer(self, direction: int) -> None:
        """From now on turn left (-1), right (1) or not at all (0)."""
        if direction != self._direction:
            self._direction = direction
            self._turn_speed = _SLOWEST_TURN

    def step(self) -> None:
        turn = self._direction * self._turn_speed * STEP
        self.angle = clamp(self.angle - turn, MIN_ANGLE, MAX_ANGLE)
        self._turn_speed = min(self._turn_speed + _TURN_GAIN_PER_STEP, _FASTEST_TURN)
        self.reloading = max(0, self.reloading - 1)

    def fire(self) -> Shell | None:
        if self.reloading:
            return None
        self.reloading = RELOAD_STEPS
        return Shell(self.muzzle, Vector.polar(SHELL_SPEED, self.angle))
