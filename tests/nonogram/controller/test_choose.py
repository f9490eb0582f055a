"""The plain lab, from the choice of a file to the victory."""

from tkinter import filedialog

import pytest

from common.language import Language
from nonogram.controller.choose import choose_file
from tests.programs import focused, needs_xdotool, running, until, xdotool
from tests.user import texts


@pytest.fixture
def answers(monkeypatch):
    """What the system's file dialog will return, in turn."""
    names = []
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **_: str(names.pop(0)))
    return names


def test_a_bad_file_is_reported_and_the_next_is_played_to_victory(real_user, answers, tmp_path):
    (tmp_path / "bad.txt").write_text("#.\n.*\n")
    (tmp_path / "gate.txt").write_text("# #\n###\n")
    answers += [tmp_path / "bad.txt", tmp_path / "gate.txt"]
    choose_file(real_user.root, Language.EN)
    assert "Line 2" in texts(real_user.window("bad.txt cannot be opened"))[1]
    real_user.keys("Return")
    window = real_user.window("gate — Nonogram")
    for row, column in [(0, 0), (0, 2), (1, 0), (1, 1), (1, 2)]:
        assert real_user.titles() == ["gate — Nonogram"]
        real_user.click(window.canvas, *map(int, window.layout.point(row + 0.5, column + 0.5)))
    real_user.window("Victory!")


@needs_xdotool
def test_the_lab_asks_for_a_file_and_cancel_ends_it(display):
    with running("-S", "-m", "nonogram.lab") as process:
        focused("Choose a picture")
        xdotool("key", "Escape")
        until(lambda: process.poll() is not None)
        assert process.returncode == 0
