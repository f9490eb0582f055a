import pytest
from hypothesis import given

from common.language import Language
from nonogram.controller.background.jobs import hard_hint
from nonogram.model.assist.hints import Reason, cells_of, last_hint, line_hint, marks_unlike
from nonogram.model.assist.mistakes import check_marks
from nonogram.model.board import Cell
from nonogram.model.puzzle import Position, Puzzle
from nonogram.view.assist.text import explain_hint
from tests.nonogram.pictures import pictures, puzzle_of


def hint_for(clue, line):
    """The hint for one row, written with # for black, o for a dot and . for white."""
    # Under this row stand enough others that no column can tell anything.
    puzzle = Puzzle((clue, (1,), (1,)), ((1,),) * len(line))
    known = {Position(0, at): cell == "#" for at, cell in enumerate(line) if cell != "."}
    dots_below = {Position(y, x): False for (_, x), black in known.items() if black for y in (1, 2)}
    hint = line_hint(puzzle, known | dots_below)
    cells = {at: "#" if cell is Cell.BLACK else "o" for (_, at), cell in hint.cells.items()}
    return hint, "".join(cells.get(at, ".") for at in range(len(line)))


@pytest.mark.parametrize(
    ("clue", "line", "cells", "sentence"),
    [
        ((7,), "..........", "...####...", "a block of 7 in 10 cells always covers the middle 4."),
        ((3,), "...", "###", "its block of 3 is as long as the line."),
        ((), "....", "oooo", "its clue is 0"),
        ((2, 1), "....", "##o#", "takes up the whole length of 4."),
        ((2,), ".##..", "o..oo", "all its blocks are in place"),
        ((3,), "#.....", ".##...", "the only place left for the block of 3 starts at cell 1."),
        ((1, 3), "......", "...##.", "the block of 3 must lie within cells 3–6"),
        ((2, 2), "..o#.o..", "....#...", "one or another covers the framed cell."),
        ((2,), "..#...", "o...oo", "no block can lie on the framed cells, so they are white."),
    ],
)
def test_a_hint_gives_the_simplest_reason_and_only_the_cells_it_proves(clue, line, cells, sentence):
    hint, proved = hint_for(clue, line)
    assert proved == cells
    assert explain_hint(hint, Language.EN).startswith("Row 1: ")
    assert sentence in explain_hint(hint, Language.EN)


@given(pictures())
def test_hints_alone_lead_to_the_picture(rows):
    puzzle, known = puzzle_of(*rows), {}
    answer = cells_of(puzzle.picture)
    while any(black and position not in known for position, black in answer.items()):
        assert not marks_unlike(puzzle.picture, known)
        hint = line_hint(puzzle, known) or list(hard_hint(puzzle, known, puzzle.picture, None))[-1]
        assert hint.cells
        assert not hint.cells.keys() & known.keys()
        assert all(explain_hint(hint, language) for language in Language)
        known |= {position: cell is Cell.BLACK for position, cell in hint.cells.items()}
    assert known.items() <= answer.items()


@pytest.mark.parametrize(
    ("position", "black", "reason", "cure"),
    [((1, 0), True, Reason.WRONG_BLACK, Cell.DOT), ((0, 1), False, Reason.WRONG_DOT, Cell.BLACK)],
)
def test_a_mistake_is_pointed_out_with_its_cure(position, black, reason, cure):
    puzzle = puzzle_of("##", ".#")
    hint = list(check_marks(puzzle, {Position(0, 0): True, Position(*position): black}, []))[-1]
    assert (hint.reason, hint.cells) == (reason, {position: cure})
    assert f"row {position[0] + 1}, column {position[1] + 1}" in explain_hint(hint, Language.EN)


def test_where_line_logic_is_stuck_a_contradiction_is_shown():
    puzzle = puzzle_of("...#", "#.#.", ".#.#", "#.#.")
    known = {}
    while hint := line_hint(puzzle, known):
        known |= {position: cell is Cell.BLACK for position, cell in hint.cells.items()}
    hint = list(hard_hint(puzzle, known, puzzle.picture, None))[-1]
    (((row, column), _),) = hint.cells.items()
    wrong, right = ("white", "black") if puzzle.picture[row][column] else ("black", "white")
    sentence = explain_hint(hint, Language.EN)
    assert sentence.startswith(f"No single line helps now. If the framed cell were {wrong},")
    assert f"contradiction, so it is {right}." in sentence


def test_of_all_hints_the_simplest_that_fills_the_most_cells_comes_first():
    puzzle = puzzle_of(".....", "####.", "#####")
    assert line_hint(puzzle, {}).line == (True, 2)


def test_of_several_solutions_a_cell_in_dispute_is_offered():
    one, other = puzzle_of("#..#.", "....#").picture, puzzle_of("#...#", "...#.").picture
    hint = last_hint({}, one, other)
    assert (hint.reason, hint.cells) == (Reason.SEVERAL_SOLUTIONS, {(0, 3): Cell.BLACK})
    assert last_hint({Position(0, 4): True}, other, one).cells == {(1, 3): Cell.BLACK}
    assert last_hint(cells_of(one), one, other).cells == {}
