"""What F3 shows: the very shapes and lines that the model tests against."""

from cannon.model.dragon.game import LEFT_TOWER, RIGHT_TOWER, SEA_Y, TOWN_Y, Game
from cannon.model.dragon.knight import SHIELD_REACH, SHIELD_Y
from cannon.view.dragon import text
from common.model.arcade import WIDTH
from common.model.geometry import Vector
from common.view.engine.inspector import Inspection


def inspect(game: Game) -> Inspection:
    """To the model a ball is a point: its radius is added to whatever it can hit."""
    knight, dragon = game.knight, game.dragon
    shield, half = Vector(knight.x, SHIELD_Y), Vector(SHIELD_REACH, 0)
    return Inspection(
        shapes=dragon.shapes(),
        velocities=[
            (dragon.position, Vector(dragon.velocity, 0)),
            (shield, Vector(knight.velocity, 0)),
            *((ball.position, ball.velocity) for ball in game.balls()),
        ],
        counters=[
            (text.DRAGON_SPEED, round(game.temper.speed)),
            (text.FALL_SECONDS, f"{game.temper.fall:.2f}"),
            (text.NEXT_BALL, f"{game.seconds_to_spit:.2f}"),
        ],
        lines=[
            (shield - half, shield + half),
            (Vector(0, SEA_Y), Vector(WIDTH, SEA_Y)),
            (Vector(LEFT_TOWER, TOWN_Y), Vector(RIGHT_TOWER, TOWN_Y)),
            *((Vector(x, SHIELD_Y), Vector(x, TOWN_Y)) for x in (LEFT_TOWER, RIGHT_TOWER)),
        ],
    )
