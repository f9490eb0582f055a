from itertools import product

from nonogram.model.app.line_state import LineState, line_state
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
            assert {clue: line_state(line, clue) for clue in clues} == expected
