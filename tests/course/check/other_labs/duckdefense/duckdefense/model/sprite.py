"""What ducks and clouds have in common."""

from abc import ABC, abstractmethod

from common.model.arcade import STEP, WIDTH
from common.model.geometry import Vector


class Sprite(ABC):
    def __init__(self, position, speed):
        self.position = position
        self.speed = speed  # Negative when flying left.

    @abstractmethod
    def outline(self):
        """Return the ellipse that a shot can hit."""

    def fly(self):
        self.position += Vector(self.speed * STEP, 0)

    def is_gone(self):
        margin = self.outline().radius_x
        if self.speed > 0:
            return self.position.x > WIDTH + margin
        return self.position.x < -margin
