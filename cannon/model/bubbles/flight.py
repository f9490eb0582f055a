"""Where a blown bubble flies, and in which cell it settles.

The whole route is found at once, as straight segments from wall to wall. So a shot cannot jump
over a bubble between two steps, and the aiming line shows exactly what the shot will do.
"""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from cannon.model.bubbles.cluster import Cluster
from cannon.model.bubbles.grid import (
    DIAMETER,
    LEFT_WALL,
    RADIUS,
    RIGHT_WALL,
    ROW_HEIGHT,
    Cell,
    whole_row,
)
from cannon.model.bubbles.layout import Colour
from cannon.model.bubbles.tube import PIVOT
from common.model.geometry import Ellipse, Vector

SPEED = 960
# Bubbles are soft, and touch when their centres are this near. At a whole diameter, no shot
# would get through a gap that is one bubble wide.
REACH = 0.8 * DIAMETER
LEFTMOST, RIGHTMOST = LEFT_WALL + RADIUS, RIGHT_WALL - RADIUS  # For a shot's centre.


class Route(NamedTuple):
    corners: list[Vector]  # The tube, each bounce, and the place of the touch.
    cell: Cell

    @property
    def length(self) -> float:
        return sum((end - start).length for start, end in pairwise(self.corners))

    def point_at(self, distance: float) -> Vector:
        for start, end in pairwise(self.corners):
            segment = end - start
            if distance < segment.length:
                return start + segment * (distance / segment.length)
            distance -= segment.length
        return self.corners[-1]


@dataclass
class Shot:
    colour: Colour
    route: Route
    flown: float = 0

    @property
    def position(self) -> Vector:
        return self.route.point_at(self.flown)

    @property
    def heading(self) -> Vector:
        """Where the next unit of its route takes it."""
        return self.route.point_at(self.flown + 1) - self.position


def find_route(cluster: Cluster, angle: float) -> Route:
    corners, heading = [PIVOT], Vector.polar(1, angle)
    while True:
        start = corners[-1]
        to_ceiling = (cluster.ceiling + RADIUS - start.y) / heading.y
        wall = RIGHTMOST if heading.x > 0 else LEFTMOST
        to_wall = (wall - start.x) / heading.x if heading.x else math.inf
        end = start + heading * min(to_wall, to_ceiling)
        if touch := _first_touch(cluster, start, end):
            point, touched = touch
            return Route([*corners, point], _nearest_free(cluster, point, touched.neighbours()))
        corners.append(end)
        if to_ceiling <= to_wall:
            return Route(corners, _nearest_free(cluster, end, whole_row(0)))
        heading = Vector(-heading.x, heading.y)


def touch_zone(cluster: Cluster, cell: Cell) -> Ellipse:
    """A shot whose centre enters this circle has touched the bubble in the cell."""
    return Ellipse(cluster.centre(cell), REACH, REACH)


def _first_touch(cluster: Cluster, start: Vector, end: Vector) -> tuple[Vector, Cell] | None:
    touches = []
    for cell in _near_line(cluster, start, end):
        if (fraction := touch_zone(cluster, cell).entry(start, end)) is not None:
            touches.append((fraction, cell))
    if not touches:
        return None
    fraction, cell = min(touches)
    return start + (end - start) * fraction, cell


def _near_line(cluster: Cluster, start: Vector, end: Vector) -> list[Cell]:
    """Leave out the many bubbles that are far from the line, since testing each one is slow."""
    segment = end - start
    x, depth, limit = start.x, start.y - cluster.ceiling, REACH * segment.length
    highest_row = (end.y - REACH - RADIUS - cluster.ceiling) / ROW_HEIGHT
    # A cross product with the segment is the distance from its line, times its length.
    return [
        cell
        for cell in cluster.bubbles
        if cell.row >= highest_row
        and abs((cell.x - x) * segment.y - (cell.depth - depth) * segment.x) <= limit
    ]


def _nearest_free(cluster: Cluster, point: Vector, cells: list[Cell]) -> Cell:
    free = [cell for cell in cells if cell not in cluster.bubbles]
    return min(free, key=lambda cell: (cluster.centre(cell) - point).length)
