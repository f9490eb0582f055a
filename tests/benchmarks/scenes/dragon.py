"""Dragon over the City at its busiest: nine fires, a furious dragon, and every ball reflected."""

from cannon.controller.dragon.arcade import ARCADE
from cannon.model.dragon.game import HITS_TO_DESTROY_TOWN
from cannon.model.dragon.knight import SHIELD_Y
from cannon.model.dragon.scenarios import tenth_hit
from cannon.model.dragon.temper import SECONDS_TO_FURY
from common.model.arcade import STEPS_PER_SECOND

__all__ = ["ARCADE", "busiest", "keep_busy"]


def busiest(random):
    game = tenth_hit(random)
    game.steps = SECONDS_TO_FURY * STEPS_PER_SECOND
    game.falling.clear()
    game.seconds_to_spit = 0
    return game


def keep_busy(game):
    """Keep the shield under each ball, so that the aiming dots show, and let nobody win."""
    del game.fires[HITS_TO_DESTROY_TOWN - 1 :]
    game.dragon.hits = 0
    for ball in game.incoming()[:1]:
        game.knight.x += (ball.x_at(SHIELD_Y) - 15 - game.knight.x) / 8
