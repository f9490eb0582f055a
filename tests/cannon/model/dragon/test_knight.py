import pytest

from cannon.model.dragon.knight import Knight


def run(knight, direction, steps):
    """How far each step takes him."""
    knight.direction, strides = direction, []
    for _ in range(steps):
        before = knight.x
        knight.move()
        strides.append(knight.x - before)
    return strides


def slant(offset):
    knight = Knight()
    return 90 - knight.reflection(knight.x + offset).velocity.degrees


@pytest.mark.parametrize("direction", [-1, 1])
def test_the_knight_starts_gently_runs_evenly_and_stops_at_once(direction):
    knight = Knight()
    assert run(knight, 0, 1) == [0]
    strides = [stride * direction for stride in run(knight, direction, 20)]
    assert strides[:3] == pytest.approx([2 / 3, 4 / 3, 2])
    assert strides[11:] == pytest.approx([8] * 9)
    assert run(knight, 0, 1) == [0]


def test_the_knight_turns_without_skidding():
    knight = Knight()
    run(knight, 1, 20)
    assert run(knight, -1, 1) == pytest.approx([-2 / 3])


@pytest.mark.parametrize(("direction", "end"), [(-1, 90), (1, 870)])
def test_the_knight_stays_between_the_towers(direction, end):
    knight = Knight()
    run(knight, direction, 200)
    assert knight.x == end


@pytest.mark.parametrize(
    ("offset", "degrees"), [(0, 0), (26, 27.5), (52, 55), (-13, -13.75), (-52, -55)]
)
def test_where_the_ball_meets_the_shield_sets_its_angle(offset, degrees):
    assert slant(offset) == pytest.approx(degrees)


@pytest.mark.parametrize("offset", [-52.1, 52.1])
def test_a_ball_beyond_the_rim_is_not_reflected(offset):
    knight = Knight()
    assert knight.reflection(knight.x + offset) is None
