"""The bogatyr, who runs along the town's wall with his shield over his head."""

from cannon.model.dragon.balls import BALL_RADIUS, ReflectedBall
from common.model.arcade import STEP, WIDTH
from common.model.geometry import Vector, clamp

WALL_LEFT, WALL_RIGHT = 90, WIDTH - 90  # He runs between two towers.
SHIELD_Y = 388  # The height of a ball's centre as it touches the shield.
SHIELD_RADIUS = 42
SHIELD_REACH = SHIELD_RADIUS + BALL_RADIUS  # A ball that grazes the rim is reflected too.
MAX_SLANT = 55  # In degrees from straight up, for a ball that meets the very rim.
TOP_SPEED = 480
SPEED_GAIN = 40  # At each step. He starts gently, so that a tap moves the shield only a little.


class Knight:
    def __init__(self) -> None:
        self.x = WIDTH / 2
        self.velocity = 0.0
        self.direction = 0  # Where he is told to run: -1 is left, 1 is right, 0 is nowhere.

    def move(self) -> None:
        """He gathers speed, but stops and turns at once."""
        speed = max(0, self.velocity * self.direction)
        self.velocity = self.direction * min(speed + SPEED_GAIN, TOP_SPEED)
        self.x = clamp(self.x + self.velocity * STEP, WALL_LEFT, WALL_RIGHT)

    def reflection(self, x: float) -> ReflectedBall | None:
        """What the shield makes of a ball that comes down at `x`; None if it is not there.

        The middle sends a ball straight up, and the nearer the rim, the more to that side.
        """
        offset = (x - self.x) / SHIELD_REACH
        if abs(offset) > 1:
            return None
        return ReflectedBall(Vector(x, SHIELD_Y), offset * MAX_SLANT)
