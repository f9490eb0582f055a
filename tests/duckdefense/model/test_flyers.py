from itertools import groupby, pairwise

import pytest

from common.model.arcade import STEPS_PER_SECOND, WIDTH
from common.model.geometry import Vector
from duckdefense.model.cloud import Cloud
from duckdefense.model.duck import BREEDS, LEFT, RIGHT, Duck
from duckdefense.model.flyer import Flyer
from duckdefense.model.silhouettes import CLOUD_FORMS, WING_LIFTS


def part_in_sight(flyer):
    """The width of it that is within the field, or less than 0."""
    left = flyer.position.x + min(shape.centre.x - shape.radius_x for shape in flyer.shapes)
    right = flyer.position.x + max(shape.centre.x + shape.radius_x for shape in flyer.shapes)
    return min(right, WIDTH) - max(left, 0)


def test_ducks_and_clouds_are_flyers_and_a_flyer_needs_a_shape():
    assert issubclass(Duck, Flyer)
    assert issubclass(Cloud, Flyer)
    with pytest.raises(TypeError, match="abstract"):
        Flyer(Vector(0, 0), Vector(0, 0))


def test_tougher_ducks_are_slower_and_larger():
    for weaker, tougher in pairwise(BREEDS):
        assert weaker.clicks < tougher.clicks
        assert weaker.speed > tougher.speed
        assert weaker.size < tougher.size


@pytest.mark.parametrize("breed", BREEDS)
@pytest.mark.parametrize("direction", [LEFT, RIGHT])
def test_a_duck_flies_from_just_out_of_sight_to_just_out_of_sight(breed, direction):
    duck = Duck(breed, direction, 300, haste=1.5)
    start, promised, heights = duck.position.x, duck.seconds_left, []
    assert -15 < part_in_sight(duck) <= 0
    assert (start < 0) == (direction == RIGHT)
    while duck.seconds_left > 0:
        duck.move()
        heights.append(duck.position.y)
    assert -15 < part_in_sight(duck) <= 0
    assert duck._age == pytest.approx(promised, abs=0.02)
    assert (duck.position.x - start) / duck._age == pytest.approx(direction * breed.speed * 1.5)
    assert 280 < min(heights) < 290
    assert 310 < max(heights) < 320


@pytest.mark.parametrize("breed", BREEDS)
def test_a_duck_beats_its_wing_through_every_pose_and_its_shape_follows(breed):
    duck, poses = Duck(breed, RIGHT, 300), []
    for _ in range(round(0.55 * breed.size * STEPS_PER_SECOND) + 2):
        tip = duck.position + Vector(-20, -33) * breed.size
        poses.append((duck.wing_lift, duck.covers(tip)))
        duck.move()
    assert [lift for (lift, _), _ in groupby(poses)] == [*WING_LIFTS, WING_LIFTS[0]]
    assert {(1.0, True), (-0.8, False)} <= set(poses)


@pytest.mark.parametrize("form", range(len(CLOUD_FORMS)))
@pytest.mark.parametrize("speed", [-60, 60])
def test_a_cloud_comes_round_again_and_jumps_only_out_of_sight(form, speed):
    cloud, jumps = Cloud(form, Vector(400, 200), speed), 0
    for _ in range(30 * STEPS_PER_SECOND):
        x, was_in_sight = cloud.position.x, part_in_sight(cloud)
        cloud.move()
        if cloud.position.x - x != pytest.approx(speed / STEPS_PER_SECOND):
            jumps += 1
            assert -45 < was_in_sight <= 0
            assert -45 < part_in_sight(cloud) <= 0
    assert jumps
    assert cloud.position.y == 200


def test_a_duck_sets_off_level_and_by_default_at_the_speed_of_its_breed():
    assert Duck(BREEDS[0], LEFT, 300).velocity == Vector(-BREEDS[0].speed, 0)
