"""What F3 shows: the very shapes that the rules test."""

from cannon.model.cannon.game import Game
from cannon.model.cannon.gun import DOME, GROUND, MAX_ANGLE, MIN_ANGLE, PIVOT
from cannon.view.cannon import text
from common.model.arcade import WIDTH
from common.model.geometry import Vector
from common.view.engine.inspector import Inspection
from common.view.engine.text import ANGLE


def inspect(game: Game) -> Inspection:
    angles = MIN_ANGLE, game.gun.angle, MAX_ANGLE
    return Inspection(
        shapes=[DOME, *(shape for enemy in game.enemies for shape in enemy.shapes)],
        velocities=[
            *((enemy.position, enemy.velocity) for enemy in game.enemies),
            *((shell.position, shell.velocity) for shell in game.shells),
        ],
        counters=[
            (ANGLE, f"{game.gun.angle:.1f}°"),
            (text.RELOAD, game.gun.reloading),
            (text.ENEMIES, len(game.enemies)),
            (text.LANDED, f"{len(game.left.troopers)}, {len(game.right.troopers)}"),
        ],
        lines=[
            (Vector(0, GROUND), Vector(WIDTH, GROUND)),
            *((PIVOT, PIVOT + Vector.polar(WIDTH, angle)) for angle in angles),
        ],
    )
