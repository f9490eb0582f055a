"""F11, pressed on the real keyboard, under a real window manager."""

import ctypes
import sys
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from common.controller.engine import full_screen
from common.controller.engine.arcade import Controller
from common.controller.engine.flow import Flow
from common.controller.engine.session import Phase
from common.language import Language
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from tests.clock import running_tickers
from tests.common.tapping import TAPPING
from tests.games import DUCKS, every_game
from tests.user import texts


def start(user, arcade=TAPPING, demo=False):
    flow = Flow(user.root, arcade, Language.EN, seed=1)
    flow.play(arcade.variants[-1], demo)
    user.window()
    return flow


def fills_the_screen(stage):
    width, height = stage.winfo_screenwidth(), stage.winfo_screenheight()
    scale = min(width / WIDTH, height / HEIGHT)
    size = round(WIDTH * scale), round(HEIGHT * scale)
    corner = (width - size[0]) // 2, (height - size[1]) // 2
    found = stage.winfo_width(), stage.winfo_height(), stage.winfo_rootx(), stage.winfo_rooty()
    return found == (*size, *corner)


def enter(user, stage):
    user.keys("F11")
    user.wait_for(lambda: fills_the_screen(stage))


def end_the_game(user, session):
    user.keys("space")
    user.wait_for(lambda: session.model.steps)
    session.model.taps = session.model.needed
    user.wait_for(lambda: session.phase is Phase.OVER)


@every_game
def test_a_demo_fills_the_screen_and_comes_back_and_plays_the_same_game(real_user, arcade):
    session = start(real_user, arcade, demo=True).session
    stage, window = session.stage, session.stage.window
    before = window.winfo_geometry()
    enter(real_user, stage)
    widest = max(int(stage.tk.call("image", "width", name)) for name in images_on(stage))
    assert widest == pytest.approx(stage.winfo_width(), abs=1)
    steps = session.model.steps
    real_user.wait_for(lambda: session.model.steps > steps)
    real_user.keys("F11")
    real_user.wait_for(lambda: window.winfo_geometry() == before and stage.winfo_width() == WIDTH)
    real_user.wait_for(lambda: window.resizable() == (False, False))
    twin = arcade.variants[-1].new_model(Random(1))
    bot = arcade.bot(twin, Random(1))
    while twin.steps < session.model.steps:
        if twin.ending is None:
            bot.step()
        twin.step()
    assert arcade.inspect(twin) == arcade.inspect(session.model)


@pytest.mark.parametrize(("platform", "works"), [("darwin", True), ("linux", False)])
def test_macos_has_a_second_key(user, monkeypatch, platform, works):
    """To a Keyboard, Command is one more Ctrl."""
    monkeypatch.setattr(full_screen, "sys", SimpleNamespace(platform=platform))
    flow = start(user)
    user.keys("ctrl+f")
    assert flow._full_screen.is_on is works


@pytest.mark.skipif(sys.platform != "win32", reason="Elsewhere the desktop picks the monitor.")
def test_on_windows_the_board_fills_its_own_monitor_and_comes_back(real_user, monkeypatch):
    def describe_second_monitor(_, reference):
        box = reference._obj.whole
        box.left, box.top, box.right, box.bottom = 500, 100, 1100, 600
        return True

    monkeypatch.setattr(ctypes.windll.user32, "GetMonitorInfoW", describe_second_monitor)
    stage = start(real_user).session.stage
    window, before = stage.window, stage.window.winfo_geometry()
    real_user.keys("F11")
    real_user.wait_for(lambda: stage.winfo_width() == 600)
    assert window.winfo_geometry() == "600x500+500+100"
    real_user.keys("F11")
    real_user.wait_for(lambda: window.winfo_geometry() == before)


def images_on(stage):
    items = (item for item in stage.find_all() if stage.type(item) == "image")
    return {stage.itemcget(item, "image") for item in items} - {""}


def test_clicks_land_where_they_should_and_play_goes_on(real_user):
    clicks, player = [], Controller()
    player.click = clicks.append
    session = start(real_user, replace(TAPPING, player=lambda *_: player)).session
    stage = session.stage
    real_user.keys("space")
    enter(real_user, stage)
    assert session.phase is Phase.PLAYING
    real_user.click(stage, stage.winfo_width() * 3 // 4, stage.winfo_height() - 2)
    real_user.wait_for(lambda: clicks)
    assert (clicks[0] - Vector(720, 639)).length < 2


def test_the_crosshair_stays_under_a_mouse_that_has_not_moved(real_user):
    session = start(real_user, DUCKS).session
    stage = session.stage
    real_user.click(stage, 100, 300)
    real_user.wait_for(lambda: session.model.steps)
    enter(real_user, stage)
    x, y = stage.winfo_pointerxy()
    under_mouse = pytest.approx([x - stage.winfo_rootx(), y - stage.winfo_rooty()], abs=1)
    real_user.wait_for(lambda: stage.coords(stage.find_all()[-2]) == under_mouse)


def test_the_time_spent_on_repainting_is_not_played(user):
    running = []

    def view(stage, model):
        running.append(bool(running_tickers()))
        return TAPPING.view(stage, model)

    session = start(user, replace(TAPPING, view=view)).session
    user.keys("space")
    session.rescale(1.1)
    assert running == [False, False]  # For the first view, and for the second.
    assert running_tickers()


def test_the_ready_and_pause_cards_come_along(real_user):
    session = start(real_user).session
    stage = session.stage
    enter(real_user, stage)
    assert {"full screen", "Press Space or click to start"} <= set(texts(stage))
    real_user.keys("space", "p")
    real_user.wait_for(lambda: session.phase is Phase.PAUSED)
    steps = session.model.steps
    real_user.keys("F11")
    real_user.wait_for(lambda: stage.sprites.scale == 1)
    real_user.wait(0.1)
    assert "Paused" in texts(stage)
    assert session.model.steps == steps


def test_the_dialogs_can_be_clicked_and_the_next_game_fills_the_screen_too(real_user):
    flow = start(real_user)
    stage = flow.session.stage
    end_the_game(real_user, flow.session)
    enter(real_user, stage)
    real_user.press_button(stage.window, "Continue (Enter)")
    real_user.press_button(real_user.window("Game over"), "Save")
    real_user.press_button(real_user.window("High Scores"), "Close")
    real_user.wait_for(lambda: flow.session is None and real_user.window() is flow.menu)
    flow.play(TAPPING.variants[0])
    stage = flow.session.stage
    real_user.wait_for(lambda: fills_the_screen(stage))
    real_user.keys("F11")
    real_user.wait_for(lambda: stage.window.winfo_width() == stage.winfo_width() == WIDTH)
