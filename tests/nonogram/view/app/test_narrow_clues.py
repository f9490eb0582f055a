from itertools import pairwise

import pytest

from tests.user import canvas_texts


@pytest.mark.parametrize("height", [32, 36, 40, 45, 50, 60, 70])
def test_two_digit_clues_of_neighbouring_columns_stand_apart_in_the_whole_view(player, height):
    window = player.open(*["#" * 8] * height)
    player.user.keys("f")
    clues, geometry = window.sheet.column_clues, window.sheet.geometry
    items = list(canvas_texts(clues))
    assert len(items) == 8
    for one, other in pairwise(items):
        (x, y), (next_x, next_y) = clues.coords(one), clues.coords(other)
        gap = next_x - x - window.text_width(str(height), clues.itemcget(one, "font"))
        assert gap >= 2 or abs(next_y - y) >= geometry.column_numbers.slot // 2
        assert clues.number_at(int(x), int(y)) == (False, items.index(one), 0)
