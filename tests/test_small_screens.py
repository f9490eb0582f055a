"""Every window of the real-time games, and every shared dialog, fits a small screen."""

from random import Random

import pytest

from cannon.controller.bubbles.arcade import with_layouts
from cannon.controller.cannon.arcade import ARCADE as CANNON
from cannon.controller.dragon.arcade import ARCADE as DRAGON
from common.controller.engine.flow import Flow
from common.language import Language
from common.view.dialogs import MessageDialog
from common.view.scores import NameDialog, ScoresWindow
from common.view.window import Window, open_windows
from duckdefense.controller.towers.arcade import both_modes

GAMES = [both_modes(False), both_modes(True), CANNON, with_layouts([], None), DRAGON]


@pytest.fixture(params=[(1024, 600, 96), (1366, 768, 120)], ids=["netbook", "laptop at 125%"])
def room(request, root, monkeypatch):
    """The width and height that are left beside a title bar and a task bar."""
    width, height, dpi = request.param
    monkeypatch.setattr(Window, "winfo_screenwidth", lambda _: width)
    monkeypatch.setattr(Window, "winfo_screenheight", lambda _: height)
    monkeypatch.setattr(Window, "winfo_fpixels", lambda _, distance: dpi)
    return width, height - dpi * 3 // 4


def assert_all_fit(root, room):
    root.update()
    for window in open_windows(root):
        assert window.winfo_reqwidth() <= room[0], window.title()
        assert window.winfo_reqheight() <= room[1], window.title()


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("arcade", GAMES, ids=lambda arcade: arcade.name)
def test_a_games_windows_fit(root, user, room, arcade, language):
    flow = Flow(root, arcade, language)
    flow.show_menu()
    user.window()
    assert_all_fit(root, room)
    user.keys("Return")  # The difficulty, or the board.
    assert_all_fit(root, room)
    flow.show_menu()
    flow.scoreboard.add(arcade.sample_score(Random(1))._replace(name="Щ" * 24))
    flow.play(arcade.variants[0])
    stage = flow.session.stage
    _, top, _, bottom = stage.bbox("card")
    assert 0 <= top < bottom <= stage.winfo_reqheight()
    scores = [arcade.sample_score(Random(seed))._replace(name="Щ" * 24) for seed in range(20)]
    note = "A note.\n" * 6
    ScoresWindow(stage.window, language, "Scores", arcade.columns, scores, 20, note, None, [])
    assert_all_fit(root, room)


@pytest.mark.parametrize("message", ["Широкие слова. " * 100, "A line.\n" * 100])
def test_a_long_message_leaves_the_buttons_on_the_screen(root, room, message):
    MessageDialog(root, Language.RU, "Heading", message)
    NameDialog(root, Language.RU, "Heading", message, print, None, "")
    assert_all_fit(root, room)
