from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from cannon.model.cannon.enemies import Bomber, Helicopter
from cannon.model.cannon.game import Game
from cannon.model.cannon.waves import Wave, Waves
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector


def arrivals(first, seconds=20, seed=1):
    waves = Waves(Random(seed), first)
    return [aircraft for _ in range(seconds * 60 - 1) for aircraft in waves.step()]


def of_kind(kind, aircraft):
    return [each for each in aircraft if isinstance(each, kind)]


def test_a_new_wave_begins_every_twenty_seconds():
    waves = Game(Random(1)).waves
    for _ in range(20 * 60 - 1):
        waves.step()
    assert (waves.current.number, round(waves.seconds_into_wave)) == (1, 20)
    waves.step()
    assert (waves.current.number, waves.seconds_into_wave) == (2, 0)


def test_the_first_helicopter_comes_at_once():
    assert of_kind(Helicopter, Waves(Random(1), 1).step())


def test_every_wave_is_harder_than_the_last():
    for earlier, later in pairwise(map(Wave, range(1, 100))):
        assert 0 < later.helicopter_gap < earlier.helicopter_gap
        assert 0 < later.bomber_gap < earlier.bomber_gap
        for growing in ("most_troopers", "aircraft_speed", "parachute_speed", "bomb_speed"):
            assert getattr(later, growing) >= getattr(earlier, growing)


@pytest.mark.parametrize("speed", ["aircraft_speed", "parachute_speed", "bomb_speed"])
def test_speeds_grow_at_first_and_then_level_off(speed):
    first, fifth, late, later = (getattr(Wave(number), speed) for number in (1, 5, 20, 1000))
    assert first < fifth < late == later


def test_later_waves_send_more_and_faster_helicopters_with_more_paratroopers():
    first, tenth = (of_kind(Helicopter, arrivals(wave)) for wave in (1, 10))
    assert len(tenth) >= 2 * len(first) > 0
    assert abs(tenth[0].velocity.x) > abs(first[0].velocity.x)
    assert {len(each._drops) for each in first} == {1, 2}
    assert {len(each._drops) for each in tenth} == {1, 2, 3, 4}


def test_bombers_join_in_the_third_wave():
    assert not of_kind(Bomber, arrivals(1, seconds=44))
    assert len(of_kind(Bomber, arrivals(1, seconds=46))) == 1


def test_aircraft_come_as_often_as_their_wave_says():
    samples = [arrivals(19, seed=seed) for seed in range(5)]
    helicopters = mean(len(of_kind(Helicopter, each)) for each in samples)
    bombers = mean(len(of_kind(Bomber, each)) for each in samples)
    assert helicopters == pytest.approx(20 / Wave(19).helicopter_gap, abs=1)
    assert bombers == pytest.approx(20 / Wave(19).bomber_gap, abs=1)


@pytest.mark.parametrize("kind", [Helicopter, Bomber])
def test_aircraft_enter_high_and_unseen_from_both_sides_and_drop_in_sight(kind):
    aircraft = of_kind(kind, arrivals(20, seconds=60))
    assert {(each.position.x, each.facing) for each in aircraft} == {(-70, 1), (WIDTH + 70, -1)}
    assert all(0 < each.position.y < HEIGHT / 3 for each in aircraft)
    assert all(each.velocity == Vector(180 * each.facing, 0) for each in aircraft)
    assert all(40 <= x <= WIDTH - 40 for each in aircraft for x in each._drops)


def test_a_bomber_drops_one_bomb_before_it_passes_the_cannon():
    for bomber in of_kind(Bomber, arrivals(20, seconds=60)):
        [x] = bomber._drops
        assert (WIDTH / 2 - x) * bomber.facing >= 120
