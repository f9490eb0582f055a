"""Helicopters and paratroopers."""

from common.model.arcade import STEP, WIDTH
from common.model.geometry import Ellipse, Vector

MARGIN = 55


class Enemy:
    def __init__(self, position, velocity):
        self.position = position
        self.velocity = velocity

    def shape(self):
        return Ellipse(self.position, *self.RADII)

    def move(self):
        self.position += self.velocity * STEP


class Paratrooper(Enemy):
    RADII = (17, 24)
    PRICE = 2

    def __init__(self, position):
        super().__init__(position, Vector(0, 36))

    def feet(self):
        return self.position + Vector(0, self.RADII[1])


class Helicopter(Enemy):
    RADII = (50, 20)
    PRICE = 5

    def __init__(self, random):
        if random.random() < 0.5:
            super().__init__(Vector(-MARGIN, 70), Vector(85, 0))
        else:
            super().__init__(Vector(WIDTH + MARGIN, 130), Vector(-85, 0))
        self._drop_points = [random.uniform(30, WIDTH - 30) for _ in range(random.randint(1, 2))]

    def drop(self):
        """Return a paratrooper when passing over one of the chosen points."""
        for x in self._drop_points:
            if abs(x - self.position.x) < 2:
                self._drop_points.remove(x)
                return Paratrooper(self.position + Vector(0, 30))
        return None

    def is_gone(self):
        return not -MARGIN <= self.position.x <= WIDTH + MARGIN
