"""Ducks and their kinds."""

from duckdefense.model.sprite import Sprite

from common.model.arcade import WIDTH
from common.model.geometry import Ellipse, Vector

# Kind: clicks to shoot it down, speed, half of its length.
KINDS = {
    "yellow": (1, 170, 30),
    "red": (5, 110, 38),
    "purple": (10, 70, 46),
    "pink": (20, 40, 56),
}


class Duck(Sprite):
    def __init__(self, kind, height, rightwards):
        self.kind = kind
        self.clicks_left, speed, self._half = KINDS[kind]
        self.prize = 25 * self.clicks_left
        x = -self._half if rightwards else WIDTH + self._half
        super().__init__(Vector(x, height), speed if rightwards else -speed)

    def outline(self):
        return Ellipse(self.position, self._half, self._half * 0.7)
