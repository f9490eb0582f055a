"""A small sample of what tests/benchmarks/balance_cannon.py measures."""

from random import Random

import pytest

from cannon.controller.cannon.bot import _REACTION_STEPS, Bot
from cannon.model.cannon import scenarios
from cannon.model.cannon.enemies import Bomb
from common.model.geometry import Vector
from tests.benchmarks.balance_cannon import PLAYERS, play
from tests.cannon.model.cannon.staging import calm


def seconds(player, games):
    return [play(PLAYERS[player], seed).seconds for seed in range(games)]


def test_a_bot_that_aims_lasts_two_to_five_minutes():
    assert all(120 <= each <= 300 for each in seconds("aims", 3))


def test_a_bot_that_presses_at_random_lasts_far_less():
    assert max(seconds("presses at random", 5)) < 80


@pytest.mark.parametrize("player", [name for name in PLAYERS if name.startswith("holds Space")])
def test_a_held_space_does_not_win_by_itself(player):
    assert max(seconds(player, 3)) < 100


def test_the_bot_needs_time_to_react():
    game = calm(Bomb(Vector(200, 60), 100))
    bot = Bot(game, Random(1))
    while game.gun.angle == 90 and game.ending is None:
        bot.step()
        game.step()
    assert game.steps == _REACTION_STEPS + 1


@pytest.mark.parametrize(
    "scenario", [scenarios.direct_landing, scenarios.third_paratrooper, scenarios.bomb]
)
def test_every_scenario_can_be_survived(scenario):
    game = scenario(Random(1))
    bot = Bot(game, Random(1))
    for _ in range(12 * 60):
        bot.step()
        game.step()
    assert game.ending is None
