"""The gun and its shells."""

from dataclasses import dataclass

from common.model.arcade import HEIGHT, STEP, WIDTH
from common.model.geometry import Ellipse, Vector, clamp

GROUND = 600
PIVOT = Vector(WIDTH / 2, GROUND - 25)
BODY = Ellipse(Vector(WIDTH / 2, GROUND), 38, 38)
BARREL = 62
TURN_SPEED = 30  # degrees a second
SHELL_SPEED = 560
RELOAD_SECONDS = 0.6


@dataclass(eq=False)
class Shell:
    position: Vector
    velocity: Vector

    def is_on_field(self):
        return 0 <= self.position.x <= WIDTH and 0 <= self.position.y <= HEIGHT


class Gun:
    def __init__(self):
        self.angle = 90
        self.turning = 0
        self._cooldown = 0

    def muzzle(self):
        return PIVOT + Vector.polar(BARREL, self.angle)

    def update(self):
        self.angle = clamp(self.angle - self.turning * TURN_SPEED * STEP, 15, 165)
        self._cooldown -= STEP

    def shoot(self):
        """Return a new shell, or None while reloading."""
        if self._cooldown > 0:
            return None
        self._cooldown = RELOAD_SECONDS
        return Shell(self.muzzle(), Vector.polar(SHELL_SPEED, self.angle))
