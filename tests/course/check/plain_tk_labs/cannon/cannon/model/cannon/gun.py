"""The gun and its shells."""

from common.model.geometry import Vector

PIVOT = Vector(480, 570)
GROUND = 600
DOME_RADIUS = 40


class Shell:
    def __init__(self, position, velocity):
        self.position = position
        self.velocity = velocity


class Gun:
    def __init__(self):
        self.angle = 90

    def turn(self, direction):
        self.angle = min(165, max(15, self.angle - 2 * direction))

    def muzzle(self):
        return PIVOT + Vector.polar(45, self.angle)

    def shell(self):
        return Shell(self.muzzle(), Vector.polar(9, self.angle))
