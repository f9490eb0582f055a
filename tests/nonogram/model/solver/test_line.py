from collections import defaultdict
from functools import reduce
from itertools import product
from operator import and_, or_

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nonogram.model.clues import clue_of
from nonogram.model.solver.line import cells_in, find_room, settle


def clue_of_mask(mask, length):
    return clue_of(bool(mask >> cell & 1) for cell in range(length))


@pytest.mark.parametrize("length", range(1, 8))
def test_a_pass_settles_exactly_what_every_way_of_meeting_the_clue_shares(length):
    everything = (1 << length) - 1
    ways = defaultdict(list, {(length + 1,): [], (length, 1): []})
    for mask in range(1 << length):
        ways[clue_of_mask(mask, length)].append(mask)
    for black, white in product(range(1 << length), repeat=2):
        for clue, masks in ways.items() if not black & white else ():
            left = [mask for mask in masks if mask & black == black and not mask & white]
            shared = (reduce(and_, left), everything & ~reduce(or_, left)) if left else None
            assert settle(clue, length, black, white) == shared


@given(st.integers(0, 2**200 - 1), st.integers(0, 2**200 - 1))
def test_a_pass_over_the_longest_line_keeps_what_is_known_and_agrees_with_the_truth(truth, known):
    black, white = settle(clue_of_mask(truth, 200), 200, truth & known, ~truth & known)
    assert (black | white) & known == known
    assert (black & ~truth, white & truth) == (0, 0)


def test_a_block_of_7_in_10_cells_covers_the_middle_4():
    black, white = settle((7,), 10, 0, 0)
    assert (cells_in(black), white) == ([3, 4, 5, 6], 0)


def test_each_block_is_told_where_it_can_start():
    room = find_room((2, 1), 6, 0, 0b000010)
    assert [cells_in(starts) for starts in room.starts] == [[2], [5]]
