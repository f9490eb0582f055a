"""What the end of a game shows, and the trace that it leaves in the chooser."""

import re

import pytest

from common.language import Language
from nonogram.controller.commands.whole_game import full_application
from tests.user import texts


@pytest.fixture
def player(player, root):
    player.application = full_application(root, Language.EN)
    return player


def play_heart(player):
    player.application.show_chooser()
    player.press("Heart")
    player.user.window("Heart")


def marks(player):
    """Those on the cards, and the panel's count."""
    player.application.show_chooser()
    words = texts(player.user.window("Nonogram"))
    return sorted(each for each in words if re.search("✓|solved|hints|begun", each))


def test_a_puzzle_is_marked_as_begun_from_its_first_move_until_it_is_started_over(player):
    play_heart(player)
    assert marks(player) == ["0 of 35 solved"]
    play_heart(player)
    player.click(0, 0)
    assert "begun" in marks(player)
    player.press("Heart")
    player.press("Start over")
    assert "begun" not in marks(player)


def test_a_win_with_hints_has_its_own_mark_until_there_is_one_without(player):
    play_heart(player)
    player.user.keys("h")
    player.solve()
    assert marks(player) == ["(✓) with hints", "1 of 35 solved"]
    assert player.application.saves.best_times() == {}
    play_heart(player)
    player.solve()
    count, mark = marks(player)
    assert count == "1 of 35 solved"
    assert re.fullmatch(r"✓ 0:\d\d", mark)


def test_a_shown_solution_leaves_no_mark(player):
    play_heart(player)
    player.user.keys("F6")
    assert player.game.board.won
    assert marks(player) == ["0 of 35 solved"]


def test_the_next_puzzle_is_not_one_that_was_won_with_hints(player):
    play_heart(player)
    player.application.saves.add_victory(player.game.board.puzzle, 5, helped=True)
    player.open("#")
    assert player.game._find_next().label == "Rook"


def test_a_win_shows_the_whole_picture_and_a_restart_zooms_back_in(player):
    geometry = player.open("#.", *[".."] * 70).sheet.geometry
    cell = geometry.rows.slot
    assert not geometry.shows_all
    player.click(0, 0)
    assert geometry.shows_all
    player.press("Cancel")
    player.press("Restart")
    assert geometry.rows.slot == cell
