"""The rules of Bubbles."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from cannon.model.bubbles.cluster import SMALLEST_GROUP, Bubble, Cluster
from cannon.model.bubbles.flight import SPEED, Route, Shot, find_route
from cannon.model.bubbles.grid import FLOOR, ROW_HEIGHT, Cell
from cannon.model.bubbles.layout import Colour, Layout, random_layout
from cannon.model.bubbles.tube import Tube
from common.model.arcade import STEP, ArcadeModel
from common.model.geometry import Vector
from common.model.scores import Ranking, Score

FIRST_CEILING = 40
CEILING_SPEED = 1.8  # Units a second.
_DANGER_GAP = 2 * ROW_HEIGHT

RANKING = Ranking(key=lambda score: (-score.points, score.seconds), length=10)


class Ending(Enum):
    CLEARED = auto()
    FLOOR_TOUCHED = auto()


class Landing(NamedTuple):
    """The effect of one shot."""

    step: int
    position: Vector
    popped: list[Bubble]
    dropped: list[Bubble]

    @property
    def points(self) -> int:
        return len(self.popped) + len(self.dropped)


class Game(ArcadeModel[Landing]):
    def __init__(self, random: Random, layout: Layout | None = None) -> None:
        super().__init__(random)
        self.layout = layout or random_layout(random)
        self.cluster = Cluster(self.layout.bubbles, FIRST_CEILING)
        self.tube = Tube()
        self.shot: Shot | None = None
        self.loaded = self._random_colour()
        self.next = self._random_colour()
        self.points = 0

    @property
    def gap(self) -> float:
        """Between the lowest bubble and the floor."""
        return FLOOR - self.cluster.bottom

    @property
    def in_danger(self) -> bool:
        return bool(self.cluster.bubbles) and self.gap < _DANGER_GAP

    def aim(self) -> Route:
        return find_route(self.cluster, self.tube.angle)

    def blow(self) -> None:
        """Send the loaded bubble off, unless the last one is still flying."""
        if self.shot is None and self.ending is None:
            self.shot = Shot(self.loaded, self.aim())
            self.loaded, self.next = self.next, self._random_colour()

    def result(self) -> Score | None:
        if self.ending is not Ending.CLEARED:
            return None
        return Score(self.seconds, self.points, level=self.layout.name)

    def _advance(self) -> None:
        self.cluster.ceiling += CEILING_SPEED * STEP
        if self.shot is not None:
            self._fly(self.shot)
        if not self.cluster.bubbles:
            self.ending = Ending.CLEARED
        elif self.gap <= 0:
            self.ending = Ending.FLOOR_TOUCHED

    def _fly(self, shot: Shot) -> None:
        shot.flown += SPEED * STEP
        if shot.flown >= shot.route.length:
            self.shot = None
            self._settle(shot.route.cell, shot.colour)
            self._replace_vanished_colours()

    def _settle(self, cell: Cell, colour: Colour) -> None:
        """Three or more of one colour pop, and whatever hung only from them falls."""
        cluster = self.cluster
        cluster.bubbles[cell] = colour
        group = cluster.group(cell, colour)
        popped, dropped = [], []
        if len(group) >= SMALLEST_GROUP:
            dropped = cluster.take(cluster.left_loose(group))
            popped = cluster.take(group)
        landing = Landing(self.steps, cluster.centre(cell), popped, dropped)
        self.points += landing.points
        self.effects.append(landing)

    def _replace_vanished_colours(self) -> None:
        if hanging := self.cluster.colours():
            if self.loaded not in hanging:
                self.loaded = self._random_colour()
            if self.next not in hanging:
                self.next = self._random_colour()

    def _random_colour(self) -> Colour:
        return self.random.choice(self.cluster.colours())
