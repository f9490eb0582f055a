from common.model.geometry import Ellipse
from duckdefense.model.flyer import Flyer


class Cloud(Flyer):
    def shape(self):
        return Ellipse(self.position, 85, 36)
