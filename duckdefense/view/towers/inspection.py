"""What F3 shows: the classic game's shapes, and the sites, each tower's reach and its shots."""

from common.model.geometry import Ellipse
from common.view.engine.inspector import Inspection
from duckdefense.model.towers.game import TowerGame
from duckdefense.view import inspection as classic
from duckdefense.view.towers import text


def inspect(game: TowerGame) -> Inspection:
    seen = classic.inspect(game)
    reaches = [Ellipse(each.position, each.grade.reach, each.grade.reach) for each in game.towers]
    return Inspection(
        shapes=[*seen.shapes, *reaches, *(site.shape for site in game.sites)],
        velocities=[*seen.velocities, *((shot.position, shot.velocity) for shot in game.shots)],
        counters=[
            *seen.counters,
            (text.WAITING, len(game.wave.waiting)),
            (text.SHOTS, len(game.shots)),
        ],
    )
