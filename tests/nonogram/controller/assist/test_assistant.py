import multiprocessing

import pytest

from nonogram.controller.assist.assistant import AssistedGame
from nonogram.model.puzzle import Position
from tests.nonogram.pictures import BOAT
from tests.nonogram.player import Player
from tests.user import texts

CLUES_ONLY = ["width 2", "height 2", "rows", "2", "1", "columns", "2", "1"]
NO_SOLUTION = ["width 3", "height 2", "rows", "2", "0", "columns", "1", "0", "1"]


@pytest.fixture
def player(user, tmp_path):
    return Player(user, tmp_path, AssistedGame)


def wait_for_words(player, words):
    player.user.wait_for(lambda: any(words in each for each in texts(player.window)))


def assert_shown_with_no_victory(player):
    wait_for_words(player, "This is the solution.")
    saves = player.application.saves
    assert (len(player.user.titles()), saves.best_times(), saves.best_times(True)) == (1, {}, {})


def assert_won_unranked(player):
    victory = texts(player.user.window("Victory!"))
    assert any("not ranked" in each for each in victory)
    assert "Save" not in victory
    assert player.application.saves.best_times() == {}


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [(BOAT, "One solution"), (["#.", ".#"], "Several solutions"), (NO_SOLUTION, "No solution")],
)
def test_the_board_shows_how_many_solutions_there_are(player, rows, verdict):
    player.open(*rows)
    wait_for_words(player, verdict)


def test_a_hint_explains_first_and_fills_on_the_second_press(player):
    player.open(*BOAT)
    player.user.keys("h")
    wait_for_words(player, "Row 4: its block of 7")
    assert (player.field()[3], len(player.framed())) == (".......", 7)
    player.press("Hint (H)")
    assert (player.field()[3], player.framed()) == ("#######", [])


def test_a_hint_points_to_a_mistake_first_and_goes_with_the_next_move(player):
    player.open(*BOAT)
    player.click(1, 0)
    player.user.keys("h")
    wait_for_words(player, "A mistake: in row 2, column 1")
    player.click(1, 0)
    assert player.framed() == []


def test_a_hint_says_when_there_are_several_solutions(player):
    player.open("#.", ".#")
    player.user.keys("h")
    wait_for_words(player, "No single line helps now. This puzzle has several solutions")


@pytest.mark.parametrize("counted", [False, True])
def test_a_cell_of_another_solution_is_no_mistake_and_hints_lead_on_from_it(player, counted):
    player.open("#..", ".#.", "..#")
    if counted:
        wait_for_words(player, "Several solutions")
    player.click(0, 2)
    while len(player.user.titles()) == 1:
        player.user.keys("h")
        wait_for_words(player, "Press H again")
        assert not any("mistake" in each for each in texts(player.window))
        player.user.keys("h")
    player.user.window("Every clue is met")
    assert player.field()[0][2] == "#"


def test_of_a_puzzle_with_several_solutions_the_cell_that_fits_none_is_the_mistake(player):
    player.open("#..", ".#.", "...")
    player.click(0, 1)
    player.click(2, 2)
    player.user.keys("h")
    wait_for_words(player, "A mistake: in row 3, column 3")


def test_help_is_remembered_with_an_unfinished_board(player):
    player.open("##", "#.")
    player.user.keys("h", "h")
    player.open("##", "#.")
    player.press("Continue")
    player.click(1, 0)
    assert_won_unranked(player)


def test_a_restart_after_seeing_the_solution_is_still_not_ranked(player):
    player.open("##", "#.")
    player.press("Show solution")
    player.press("Restart")
    player.solve()
    assert_won_unranked(player)


def test_a_hint_scrolls_to_all_of_its_cells(player):
    player.open(*["#"] * 36, *["."] * 30)
    player.window.point_out("Here.", [Position(row, 0) for row in range(20, 40)])
    assert len(player.framed()) == 20


def test_watching_it_solve_plays_the_steps_to_the_end(player):
    player.open("##", "#.")
    player.press("Watch it solve")
    wait_for_words(player, "Row 1: its clue settles 2 cells.")
    assert_shown_with_no_victory(player)


def test_a_move_stops_the_watching(player):
    player.open(*BOAT)
    player.press("Watch it solve")
    assert "Stop" in texts(player.window)
    player.click(0, 0, button=3)
    assert "Stop" not in texts(player.window)


@pytest.mark.parametrize("rows", [["##", "#."], CLUES_ONLY])
def test_show_solution_fills_the_board(player, rows):
    player.open(*rows)
    player.press("Show solution")
    assert_shown_with_no_victory(player)
    assert player.field() == ["##", "#."]


def test_fill_all_but_one_cell_leaves_victory_one_click_away(player):
    player.open(*BOAT)
    player.press("Fill all but one cell")
    assert not player.game.board.won
    (last,) = player.framed()
    player.click(*last)
    assert_won_unranked(player)


def test_the_players_own_work_is_not_replaced_without_a_question(player):
    player.open(*BOAT)
    player.click(0, 0)
    player.press("Show solution")
    player.press("Cancel")
    assert player.field()[0] == "#......"
    assert not player.game.model.assisted


def test_closing_the_board_leaves_no_process(player):
    player.open(*BOAT)
    player.press("Watch it solve")
    assert multiprocessing.active_children()
    player.user.close(player.window)
    assert not multiprocessing.active_children()


def test_a_pause_takes_the_hint_away_and_gives_no_other(player):
    player.open(*BOAT)
    player.user.keys("h", "p", "h")
    assert not any("Row 4" in each for each in texts(player.window))
    player.user.keys("F7")
    assert not player.game.model.paused
    assert len(player.framed()) == 1
