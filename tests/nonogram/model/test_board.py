import pytest

from nonogram.model.board import Board, Cell, Click
from nonogram.model.puzzle import Position
from tests.nonogram.pictures import puzzle_of

A, B, C, D = Position(0, 0), Position(0, 1), Position(1, 0), Position(1, 1)


def test_a_picture_with_uneven_rows_is_no_puzzle():
    with pytest.raises(ValueError, match="shorter"):
        puzzle_of("##", "#")


def test_clues_are_computed_from_the_picture():
    puzzle = puzzle_of("##.#", "....", ".###")
    assert puzzle.rows == ((2, 1), (), (3,))
    assert puzzle.columns == ((1,), (1, 1), (1,), (1, 1))


@pytest.mark.parametrize(
    ("before", "after"), [(Cell.WHITE, Cell.BLACK), (Cell.BLACK, Cell.WHITE), (Cell.DOT, Cell.DOT)]
)
def test_a_left_click_toggles_a_cell_unless_it_is_locked(before, after):
    board = Board(puzzle_of("##"))
    board.change({A: before})
    board.click(A, Click.LEFT)
    assert board.row(0) == [after, Cell.WHITE]


@pytest.mark.parametrize(
    ("before", "after"), [(Cell.WHITE, Cell.DOT), (Cell.BLACK, Cell.DOT), (Cell.DOT, Cell.WHITE)]
)
def test_a_right_click_locks_and_unlocks(before, after):
    board = Board(puzzle_of("#", "#"))
    board.change({A: before})
    board.click(A, Click.RIGHT)
    assert board.column(0) == [after, Cell.WHITE]


def test_even_a_dot_makes_a_board_no_longer_blank():
    board = Board(puzzle_of("##", "##"))
    assert board.is_blank
    board.click(D, Click.RIGHT)
    assert not board.is_blank


def test_the_picture_wins_and_locks_the_board():
    board = Board(puzzle_of("##", "#."))
    for position in (A, B, C):
        assert not board.won
        board.click(position, Click.LEFT)
    assert board.won
    board.click(D, Click.LEFT)
    assert board[D] is Cell.WHITE


def test_dots_count_as_white_so_a_right_click_can_win():
    board = Board(puzzle_of("#."))
    board.change({A: Cell.BLACK, B: Cell.BLACK})
    board.click(B, Click.RIGHT)
    assert board.won


def test_another_grid_that_meets_the_clues_wins_only_if_the_player_finishes():
    board = Board(puzzle_of("#.", ".#"))
    board.change({B: Cell.BLACK})
    assert [board.differs_from_picture(each) for each in (A, B, C)] == [True, True, False]
    board.finish()
    assert not board.won
    board.change({C: Cell.BLACK})
    assert board.meets_clues()
    assert not board.won
    board.finish()
    assert board.won


@pytest.mark.parametrize("cells", [(A, B), (A, C)])
def test_every_row_and_every_column_must_be_met(cells):
    board = Board(puzzle_of("#..", ".#.", "..#"))
    board.change(dict.fromkeys([*cells, Position(2, 2)], Cell.BLACK))
    assert not board.meets_clues()


def test_a_puzzle_without_a_picture_is_won_by_its_clues():
    board = Board(puzzle_of("#.", ".#")._replace(picture=None))
    board.change({B: Cell.BLACK, C: Cell.BLACK})
    assert board.won
    assert not board.differs_from_picture(B)
