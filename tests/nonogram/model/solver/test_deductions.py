import pytest
from hypothesis import given

from nonogram.model.puzzle import Position, Puzzle
from nonogram.model.solver.deductions import (
    line_deductions,
    probing_deductions,
    run_line_logic,
)
from nonogram.model.solver.steps import ContradictionError, Line, Technique
from tests.nonogram.model.solver.puzzles import NEEDS_PROBING
from tests.nonogram.pictures import BOAT, pictures, puzzle_of


def settle_line(puzzle, known, line):
    return next(step for step in line_deductions(puzzle, known) if step.line == line)


def follow_hints(puzzle):
    known = {}
    while steps := line_deductions(puzzle, known):
        step = steps[0]
        assert not step.cells.keys() & known.keys()
        known |= step.cells
    return known


def test_one_line_gives_only_the_cells_that_are_still_open():
    step = settle_line(puzzle_of(*BOAT), {Position(4, 3): True}, Line(is_row=True, number=4))
    assert step.cells == {(4, 2): True, (4, 4): True}


def test_a_column_is_settled_by_its_own_clue():
    step = settle_line(puzzle_of(*BOAT), {Position(3, 0): True}, Line(is_row=False, number=0))
    assert step.cells == {(0, 0): False, (1, 0): False, (2, 0): False, (4, 0): False}
    assert step.line == Line(is_row=False, number=0)


def test_a_line_that_cannot_be_met_is_named():
    with pytest.raises(ContradictionError) as caught:
        line_deductions(puzzle_of(*BOAT), {Position(3, 0): False})
    assert caught.value.line == Line(is_row=True, number=3)


def test_each_line_deduction_stands_alone():
    puzzle = puzzle_of(*BOAT)
    steps = line_deductions(puzzle, {})
    assert [step.line for step in steps] == [(True, 3), (True, 4), (False, 3), (False, 4)]
    assert [len(step.cells) for step in steps] == [7, 3, 5, 1]


@given(pictures())
def test_hints_are_true_and_end_where_line_logic_does(rows):
    puzzle = puzzle_of(*rows)
    known = follow_hints(puzzle)
    assert all(puzzle.picture[y][x] == black for (y, x), black in known.items())
    cells = [(y, x) for y in range(puzzle.height) for x in range(puzzle.width)]
    assert run_line_logic(puzzle).unsettled == [cell for cell in cells if cell not in known]


def test_probing_names_the_assumed_cell_and_the_line_that_it_breaks():
    puzzle = puzzle_of(*NEEDS_PROBING)
    known = follow_hints(puzzle)
    step = next(step for step in probing_deductions(puzzle, known) if step.cells)
    [(cell, black)] = step.cells.items()
    assert step.technique is Technique.PROBING
    assert puzzle.picture[cell.row][cell.column] == black
    with pytest.raises(ContradictionError):
        run_line_logic(puzzle, known | {cell: not black})
    assert step.line is not None


def test_probing_settles_nothing_where_either_colour_would_do():
    assert not any(step.cells for step in probing_deductions(puzzle_of("#.", ".#"), {}))


def test_a_puzzle_that_needs_second_looks_takes_more_passes():
    assert run_line_logic(Puzzle(((7,),) * 5, ((5,),) * 7)) == ([], 12)
    assert run_line_logic(puzzle_of(*BOAT)).passes > 12
