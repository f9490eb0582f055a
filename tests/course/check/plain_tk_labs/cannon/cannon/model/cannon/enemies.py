"""The enemies. Velocities are in units a step."""

from common.model.geometry import Ellipse, Vector


class Enemy:
    def __init__(self, position, velocity):
        self.position = position
        self.velocity = velocity

    def shape(self):
        return Ellipse(self.position, *self.radii)


class Helicopter(Enemy):
    radii = (40, 15)
    price = 5


class Paratrooper(Enemy):
    radii = (12, 18)
    price = 2

    def __init__(self, position):
        super().__init__(position, Vector(0, 1.1))
