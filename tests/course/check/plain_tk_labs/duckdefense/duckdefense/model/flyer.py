"""What ducks and clouds have in common."""

from abc import ABC, abstractmethod

from common.model.arcade import STEP, WIDTH
from common.model.geometry import Vector


class Flyer(ABC):
    def __init__(self, position, speed):
        self.position = position
        self.speed = speed

    @abstractmethod
    def shape(self): ...

    def move(self):
        self.position += Vector(self.speed * STEP, 0)

    def gone(self):
        half = self.shape().radius_x
        return self.position.x > WIDTH + half if self.speed > 0 else self.position.x < -half
