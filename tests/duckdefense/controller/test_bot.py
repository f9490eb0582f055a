import statistics
from itertools import pairwise
from random import Random

import pytest

from common.model.arcade import STEPS_PER_SECOND
from duckdefense.controller.bot import Bot
from duckdefense.model.duck import BREEDS, PINK
from duckdefense.model.effects import Hit, Missed
from duckdefense.model.levels import LEVELS, rank
from tests.benchmarks.balance_duckdefense import TARGET_SECONDS, play, seconds_to_spare
from tests.duckdefense.games import add_duck, empty_sky


@pytest.fixture(scope="module")
def scores():
    return {name: [play(level, seed) for seed in range(3)] for name, level in LEVELS.items()}


def test_the_bot_reacts_late_clicks_five_times_a_second_and_sometimes_misses():
    game = empty_sky()
    bot, start, shots = Bot(game, Random(1)), game.steps, {}
    add_duck(game, PINK._replace(clicks=1000, speed=1))
    for _ in range(20 * STEPS_PER_SECOND):
        bot.step()
        shots |= {effect.step: type(effect) for effect in game.effects}
        game.step()
    assert min(shots) - start >= STEPS_PER_SECOND / 4
    assert min(later - earlier for earlier, later in pairwise(shots)) == STEPS_PER_SECOND / 5
    assert set(shots.values()) == {Hit, Missed}


def test_the_bot_lasts_about_as_long_as_each_level_intends(scores):
    for name, target in TARGET_SECONDS.items():
        median = statistics.median(score.seconds for score in scores[name])
        assert median == pytest.approx(target, rel=0.2)


def test_playing_easy_is_not_the_way_to_top_the_ranking(scores):
    easy, normal, hard = (statistics.median(map(rank, games)) for games in scores.values())
    assert easy < normal < hard


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_every_duck_can_be_shot_down_in_time_when_alone(level):
    assert all(seconds_to_spare(level, breed, seed) > 0 for breed in BREEDS for seed in range(5))
