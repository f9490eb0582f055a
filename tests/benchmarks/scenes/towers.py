"""The classic scene's hundred ducks under five full towers, with a shop and a banner open."""

from common.model.arcade import STEPS_PER_SECOND
from duckdefense.controller.towers.arcade import TOWERS as ARCADE
from duckdefense.controller.towers.bot import GOOD_PLAN
from duckdefense.model.levels import HARD
from duckdefense.model.towers.game import TowerGame
from duckdefense.model.towers.tower import Tower
from tests.benchmarks.scenes.duckdefense import DUCKS, with_a_full_sky
from tests.benchmarks.scenes.duckdefense import keep_busy as keep_the_sky_full

__all__ = ["ARCADE", "DUCKS", "busiest", "keep_busy"]


def busiest(random):
    game = TowerGame(HARD, random)
    game.steps = 300 * STEPS_PER_SECOND  # The break before wave 13.
    for number, kind in GOOD_PLAN:
        site = game.sites[number]
        site.tower = Tower(kind, len(kind.grades), site.foot)
    return with_a_full_sky(game)


def keep_busy(game):
    keep_the_sky_full(game)
    if not game.offers:
        game.open_shop(game.sites[2])
