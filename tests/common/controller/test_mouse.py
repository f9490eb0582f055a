import tkinter as tk
from types import SimpleNamespace

import pytest

from common.controller import mouse
from common.model.scores import Score
from common.view.window import Window
from tests.common.controller.engine.test_one_more_go import start_with
from tests.games import DUCKS


@pytest.fixture
def wheel(root, user, monkeypatch):
    """Returns a canvas as that system binds it, and the turns that the canvas has heard."""

    def wheel(platform):
        monkeypatch.setattr(mouse, "sys", SimpleNamespace(platform=platform))
        window, turns = Window(root, "Wheel"), []
        canvas = tk.Canvas(window)
        canvas.pack()
        mouse.bind_wheel(canvas, turns.append)
        window.show(canvas)
        user.window("Wheel")
        return canvas, turns

    return wheel


@pytest.mark.parametrize(("platform", "notch"), [("win32", 120), ("darwin", 48)])
def test_whatever_a_wheel_scrolls_a_touchpad_scrolls_too(wheel, swipe, platform, notch):
    canvas, turns = wheel(platform)
    swipe(canvas, -7, -1, times=notch - 1)
    assert turns == []
    swipe(canvas, 7, -1)
    assert turns == [1]
    swipe(canvas, 0, 2 * notch)
    assert turns == [1, -1, -1]


@pytest.mark.parametrize(
    ("platform", "deltas", "expected"),
    [
        ("win32", [-120, 120], [1, -1]),
        ("win32", [-10] * 25, [1, 1]),  # A touchpad, under Tk 8.6.
        ("darwin", [-1, 3], [1, -1]),
    ],
)
def test_a_notch_is_one_turn(wheel, platform, deltas, expected):
    canvas, turns = wheel(platform)
    for delta in deltas:
        canvas.event_generate("<MouseWheel>", delta=delta)
    assert turns == expected


@pytest.mark.skipif(tk.TkVersion < 9, reason="Tk's own binding does this, and only Tk 9 has it.")
def test_a_touchpad_scrolls_a_ranking(user):
    flow = start_with([Score(seconds, name="Guest") for seconds in range(40)], user, DUCKS)
    flow.scoreboard.show(flow.session.stage.window)
    table = user.window("High Scores").table
    for _ in range(10):  # Tk heeds every fifth event, by its serial number.
        table.event_generate("<TouchpadScroll>", delta=-1 & 0xFFFF, serial=5)
    assert table.yview()[0] > 0
