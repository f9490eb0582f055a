import sys

import pytest

from nonogram.controller.app.bundled import bundled_files
from nonogram.controller.disk.opening import open_puzzle
from tests.nonogram.pictures import BOAT
from tests.user import texts


def test_victory_is_a_new_window_that_saves_the_time_under_a_name(real_player):
    user = real_player.user
    real_player.open("#.", "##")
    user.wait_for(lambda: "0:01" in texts(real_player.window))
    real_player.solve()
    assert any("is solved in 0:0" in each for each in texts(user.window("Victory!")))
    user.type("Tester")
    user.keys("Return")
    table = user.window("Best times").table
    assert table.set(table.selection()[0], 1) == "Tester"


def test_each_puzzle_has_its_own_best_times(player):
    player.open("#")
    player.solve()
    player.press("Save")
    for picture, rows in [("##", 0), ("#", 1)]:
        player.open(picture)
        player.press("Best times")
        assert len(player.user.window("Best times").table.get_children()) == rows


def test_another_solution_gets_its_own_message_and_may_finish(player):
    player.open("#.", ".#")
    player.click(0, 1)
    player.click(1, 0)
    player.user.window("Every clue is met")
    player.press("Finish here")
    player.user.window("Victory!")


def test_going_on_from_another_solution_marks_the_differences(player):
    player.open("#..", ".#.")
    player.click(0, 1)
    player.click(1, 0)
    player.press("Go on")
    assert player.framed() == [(0, 0), (0, 1), (1, 0), (1, 1)]
    player.click(0, 2, button=3)
    assert len(player.user.titles()) == 1
    player.click(0, 1)
    assert player.framed() == [(0, 0), (1, 0), (1, 1)]
    player.click(1, 0)
    player.solve()
    player.user.window("Victory!")
    assert player.framed() == []


def leave_unfinished(player):
    player.open(*BOAT)
    player.click(0, 3)
    player.click(0, 0, button=3)
    player.user.close(player.window)
    player.application.window = None
    player.open("Renamed", *(row.replace("#", "X") for row in BOAT), name="other.csv")
    return player.user.window("You have started this puzzle")


def test_an_unfinished_board_continues_under_any_file_name(player):
    leave_unfinished(player)
    player.press("Continue")
    assert player.field()[0] == "o..#..."


def test_starting_over_forgets_the_unfinished_board(player):
    leave_unfinished(player)
    player.press("Start over")
    assert player.field()[0] == "......."
    assert player.open(*BOAT) is player.window


def test_closing_at_the_question_keeps_the_unfinished_board(player):
    leave_unfinished(player)
    player.open(*BOAT)
    player.user.keys("Escape")
    assert player.field()[0] == "o..#..."


def test_a_won_board_is_not_offered_again(player):
    player.open("##")
    player.solve()
    assert player.open("##") is player.window


def test_restart_asks_before_it_clears_the_board(player):
    player.open(*BOAT)
    player.click(0, 0)
    player.press("Restart")
    player.press("Cancel")
    assert player.field()[0] == "#......"
    player.press("Restart")
    player.press("Start over")
    player.press("Undo")
    assert player.field()[0] == "......."


def test_a_data_folder_that_cannot_be_used_is_reported_and_the_game_goes_on(player, home):
    home.write_text("A file stands where the folder should be.")
    player.open("##")
    # To a reader, Windows says only that there is no such file.
    for _ in ["writing"] if sys.platform == "win32" else ["reading", "writing"]:
        assert any(str(home) in each for each in texts(player.user.window("saved data")))
        player.user.keys("Return")
    player.solve()
    player.user.window("Victory!")


def test_victory_offers_the_next_unsolved_puzzle(player):
    heart, rook, _ = bundled_files()[:3]
    player.application.saves.add_victory(open_puzzle(rook).puzzle, 9)
    player.application.open(heart)
    player.user.keys("n")
    player.solve()
    player.press("Cancel")
    assert "Press N for the next puzzle: “Cup of tea”." in "".join(texts(player.window))
    player.press("Next puzzle")
    player.user.window("Cup of tea")


@pytest.mark.parametrize("key", ["n", "Return"])
def test_a_key_opens_the_next_puzzle(player, key):
    player.open("#")
    player.solve()
    player.press("Cancel")
    player.user.keys(key)
    player.user.window("Heart")


def test_a_restart_takes_the_offer_back(player):
    player.open("#")
    player.solve()
    player.press("Cancel")
    player.press("Restart")
    player.user.keys("n")
    assert player.game.title == "picture"
    player.press("Pause (P)")
    assert player.game.model.paused


def test_more_shows_the_other_commands_until_one_is_chosen(real_player):
    window, user = real_player.open(*BOAT), real_player.user

    def page():
        return window.winfo_containing(window.winfo_rootx() + 5, window.winfo_rooty() + 5)

    assert page() is window.panel
    real_player.press("More…")
    user.wait_for(lambda: page() is window.more)
    user.wait(0.6)  # Or it would be the second half of a double click.
    user.press_button(window, "Best times")
    user.window("Best times")
    user.keys("Escape")
    user.wait_for(lambda: page() is window.panel)
