"""Plasma on its way down and on its way back."""

from common.model.geometry import Vector

FALL = 150
RISE = 700
GRAVITY = 550


class FallingBall:
    def __init__(self, position):
        self.position = position
        self.vx, self.vy = 0, FALL

    def move(self):
        self.position += Vector(self.vx / 60, self.vy / 60)


class ReflectedBall:
    def __init__(self, position, vx):
        self.position = position
        self.vx, self.vy = vx, -RISE

    def move(self):
        self.vy += GRAVITY / 60
        self.position += Vector(self.vx / 60, self.vy / 60)
