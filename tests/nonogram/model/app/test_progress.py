from nonogram.model.app.progress import (
    SavedGame,
    Victory,
    cells_as_text,
    fingerprint,
    next_unsolved,
    with_victory,
)
from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Position
from tests.nonogram.pictures import puzzle_of


def test_a_fingerprint_follows_the_picture_and_not_the_title():
    assert fingerprint(puzzle_of("#.", ".#", title="One")) == fingerprint(puzzle_of("#.", ".#"))
    assert fingerprint(puzzle_of("#.", ".#")) != fingerprint(puzzle_of(".#", "#."))


def test_a_saved_board_restores_every_cell():
    puzzle = puzzle_of("###", "###")
    board, restored = Board(puzzle), Board(puzzle)
    board.change({Position(0, 2): Cell.BLACK, Position(1, 0): Cell.DOT})
    SavedGame(cells_as_text(board), 1.5, False).restore(restored)
    assert [restored.row(0), restored.row(1)] == [board.row(0), board.row(1)]


def test_a_saved_board_of_another_size_or_with_strange_cells_does_not_fit():
    fits = [
        SavedGame(cells, 0, False).fits(puzzle_of("##", "##")) for cells in ("#. #", "#", "#?  ")
    ]
    assert fits == [True, False, False]


def test_only_the_quickest_victory_over_a_puzzle_is_kept():
    victories = [Victory("a", 5), Victory("b", 7)]
    assert sorted(with_victory(victories, Victory("a", 9))) == victories
    assert sorted(with_victory(victories, Victory("b", 2))) == [Victory("a", 5), Victory("b", 2)]


def test_the_next_puzzle_is_the_first_unsolved_one_after_this_going_round():
    puzzles = [puzzle_of("#" * width) for width in range(1, 5)]
    ids = list(map(fingerprint, puzzles))
    assert next_unsolved(puzzles, puzzles[1], []) == 2
    assert next_unsolved(puzzles, puzzles[1], ids[2:]) == 0
    assert next_unsolved(puzzles, puzzle_of("#."), ids[:1]) == 1
    assert next_unsolved(puzzles, puzzles[0], ids[1:]) is None
