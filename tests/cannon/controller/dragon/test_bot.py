from itertools import groupby
from random import Random
from statistics import median

import pytest

from cannon.controller.dragon.bot import Bot
from cannon.model.dragon.game import Game
from cannon.model.dragon.ranking import penalty
from tests.benchmarks.balance_dragon import BlockingBot, RandomBot, measure


@pytest.fixture(scope="module")
def figures():
    return {bot: measure(bot, games=25) for bot in (Bot, BlockingBot, RandomBot)}


def test_the_aiming_bot_wins_most_games_but_not_all(figures):
    assert 0.6 < figures[Bot].win_rate < 1


def test_aiming_with_the_shield_pays(figures):
    aiming, blocking = figures[Bot], figures[BlockingBot]
    assert aiming.hit_rate > 2.5 * blocking.hit_rate
    assert aiming.win_rate > blocking.win_rate + 0.3
    assert median(map(penalty, aiming.wins)) < median(map(penalty, blocking.wins)) / 2


def test_pressing_at_random_does_not_win(figures):
    assert figures[RandomBot].win_rate < 0.1
    assert figures[RandomBot].block_rate < figures[BlockingBot].block_rate / 3


def test_the_bot_only_runs_and_needs_time_between_two_presses():
    game, directions = Game(Random(2)), []
    bot = Bot(game, Random(2))
    while game.ending is None:
        bot.step()
        directions.append(game.knight.direction)
        game.step()
    spells = [(direction, len(list(steps))) for direction, steps in groupby(directions)][:-1]
    assert {direction for direction, _ in spells[0::2]} == {0}
    assert min(steps for _, steps in spells[0::2]) >= 12
    assert min(steps for _, steps in spells[1::2]) >= 3

    replay = Game(Random(2))  # The same keys give the same game, so the bot did nothing else.
    for direction in directions:
        replay.run(direction)
        replay.step()
    assert (replay.ending, replay.fires) == (game.ending, game.fires)
