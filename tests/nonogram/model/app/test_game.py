import pytest

from common.model.scores import Score
from nonogram.model.app.game import GameInProgress
from nonogram.model.board import Board, Cell, Click
from nonogram.model.puzzle import Position
from tests.nonogram.pictures import puzzle_of

A, B, C, D = Position(0, 0), Position(0, 1), Position(1, 0), Position(1, 1)


def game_of(*rows):
    return GameInProgress(Board(puzzle_of(*rows)))


def test_a_won_game_is_ranked_by_its_ticks():
    game = game_of("#")
    for _ in range(25):
        game.tick()
    assert game.result() is None
    game.press(A, Click.LEFT)
    assert game.result() == Score(2.5)


@pytest.mark.parametrize("afterwards", ["nothing", "restart", "resume"])
def test_a_game_that_had_help_is_not_ranked(afterwards):
    game = game_of("#")
    game.accept_help()
    if afterwards == "restart":
        game.restart()
    elif afterwards == "resume":
        saved, game = game.saved(), game_of("#")
        game.resume(saved)
    game.press(A, Click.LEFT)
    assert (game.board.won, game.result()) == (True, None)


def test_a_stroke_is_one_move_and_ends_on_release():
    game = game_of("####")
    assert game.press(A, Click.LEFT) + game.drag(Position(0, 2)) == [A, B, Position(0, 2)]
    game.release()
    assert game.drag(Position(0, 3)) == []
    assert sorted(game.undo()) == [A, B, Position(0, 2)]
    assert game.board.is_blank


def test_a_stroke_stops_where_it_meets_every_clue():
    game = game_of("#..", ".#.")
    game.change({B: Cell.BLACK})
    game.change({D: Cell.BLACK, C: Cell.BLACK, Position(1, 2): Cell.BLACK})
    game.press(Position(1, 2), Click.LEFT)
    assert game.drag(C) == [D]
    assert game.found_other_picture


def test_another_picture_is_announced_once_and_its_differences_dwindle():
    game = game_of("#..", ".#.")
    game.change({B: Cell.BLACK, C: Cell.BLACK})
    assert game.found_other_picture
    game.show_differences()
    game.press(Position(0, 2), Click.RIGHT)
    assert not game.found_other_picture
    game.press(B, Click.LEFT)
    assert game.differences == {A, C, D}
    game.restart()
    assert (game.differences, game.history.can_undo, game.seconds) == (set(), False, 0)
