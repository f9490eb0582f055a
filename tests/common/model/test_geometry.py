import pytest

from common.model.geometry import Ellipse, Vector, clamp

SHAPE = Ellipse(Vector(10, 20), 4, 2)


def test_ninety_degrees_points_up():
    up = Vector.polar(2, 90)
    assert (up.x, up.y, up.degrees, up.length) == pytest.approx((0, -2, 90, 2))


def test_vectors_add_subtract_and_scale():
    assert (Vector(1, 2) + Vector(3, 5) - Vector(1, 1)) * 2 == Vector(6, 12)
    assert Vector.polar(2, 30).y == pytest.approx(-1)


def test_clamp_keeps_a_value_between_its_limits():
    assert [clamp(value, 1, 3) for value in (0, 2, 4)] == [1, 2, 3]


def test_an_ellipse_covers_its_edge_but_not_its_boxs_corner():
    points = [Vector(14, 20), Vector(10, 18), Vector(10, 23), Vector(13.5, 21.5)]
    assert [SHAPE.covers(point) for point in points] == [True, True, False, False]


@pytest.mark.parametrize(
    ("start", "end", "entry"),
    [
        ((0, 20), (100, 20), 0.06),  # Right through it in one step.
        ((10, 30), (10, 22), 1),
        ((11, 20), (11, 20), 0),
        ((0, 20), (5, 20), None),
        ((0, 23), (100, 23), None),
        ((15, 20), (30, 20), None),
        ((0, 22), (20, 22), 0.5),  # It only grazes.
        ((0, 0), (0, 0), None),
    ],
)
def test_a_path_enters_an_ellipse_where_it_first_touches(start, end, entry):
    assert SHAPE.entry(Vector(*start), Vector(*end)) == pytest.approx(entry)
