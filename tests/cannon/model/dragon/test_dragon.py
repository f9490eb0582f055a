from itertools import pairwise

import pytest

from cannon.model.dragon.dragon import Dragon
from cannon.model.dragon.temper import CALM, FURIOUS, temper_after
from common.model.geometry import Vector


def flight(dragon, speed, seconds):
    for _ in range(round(seconds * 60)):
        dragon.fly(speed)
        yield dragon.position


@pytest.mark.parametrize("speed", [CALM.speed, FURIOUS.speed])
def test_the_dragon_flies_to_and_fro_across_the_sky(speed):
    path = list(flight(Dragon(480, 1), speed, 20))
    xs, ys = [point.x for point in path], [point.y for point in path]
    assert 110 < min(xs) < 170
    assert 790 < max(xs) < 850
    assert (min(ys), max(ys)) == pytest.approx((128, 152), abs=0.1)
    assert all(abs(later - earlier) < 1.1 for earlier, later in pairwise(ys))
    strides = [later - earlier for earlier, later in pairwise(xs)]
    assert (min(strides), max(strides)) == pytest.approx((-speed / 60, speed / 60))
    assert all(abs(later - earlier) < 0.21 for earlier, later in pairwise(strides))


@pytest.mark.parametrize("heading", [-1, 1])
def test_his_mouth_is_always_on_the_side_that_he_moves_to(heading):
    dragon = Dragon(480, heading)
    assert dragon.facing == heading
    for position in flight(dragon, 200, 10):
        assert (dragon.mouth.x - position.x) * dragon.velocity >= 0


@pytest.mark.parametrize(("heading", "seconds"), [(1, 0.5), (1, 3), (-1, 3)])
def test_he_knows_roughly_where_he_will_be(heading, seconds):
    dragon = Dragon(480, heading)
    dragon.velocity = heading * 150
    foreseen = dragon.x_after(seconds)
    *_, reached = flight(dragon, 150, seconds)
    assert foreseen == pytest.approx(reached.x, abs=70 if seconds > 2 else 0.01)


@pytest.mark.parametrize("facing", [-1, 1])
@pytest.mark.parametrize(
    ("x", "y", "hurts"),
    [
        (0, 0, True), (-8, 33, True), (-8, 36, False),  # The body.
        (64, -27, True), (67, -27, False), (35, -64, True), (35, -67, False),  # The heads.
        (-74, 0, True), (-77, 0, False),  # The tail.
        (-30, -50, False),  # A wing.
    ],
)  # fmt: skip
def test_his_heads_body_and_tail_can_be_hit_but_not_his_wings(facing, x, y, hurts):
    dragon = Dragon(480, facing)
    point = dragon.position + Vector(x * facing, y)
    assert dragon.is_in_the_way(point, point) is hurts


def test_his_rage_grows_slowly_at_first_and_stops_at_fury():
    assert temper_after(0) == CALM
    assert temper_after(27.5).speed == pytest.approx(CALM.speed * 0.75 + FURIOUS.speed * 0.25)
    assert temper_after(55) == temper_after(500) == pytest.approx(FURIOUS)
