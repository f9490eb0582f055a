"""Which ducks the snow has slowed, and for how much longer."""

from common.model.arcade import STEP
from common.model.geometry import Vector
from duckdefense.model.duck import Duck

_SLOWING = 0.5


class Frost:
    def __init__(self) -> None:
        self._seconds_left: dict[Duck, float] = {}

    def holds(self, duck: Duck) -> bool:
        return duck in self._seconds_left

    def chill(self, duck: Duck, seconds: float) -> None:
        """More snow keeps a duck slow for longer, but never stops it."""
        if not self.holds(duck):
            _change_speed(duck, _SLOWING)
        self._seconds_left[duck] = seconds

    def melt(self) -> None:
        """Called once a step."""
        for duck in list(self._seconds_left):
            self._seconds_left[duck] -= STEP
            if self._seconds_left[duck] <= 0:
                del self._seconds_left[duck]
                _change_speed(duck, 1 / _SLOWING)


def _change_speed(duck: Duck, factor: float) -> None:
    duck.velocity = Vector(duck.velocity.x * factor, duck.velocity.y)
