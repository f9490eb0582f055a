from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nonogram.view.printing.layout import (
    ANSWER_SIZING,
    HEADING_HEIGHT,
    PUZZLE_SIZING,
    Area,
    plan_pages,
)
from nonogram.view.printing.pdf import MM


def figure(width, height, left=3, top=3):
    return Area(range(-left, width), range(-top, height))


def plan(*figures):
    return list(plan_pages(figures, PUZZLE_SIZING))


sides = st.integers(1, 20) | st.integers(1, 200)
depths = st.integers(1, 6) | st.integers(1, 100)
figures = st.builds(figure, sides, sides, depths, depths)


@given(st.lists(figures, min_size=1, max_size=9))
def test_figures_keep_their_order_and_stay_readable_apart_and_inside_the_margins(figures):
    order = []
    for (width, height), placements in plan(*figures):
        assert sorted([round(width / MM), round(height / MM)]) == [210, 297]
        spaces = []
        for index, area, box, cell, _ in placements:
            right = box.left + cell * len(area.columns)
            bottom = box.top + HEADING_HEIGHT + cell * len(area.rows)
            assert cell >= 2.8 * MM
            assert min(box.left, box.top, width - right, height - bottom) > 10 * MM
            spaces.append((box.left, box.top, right, bottom))
            order.append(index)
        assert all(one[2] < other[0] or one[3] < other[1] for one, other in combinations(spaces, 2))
    assert order == sorted(order)
    assert set(order) == set(range(len(figures)))


@pytest.mark.parametrize("whole", [figure(200, 200, 100, 100), figure(200, 1), figure(70, 131)])
def test_the_parts_of_a_large_puzzle_hold_each_cell_once_at_one_size(whole):
    parts = [placement for page in plan(whole) for placement in page.placements]
    cells = [cell for part in parts for cell in product(*part.area) if max(cell) >= 0]
    assert len(parts) > 1
    assert sorted(cells) == [cell for cell in product(*whole) if max(cell) >= 0]
    assert len({part.cell for part in parts}) == 1
    assert all(max(part.area.columns[-1], part.area.rows[-1]) >= 0 for part in parts)


def test_small_puzzles_share_a_page():
    assert [len(page.placements) for page in plan(*[figure(10, 10)] * 7)] == [6, 1]


def test_one_cell_does_not_fill_the_page():
    assert plan(figure(1, 1, 1, 1))[0].placements[0].cell == 10 * MM


@pytest.mark.parametrize(
    ("width", "height", "turned"), [(60, 20, True), (20, 60, False), (50, 50, False), (9, 2, False)]
)
def test_the_page_is_turned_only_for_a_wide_puzzle(width, height, turned):
    (page,) = plan(figure(width, height))
    assert (page.paper[0] > page.paper[1]) is turned


def test_even_the_largest_answer_takes_one_page():
    assert len(list(plan_pages([figure(200, 200, 0, 0)], ANSWER_SIZING))) == 1
