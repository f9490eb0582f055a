from random import Random
from statistics import mean

import pytest

from cannon.model.dragon.balls import FallingBall
from cannon.model.dragon.dragon import Dragon
from cannon.model.dragon.knight import SHIELD_Y
from cannon.model.dragon.targeting import choose_place, reachable
from common.model.geometry import Vector


def ball_due(x, seconds):
    return FallingBall(Vector(x, SHIELD_Y - 100 * seconds), Vector(0, 100))


def places(x, velocity=0, stretch=(0, 960)):
    dragon, random = Dragon(x, 1 if velocity >= 0 else -1), Random(1)
    dragon.velocity = velocity
    return [choose_place(random, dragon, 1, stretch) for _ in range(2000)]


def test_the_reach_is_counted_from_the_knight():
    assert reachable(500, [], fall=0.85) == pytest.approx((260, 740))


def test_while_balls_are_falling_the_reach_is_counted_from_the_last_of_them():
    incoming = [ball_due(700, 0.1), ball_due(300, 1), ball_due(400, 2)]
    assert reachable(800, incoming, fall=2.85) == pytest.approx((160, 640))


def test_the_dragon_spits_near_his_mouth_but_never_out_of_reach():
    near = places(422)  # His mouth is at 480.
    assert (min(near), max(near)) == pytest.approx((320, 640), abs=0.9)
    assert set(places(422, stretch=(100, 200))) == {200}


def test_near_a_tower_there_is_room_to_use_either_side_of_the_shield():
    assert min(places(200, velocity=1) + places(300, velocity=-1)) >= 142
    assert 817 < max(places(780)) <= 818


@pytest.mark.parametrize("velocity", [-150, 150])
def test_he_prefers_the_place_that_he_is_flying_away_from(velocity):
    mouth = 480 + (58 if velocity > 0 else -58)
    behind = mean(places(480, velocity)) - mouth
    assert behind == pytest.approx(-80 if velocity > 0 else 80, abs=6)
