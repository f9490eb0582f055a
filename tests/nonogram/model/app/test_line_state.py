from collections import defaultdict
from itertools import groupby, product

import pytest

from nonogram.model.app.line_state import LineState, judge_line, run_length
from nonogram.model.board import Cell
from nonogram.model.clues import clue_of

COLOURS = {Cell.WHITE: (False, True), Cell.BLACK: (True,), Cell.DOT: (False,)}


def test_every_short_line_is_judged_as_brute_force_judges_it():
    for length in range(1, 7):
        clues = {clue_of(line) for line in product((False, True), repeat=length)}
        for line in product(Cell, repeat=length):
            expected = dict.fromkeys(clues, LineState.IMPOSSIBLE)
            for finished in product(*(COLOURS[cell] for cell in line)):
                expected[clue_of(finished)] = LineState.OPEN
            expected[clue_of(cell is Cell.BLACK for cell in line)] = LineState.SATISFIED
            assert {clue: judge_line(line, clue)[0] for clue in clues} == expected


def blocks_of(blacks):
    """The cells of each block."""
    groups = groupby(range(len(blacks)), blacks.__getitem__)
    return [tuple(cells) for black, cells in groups if black]


def test_a_number_is_done_exactly_when_brute_force_finds_its_block_fixed_and_black():
    for length in range(1, 9):
        for line in product(Cell, repeat=length):
            ways = defaultdict(list)
            for finished in product(*(COLOURS[cell] for cell in line)):
                ways[clue_of(finished)].append(blocks_of(finished))
            for clue, all_blocks in ways.items():
                expected = {
                    place
                    for place, spots in enumerate(zip(*all_blocks, strict=True))
                    if len(set(spots)) == 1 and all(line[at] is Cell.BLACK for at in spots[0])
                }
                assert judge_line(line, clue)[1] == expected, (line, clue)


def line_of(symbols):
    return [{"#": Cell.BLACK, "o": Cell.DOT, ".": Cell.WHITE}[each] for each in symbols]


@pytest.mark.parametrize(
    ("clue", "symbols", "done"),
    [
        ((2, 3, 2, 1, 2), "##o###o.............", {0, 1}),
        ((2, 2), "...o##o...", set()),  # It may be either block.
        ((1, 3, 1), "....###....", {1}),
        ((2, 1), "##o##", set()),  # An impossible line.
    ],
)
def test_which_numbers_are_done(clue, symbols, done):
    assert judge_line(line_of(symbols), clue)[1] == done


def test_a_run_is_of_cells_of_one_kind():
    assert [run_length(line_of("###o..#"), at) for at in range(7)] == [3, 3, 3, 1, 2, 2, 1]
