"""The paratroopers who have landed on one side of the cannon."""

from cannon.model.cannon.gun import DOME
from common.model.arcade import STEP
from common.model.geometry import clamp

SQUAD_SIZE = 3
WALKING_SPEED = 95
FUSE_STEPS = 50

_SPACING = 20


class Squad:
    """They wait until there are three, walk up to the cannon and light a fuse."""

    def __init__(self, side: int) -> None:
        self.side = side  # -1 is left of the cannon, and 1 right.
        self.troopers: list[float] = []  # The x of each.
        self.fuse = FUSE_STEPS

    @property
    def has_gathered(self) -> bool:
        return len(self.troopers) >= SQUAD_SIZE

    def is_walking(self, number: int) -> bool:
        is_sapper = self.has_gathered and number < SQUAD_SIZE
        return is_sapper and self.troopers[number] != self._place(number)

    def join(self, x: float) -> None:
        self.troopers.append(x)
        if len(self.troopers) == SQUAD_SIZE:  # The nearest leads, so that nobody has to overtake.
            self.troopers.sort(key=lambda x: x * self.side)

    def step(self) -> None:
        walkers = [number for number in range(SQUAD_SIZE) if self.is_walking(number)]
        for number in walkers:
            x, stride = self.troopers[number], WALKING_SPEED * STEP
            self.troopers[number] = clamp(self._place(number), x - stride, x + stride)
        if self.has_gathered and not walkers:
            self.fuse -= 1

    def _place(self, number: int) -> float:
        """Where a trooper stands in the row beside the cannon."""
        return DOME.centre.x + self.side * (DOME.radius_x + _SPACING * (number + 1))
