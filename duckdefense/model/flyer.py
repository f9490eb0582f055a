"""What ducks and clouds have in common: they move, and a click may land on them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from common.model.arcade import STEP
from common.model.geometry import Ellipse, Vector


class Flyer(ABC):
    def __init__(self, position: Vector, velocity: Vector) -> None:
        self.position = position
        self.velocity = velocity  # In units a second.

    @property
    @abstractmethod
    def shapes(self) -> Sequence[Ellipse]:
        """Its silhouette at this moment, with its position as the point (0, 0)."""

    def covers(self, point: Vector) -> bool:
        offset = point - self.position
        return any(shape.covers(offset) for shape in self.shapes)

    def move(self) -> None:
        self.position += self.velocity * STEP
