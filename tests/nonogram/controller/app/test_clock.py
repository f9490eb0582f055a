import subprocess
import sys

import pytest

from common.language import Language
from nonogram.controller.commands.whole_game import full_application
from nonogram.model.app.progress import SavedGame
from nonogram.view.app import colours
from tests.nonogram.pictures import BOAT, puzzle_of
from tests.user import canvas_texts, texts

OTHER_PROGRAM = (
    "import tkinter; root = tkinter.Tk(); root.after(300, root.focus_force); root.mainloop()"
)


def is_covered(window):
    """Whether the cover lies over the corners of the field, the clues and the overview."""
    window.update()
    sheet = window.sheet
    left, top = sheet.winfo_rootx(), sheet.winfo_rooty()
    corners = (left, top), (left + sheet.winfo_width() - 1, top + sheet.winfo_height() - 1)
    return all(window.winfo_containing(*corner) is window.cover for corner in corners)


def test_p_stops_the_clock_and_covers_the_board_until_a_click(player):
    window, user = player.open(*BOAT), player.user
    model = player.game.model
    user.keys("space", "p")
    ticks = model.ticks
    user.keys("Right", "space", "ctrl+z")
    user.wait(0.4)
    assert is_covered(window)
    assert not any("a run of" in each for each in texts(window))
    assert (model.ticks, player.field()[0]) == (ticks, "#......")
    assert player.application.saves.unfinished_game(model.board.puzzle)
    user.click(window.cover, 99, 99)
    assert not is_covered(window)
    user.wait_for(lambda: model.ticks > ticks)


@pytest.mark.parametrize("keys", [[], ["ctrl+t"]], ids=["board", "dialog"])
def test_leaving_for_another_program_pauses_but_a_dialog_does_not(player, keys):
    player.open(*BOAT)
    player.user.keys(*keys)
    player.user.window()
    model = player.game.model
    player.user.wait_for(lambda: model.ticks > 8)
    assert not model.paused
    with subprocess.Popen([sys.executable, "-c", OTHER_PROGRAM]) as other:
        try:
            player.user.wait_for(lambda: model.paused)
        finally:
            other.kill()


def test_the_clues_are_covered_while_the_clock_waits_for_continue(player):
    player.open(*BOAT)
    player.click(0, 0)
    player.open(*BOAT)
    assert player.window.cover.winfo_ismapped()
    player.press("Continue")
    assert not is_covered(player.window)


def test_a_won_board_is_never_covered(player):
    window = player.open("#")
    player.solve()
    player.press("Cancel")
    player.user.keys("p")
    assert not is_covered(window)


def test_the_question_about_a_saved_board_stands_over_a_bare_cover_and_the_saved_time(player):
    puzzle = puzzle_of(*BOAT)
    player.application.saves.keep_board(puzzle, SavedGame("#".ljust(35), 75, False))
    dialog, window = player.open(*BOAT), player.window
    assert dialog.winfo_rootx() > window.winfo_rootx()
    assert "1:15" in texts(window)
    assert texts(window.cover) == []
    player.press("Continue")
    player.user.keys("p")
    assert "Paused" in texts(window.cover)


def test_buttons_that_can_do_nothing_in_a_pause_or_after_a_victory_look_so(player, root):
    def faded():
        panel = player.window.panel
        inks = {label: panel.itemcget(item, "fill") for item, label in canvas_texts(panel).items()}
        return {label for label, ink in inks.items() if ink == colours.FADED_INK}

    player.application = full_application(root, Language.EN)
    player.open("##")
    player.user.keys("space", "p")
    assert faded() == {"Undo", "Redo", "Hint (H)"}
    player.user.keys("p")
    assert faded() == {"Redo"}
    player.click(0, 1)
    assert faded() == {"Undo", "Redo", "Hint (H)"}
