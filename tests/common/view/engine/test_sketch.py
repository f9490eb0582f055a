import math

import pytest
from PIL import Image

from common.view.engine.sketch import place, star, symmetric


def test_a_star_alternates_its_two_radii_and_starts_along_its_angle():
    corners = star(5, 10, 4, degrees=90, centre=(3, 7))
    assert [math.dist(each, (3, 7)) for each in corners] == pytest.approx([10, 4] * 5)
    assert corners[0] == pytest.approx((3, -3))


def test_a_symmetric_figure_goes_back_up_its_other_side():
    assert symmetric([(1, 0), (2, 5)]) == [(1, 0), (2, 5), (-2, 5), (-1, 0)]


@pytest.mark.parametrize(("centre", "box"), [((5, 5), (8, 8, 12, 12)), ((0, 0), (0, 0, 2, 2))])
def test_a_part_is_placed_by_its_middle_even_over_an_edge(centre, box):
    picture = Image.new("RGBA", (20, 20))
    place(picture, 2, Image.new("RGBA", (4, 4), "red"), centre)
    assert picture.getbbox() == box
