from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from duckdefense.model.duck import BREEDS
from duckdefense.model.levels import HARD, LEVELS, NORMAL
from duckdefense.model.towers.effects import WaveAnnounced, WaveStarted
from duckdefense.model.towers.game import TowerGame
from duckdefense.model.towers.waves import Wave, wave_at
from tests.duckdefense.games import arrivals, run
from tests.duckdefense.towers import recorded


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_each_wave_brings_just_the_ducks_announced_and_none_in_its_break(level):
    game = TowerGame(level, Random(1))
    for number in range(1, 23):
        announced = Counter(game.wave.waiting)
        assert (game.wave.number, game.seconds_to_wave) == (number, 9)
        came = arrivals(game, 25)
        assert Counter(duck.breed for _, duck in came) == announced
        assert came[0][0] > game.seconds - 16


def test_the_announcement_and_the_start_of_a_wave_are_recorded():
    game = TowerGame(NORMAL, Random(1))
    assert [each.step for each in recorded(game, WaveAnnounced)] == [0]
    run(game, 10)
    assert [each.step for each in recorded(game, WaveStarted)] == [9 * 60]
    arrivals(game, 16)
    assert [each.step for each in recorded(game, WaveAnnounced)] == [25 * 60]


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_waves_never_get_weaker_and_always_get_faster(level):
    waves = [Wave(number, level, Random(1)) for number in range(1, 60)]
    for earlier, later in pairwise(waves):
        clicks = [sum(breed.clicks for breed in wave.waiting) for wave in (earlier, later)]
        assert clicks[0] <= clicks[1]
        assert earlier.haste < later.haste
    assert [len(set(wave.waiting)) for wave in waves[:5]] == [2, 2, 3, 3, len(BREEDS)]


def test_a_seed_changes_the_order_of_a_wave_but_not_its_strength():
    first, second = (Wave(6, HARD, Random(seed)).waiting for seed in (1, 2))
    assert first != second
    assert Counter(first) == Counter(second)


def test_a_new_wave_is_announced_every_25_seconds():
    assert [wave_at(seconds) for seconds in (0, 24.9, 25, 260)] == [1, 1, 2, 11]
