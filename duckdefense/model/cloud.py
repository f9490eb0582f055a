"""The obstacle: a cloud that drifts in front of the ducks."""

from collections.abc import Sequence

from common.model.arcade import WIDTH
from common.model.geometry import Ellipse, Vector
from duckdefense.model.flyer import Flyer
from duckdefense.model.silhouettes import CLOUD_FORMS, CLOUD_REACH


class Cloud(Flyer):
    def __init__(self, form: int, position: Vector, speed: float) -> None:
        super().__init__(position, Vector(speed, 0))
        self.form = form

    @property
    def shapes(self) -> Sequence[Ellipse]:
        return CLOUD_FORMS[self.form]

    def move(self) -> None:
        """Once out of sight, it comes back from the other side."""
        super().move()
        x = (self.position.x + CLOUD_REACH) % (WIDTH + 2 * CLOUD_REACH) - CLOUD_REACH
        self.position = Vector(x, self.position.y)
