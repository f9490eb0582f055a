import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.model.scores import Score
from nonogram.model.app.game import GameInProgress
from nonogram.model.app.line_state import ClueNumber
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


@given(st.data())
def test_a_drag_leaves_what_a_drag_straight_to_its_end_leaves(data):
    cells = data.draw(st.lists(st.sampled_from(Cell), min_size=8, max_size=8))
    start, *path = data.draw(st.lists(st.integers(0, 7), min_size=2, max_size=6))
    click, rows = data.draw(st.sampled_from(Click)), []
    for points in (path, path[-1:]):
        game = game_of("........", "########")
        game.board.change({Position(0, at): cell for at, cell in enumerate(cells)})
        game.press(Position(0, start), click)
        for point in points:
            game.drag(Position(0, point))
        rows.append(game.board.row(0))
        game.undo()
        assert game.board.row(0) == cells
    assert rows[0] == rows[1]


def test_a_stroke_that_comes_back_to_its_start_may_turn():
    game = game_of("###", "###")
    game.press(A, Click.LEFT)
    for pointer in (B, A, C):
        game.drag(pointer)
    assert (game.stroke_cells, game.saved().cells) == ([A, C], "#  #  ")


def test_a_pause_stops_the_clock_and_every_move():
    game = game_of("###", "###")
    game.change({D: Cell.DOT})
    game.undo()
    game.press(A, Click.LEFT)
    before = game.saved()
    assert game.set_paused(True)
    game.tick()
    assert game.drag(B) + game.press(C, Click.LEFT) + game.change({C: Cell.DOT}) == []
    assert game.undo() + game.redo() == []
    assert not game.strike(ClueNumber(True, 0, 0))
    assert game.saved() == before


def test_struck_numbers_are_saved_and_a_restart_clears_them():
    game, resumed = game_of("#.#", "..."), game_of("#.#", "...")
    for number in [(True, 0, 1), (True, 1, 0), (False, 2, 0), (False, 0, 0), (False, 0, 0)]:
        game.strike(ClueNumber(*number))
    saved = game.saved()
    assert (saved.struck, saved.is_blank) == ("c3.1 r1.2 r2.1", False)
    resumed.resume(saved._replace(struck=saved.struck + " r9.1 r1.3 nonsense"))
    assert resumed.struck == game.struck
    resumed.restart()
    assert resumed.saved().is_blank
