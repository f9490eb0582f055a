"""Points and hit shapes. As on a canvas, x grows to the right and y downwards."""

import math
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Vector:
    x: float
    y: float

    @classmethod
    def polar(cls, length: float, degrees: float) -> "Vector":
        """0° points right, 90° up and 180° left."""
        radians = math.radians(degrees)
        return cls(length * math.cos(radians), -length * math.sin(radians))

    def __add__(self, other: "Vector") -> "Vector":
        return Vector(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "Vector") -> "Vector":
        return Vector(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> "Vector":
        return Vector(self.x * factor, self.y * factor)

    @property
    def length(self) -> float:
        return math.hypot(self.x, self.y)

    @property
    def degrees(self) -> float:
        return math.degrees(math.atan2(-self.y, self.x))


@dataclass(frozen=True, slots=True)
class Ellipse:
    """A hit shape. With equal radii it is a circle."""

    centre: Vector
    radius_x: float
    radius_y: float

    def covers(self, point: Vector) -> bool:
        return math.hypot(*self._squeezed(point)) <= 1

    def entry(self, start: Vector, end: Vector) -> float | None:
        """How far from `start` (0) to `end` (1) a moving point first touches it, if it does.

        Testing the whole path, not only its end, keeps fast things from passing through.
        """
        (x, y), (end_x, end_y) = self._squeezed(start), self._squeezed(end)
        dx, dy = end_x - x, end_y - y
        # (x + t * dx)² + (y + t * dy)² = 1 is a quadratic equation in t.
        a, half_b, c = dx * dx + dy * dy, x * dx + y * dy, x * x + y * y - 1
        if c <= 0:
            return 0.0
        discriminant = half_b * half_b - a * c
        if half_b >= 0 or discriminant < 0:
            return None
        fraction = (-half_b - math.sqrt(discriminant)) / a
        return fraction if fraction <= 1 else None

    def _squeezed(self, point: Vector) -> tuple[float, float]:
        """The point in coordinates in which this ellipse is the unit circle."""
        centre = self.centre
        return (point.x - centre.x) / self.radius_x, (point.y - centre.y) / self.radius_y


def clamp(value: float, lowest: float, highest: float) -> float:
    return max(lowest, min(value, highest))
