"""The bubbles that hang from the ceiling, and which of them a new one would pop."""

from collections.abc import Mapping
from typing import NamedTuple

from cannon.model.bubbles.grid import RADIUS, Cell, connected, cut_off
from cannon.model.bubbles.layout import Colour
from common.model.geometry import Vector

SMALLEST_GROUP = 3


class Bubble(NamedTuple):
    position: Vector
    colour: Colour


class Cluster:
    """The cells come down with the ceiling, so no bubble ever changes its cell."""

    def __init__(self, bubbles: Mapping[Cell, Colour], ceiling: float) -> None:
        self.bubbles = dict(bubbles)
        self.ceiling = ceiling

    @property
    def bottom(self) -> float:
        """The y of the lowest bubble's underside."""
        if not self.bubbles:
            return self.ceiling
        return self.centre(max(self.bubbles)).y + RADIUS  # Cells compare by row first.

    def centre(self, cell: Cell) -> Vector:
        return Vector(cell.x, self.ceiling + cell.depth)

    def colours(self) -> list[Colour]:
        """In a fixed order: that of a set changes from run to run, which would spoil --seed."""
        hanging = set(self.bubbles.values())
        return [colour for colour in Colour if colour in hanging]

    def group(self, cell: Cell, colour: Colour) -> set[Cell]:
        """The cell, and the bubbles of this colour that a bubble in it joins."""
        same = {other for other in self.bubbles if self.bubbles[other] is colour}
        return connected([cell], same)

    def left_loose(self, gone: set[Cell]) -> set[Cell]:
        """The bubbles that hang from nothing once these are gone."""
        return cut_off(self.bubbles.keys() - gone)

    def take(self, cells: set[Cell]) -> list[Bubble]:
        return [Bubble(self.centre(cell), self.bubbles.pop(cell)) for cell in sorted(cells)]
