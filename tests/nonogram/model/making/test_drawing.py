import pytest

from nonogram.model.board import Cell
from nonogram.model.making.drawing import Drawing, blank_picture, cells_between
from nonogram.model.puzzle import Position
from tests.nonogram.pictures import drawn, puzzle_of


@pytest.fixture
def drawing():
    return Drawing(puzzle_of("#..", "##.").picture)


def test_the_clues_follow_the_cells_and_it_is_never_won(drawing):
    drawing.change({Position(0, 2): Cell.BLACK, Position(1, 0): Cell.WHITE})
    assert drawing.puzzle == puzzle_of("#.#", ".#.")
    assert drawing.row(0) == [Cell.BLACK, Cell.WHITE, Cell.BLACK]
    assert not drawing.won


def test_a_stroke_is_undone_as_one(drawing):
    for column in (1, 2):
        drawing.change({Position(0, column): Cell.BLACK})
    drawing.end_stroke()
    drawing.change({Position(1, 2): Cell.BLACK})
    drawing.undo()
    assert drawn(drawing.picture) == ["###", "##."]
    drawing.undo()
    assert (drawn(drawing.picture), drawing.can_undo) == (["#..", "##."], False)


@pytest.mark.parametrize(
    ("change", "rows"),
    [
        (Drawing.invert, [".##", "..#"]),
        (lambda drawing: drawing.resize((2, 3)), ["#.", "##", ".."]),
        (lambda drawing: drawing.resize((4, 1)), ["#..."]),
        (lambda drawing: drawing.stretch((6, 2)), ["##....", "####.."]),
    ],
)
def test_a_change_of_the_whole_picture_is_undone_and_redone(drawing, change, rows):
    change(drawing)
    assert drawing.puzzle == puzzle_of(*rows)
    drawing.undo()
    assert drawing.puzzle == puzzle_of("#..", "##.")
    assert drawing.column(1) == [Cell.WHITE, Cell.BLACK]
    drawing.redo()
    assert (drawn(drawing.picture), drawing.can_undo, drawing.can_redo) == (rows, True, False)


def test_what_changes_nothing_leaves_nothing_to_undo(drawing):
    drawing.change({Position(0, 0): Cell.BLACK})
    drawing.resize((3, 2))
    drawing.undo()
    drawing.redo()
    assert (drawing.can_undo, drawing.can_redo) == (False, False)


def test_a_stroke_after_an_undo_is_a_new_one_and_ends_redo(drawing):
    drawing.change({Position(0, 1): Cell.BLACK})
    drawing.undo()
    assert drawing.can_redo
    drawing.change({Position(0, 2): Cell.BLACK})
    assert (drawing.can_undo, drawing.can_redo) == (True, False)


def test_starting_over_forgets_the_history(drawing):
    drawing.invert()
    assert not drawing.is_blank
    drawing.start_over(blank_picture((2, 1)))
    assert (drawn(drawing.picture), drawing.is_blank, drawing.can_undo) == ([".."], True, False)


def test_a_line_between_two_points_has_no_gaps():
    assert cells_between(Position(3, 1), Position(1, 4)) == [(3, 1), (2, 2), (2, 3), (1, 4)]
    assert cells_between(Position(4, 2), Position(2, 2)) == [(4, 2), (3, 2), (2, 2)]
    assert set(cells_between(Position(1, 1), Position(1, 1))) == {(1, 1)}


def test_one_black_cell_is_not_blank():
    assert not Drawing(puzzle_of("#", ".").picture).is_blank
