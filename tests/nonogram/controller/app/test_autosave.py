"""Two windows on one puzzle. Their clocks are wound forward by hand."""

import pytest

from nonogram.controller.disk.saves import Saves
from nonogram.model.app.progress import fingerprint
from tests.nonogram.locks import locked
from tests.nonogram.pictures import BOAT, puzzle_of
from tests.nonogram.player import Player

PUZZLE = puzzle_of(*BOAT)
BOARD_FILE = f"nonogram/boards/{fingerprint(PUZZLE)}"


@pytest.fixture
def other(user, tmp_path):
    return Player(user, tmp_path)


def stored():
    return Saves(pytest.fail).unfinished_game(PUZZLE)


def top_row():
    return stored() and stored().cells[:7].replace(" ", "_")


def idle(player, seconds=25):
    for _ in range(seconds * 10):
        player.game.clock.tick()


def play_and_close(player, *columns):
    if player.open(*BOAT) is not player.window:
        player.press("Continue")
    for column in columns:
        player.click(0, column)
    player.user.close(player.window)
    player.application.window = None


@pytest.mark.parametrize(("clicks", "row"), [(2, "_##____"), (1, "###____")])
def test_an_idle_window_leaves_a_newer_board_alone(player, other, clicks, row):
    player.open(*BOAT)
    for _ in range(clicks):
        player.click(0, 0)
        idle(player, 1)
    play_and_close(other, 1, 2)
    idle(player)
    assert top_row() == row
    player.user.close(player.window)
    assert top_row() == row


def test_a_newer_move_replaces_the_other_windows_board(player, other):
    player.open(*BOAT)
    play_and_close(other, 1, 2)
    player.click(0, 6)
    idle(player, 1)
    assert top_row() == "______#"


def test_restarting_a_blank_board_leaves_the_other_windows_board(player, other):
    player.open(*BOAT)
    play_and_close(other, 1)
    player.press("Restart")
    idle(player)
    assert top_row() == "_#_____"


@pytest.mark.parametrize(("answer", "shown"), [("Continue", "##....."), ("Start over", ".......")])
def test_an_old_question_does_not_undo_what_was_played_since(player, answer, shown):
    play_and_close(player, 0)
    player.open(*BOAT)
    Saves(pytest.fail).keep_board(PUZZLE, stored()._replace(cells="##".ljust(35)))
    player.press(answer)
    idle(player)
    assert (player.field()[0], top_row()) == (shown, "##_____")


def test_an_idle_window_does_not_bring_back_a_board_that_was_won(player, other):
    player.open(*BOAT)
    player.click(0, 3)
    idle(player, 1)
    other.open(*BOAT)
    other.press("Start over")
    other.solve()
    idle(player)
    assert stored() is None


def test_a_lone_window_saves_its_time_and_never_drops_the_mark_of_help(player):
    player.open(*BOAT)
    player.click(0, 0)
    idle(player, 1)
    Saves(pytest.fail).keep_board(PUZZLE, stored()._replace(assisted=True))
    idle(player)
    assert stored().seconds >= 20
    assert stored().assisted


def test_a_held_lock_neither_stops_play_nor_loses_it(player, capsys):
    play_and_close(player, 0)
    with locked(BOARD_FILE, "nonogram/recent"):
        play_and_close(player, 1)
        assert top_row() == "##_____"
    play_and_close(player, 2)
    assert top_row() == "###____"
    assert capsys.readouterr().err == ""  # Waiting in vain would have ended in a warning.
