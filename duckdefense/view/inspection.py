"""What F3 shows: the very shapes that a shot is tested against."""

from dataclasses import replace

from common.view.engine.inspector import Inspection
from duckdefense.model.game import Game
from duckdefense.view import text


def inspect(game: Game) -> Inspection:
    flyers = [*game.ducks, *game.clouds]
    next_escape = min((duck.seconds_left for duck in game.ducks), default=None)
    return Inspection(
        shapes=[
            replace(shape, centre=flyer.position + shape.centre)
            for flyer in flyers
            for shape in flyer.shapes
        ],
        velocities=[(flyer.position, flyer.velocity) for flyer in flyers],
        counters=[
            (text.DUCKS, len(game.ducks)),
            (text.DUCKS_A_MINUTE, f"{game.ducks_a_minute:.1f}"),
            (text.NEXT_ESCAPE, "—" if next_escape is None else f"{next_escape:.1f}"),
        ],
    )
