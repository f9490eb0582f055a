from common.model.geometry import Ellipse
from duckdefense.model.flyer import Flyer


class Duck(Flyer):
    def __init__(self, position, speed, clicks):
        super().__init__(position, speed)
        self.clicks = self.clicks_left = clicks

    def shape(self):
        return Ellipse(self.position, 34, 22)
