"""What F3 shows: the circles, walls and route that the rules use."""

from itertools import pairwise

from cannon.model.bubbles.flight import LEFTMOST, RIGHTMOST, SPEED, touch_zone
from cannon.model.bubbles.game import Game
from cannon.model.bubbles.grid import FLOOR, LEFT_WALL, RADIUS, RIGHT_WALL
from cannon.view.bubbles import text
from common.model.geometry import Vector
from common.view.engine.inspector import Inspection
from common.view.engine.text import ANGLE


def inspect(game: Game) -> Inspection:
    """A shot is tested as a point, so the limits are drawn where its centre meets them."""
    cluster, shot = game.cluster, game.shot
    route = shot.route if shot else game.aim()
    top = cluster.ceiling + RADIUS
    limits = [(LEFTMOST, FLOOR), (LEFTMOST, top), (RIGHTMOST, top), (RIGHTMOST, FLOOR)]
    floor = Vector(LEFT_WALL, FLOOR), Vector(RIGHT_WALL, FLOOR)
    return Inspection(
        shapes=[touch_zone(cluster, cell) for cell in cluster.bubbles],
        velocities=[(shot.position, shot.heading * SPEED)] if shot else [],
        counters=[
            (ANGLE, f"{game.tube.angle:.1f}°"),
            (text.TARGET, f"{route.cell.row}, {route.cell.column}"),
            (text.HANGING, len(cluster.bubbles)),
            (text.GAP, f"{game.gap:.1f}"),
        ],
        lines=[floor, *pairwise(Vector(*point) for point in limits), *pairwise(route.corners)],
    )
