"""Clouds, which drift to and fro."""

from duckdefense.model.sprite import Sprite

from common.model.geometry import Ellipse


class Cloud(Sprite):
    def outline(self):
        return Ellipse(self.position, 75, 50)

    def fly(self):
        super().fly()
        if self.is_gone():
            self.speed = -self.speed
