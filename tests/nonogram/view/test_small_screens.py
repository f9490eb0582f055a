"""Every window and dialog of the nonogram fits a small laptop's screen, at its fullest."""

import pytest

from common.language import Language
from common.model.scores import Score
from common.view.window import Window, open_windows
from nonogram.controller.commands.whole_game import full_application, start_editor
from nonogram.controller.editor.editor import open_editor
from nonogram.model.formats.non import write_non
from nonogram.view.editor.dialogs import DraftDialog
from tests.nonogram.model.formats.images import ring, saved
from tests.nonogram.model.solver import puzzles
from tests.nonogram.view.app.test_window import noise

LONG_NAME = "Жёлтый щенок шагает через широкую площадь к новому дому " * 2


@pytest.fixture(autouse=True, params=[(1024, 600, 1), (1366, 768, 1.25), (1366, 768, 1)], ids=str)
def _screen(request, root, monkeypatch):
    width, height, scale = request.param
    before = root.tk.call("tk", "scaling")
    root.tk.call("tk", "scaling", scale * 96 / 72)
    monkeypatch.setattr(Window, "winfo_screenwidth", lambda _: width)
    monkeypatch.setattr(Window, "winfo_screenheight", lambda _: height)
    yield
    root.tk.call("tk", "scaling", before)


@pytest.fixture(params=Language)
def application(request, root):
    return full_application(root, request.param)


def fitting(user, count=1):
    """The window on top, once `count` are open and each of them was measured."""
    user.wait_for(lambda: len(open_windows(user.root)) == count)
    top = user.window()
    for window in open_windows(user.root):
        width, height = window.room()
        assert window.winfo_reqwidth() <= width, window.title()
        assert window.winfo_reqheight() <= height, window.title()
    return top


def look_at_dialogs(user, *keys):
    for key in keys:
        user.keys(key)
        fitting(user, 2)
        user.keys("Escape")
        fitting(user)


def test_the_chooser_and_a_refusal(application, user, tmp_path):
    for number in range(6):
        application.saves.add_recent_file(tmp_path / f"{number}.txt")
    application.start()
    fitting(user)
    look_at_dialogs(user, "ctrl+p")
    application.open(tmp_path / LONG_NAME)
    fitting(user, 2)


@pytest.mark.parametrize("side", [3, 200])
def test_the_board_and_its_dialogs(application, user, tmp_path, side):
    path = tmp_path / f"{LONG_NAME}.txt"
    path.write_text("\n".join(noise(side, side)))
    application.start(path)
    for number in range(10):
        application.game._scoreboard.add(Score(number, name="Щ" * 20))
    for steps in (0, -30, 30):
        fitting(user).zoom(steps)
    user.keys("space")
    look_at_dialogs(user, "ctrl+r", "ctrl+t", "ctrl+p", "F6")
    application.open(path)
    fitting(user, 2)


@pytest.mark.parametrize("side", [3, 200])
def test_the_editor_and_its_dialogs(application, user, tmp_path, side):
    path = tmp_path / f"{LONG_NAME}.txt"
    path.write_text("\n".join([LONG_NAME, *noise(side, side)]), encoding="utf-8")
    start_editor(application, path)
    for steps in (0, -30, 30):
        fitting(user).zoom(steps)
    user.keys("space")
    look_at_dialogs(user, "ctrl+r", "ctrl+e", "F2", "ctrl+p", "ctrl+s", "ctrl+n")
    user.keys("ctrl+t")
    user.close(fitting(user))
    application.show_chooser()
    start_editor(application)
    assert isinstance(fitting(user, 2), DraftDialog)


def test_a_board_with_next_and_previous(application, user, tmp_path):
    path = tmp_path / f"{LONG_NAME}.txt"
    path.write_text("#.\n##\n\n.#\n##")
    application.start(path)
    fitting(user)


def test_random_puzzles(application, user):
    application.start()
    for _ in range(6):
        user.window()
        user.keys("ctrl+r")
        user.press_button(fitting(user, 2), "30×20")
        fitting(user)
        user.keys("space", "ctrl+l")


def test_importing_and_waiting(application, user, tmp_path):
    (tmp_path / "ring.png").write_bytes(saved(ring()))
    (tmp_path / "hard.non").write_bytes(write_non(puzzles.clues_only(puzzles.noise(1, 120))))
    document = open_editor(application).document
    for name in ("ring.png", "hard.non"):
        document.open(tmp_path / name)
        user.close(fitting(user, 2))


def test_a_victory_that_misses_a_full_ranking(application, user, tmp_path):
    path = tmp_path / f"{LONG_NAME}.txt"
    path.write_text("#")
    application.start(path)
    for _ in range(100):
        application.game._scoreboard.add(Score(0, name="Щ" * 20))
    application.game.model.tick()
    fitting(user)
    user.keys("space")
    fitting(user, 2)
