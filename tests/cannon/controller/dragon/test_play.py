"""Whole games, through the windows."""

import subprocess
import sys
from dataclasses import replace

import pytest

from cannon.controller.dragon.arcade import ARCADE
from cannon.dragon import _SCENARIOS
from cannon.model.dragon.game import Ending
from common.controller.engine.arcade import Variant
from common.controller.engine.flow import Flow
from common.controller.engine.session import Phase
from common.language import Language
from common.model.scores import Score
from common.storage import RecordFile
from tests.user import texts


@pytest.fixture
def start(root):
    def start(user, scenario=None, language=Language.EN):
        """From the menu to a running game."""
        arcade = ARCADE
        if scenario:
            arcade = replace(
                ARCADE, variants=[Variant(ARCADE.wording.title, *_SCENARIOS[scenario])]
            )
        flow = Flow(root, arcade, language, seed=1)
        flow.show_menu()
        user.window()
        user.keys("Return")
        user.wait_for(lambda: flow.session and user.window() is flow.session.stage.window)
        user.keys("space")
        user.wait_for(lambda: flow.session.model.steps)
        return flow

    return start


def stored():
    return RecordFile("dragon", Score, pytest.fail).load()


def hurry_to_the_card(session):
    for _ in range(600):
        if session.phase is not Phase.OVER:
            session.loop.step()
    session.loop.draw()


def test_the_arrows_move_the_knight_for_as_long_as_they_are_held(start, real_user):
    knight = start(real_user).session.model.knight
    real_user.key_down("Left")
    try:
        real_user.keys("space")  # Another key does not interrupt him.
        real_user.wait_for(lambda: knight.x == 90)
    finally:
        real_user.key_up("Left")
    real_user.wait_for(lambda: knight.direction == 0)
    real_user.keys("Right")
    real_user.wait_for(lambda: knight.x > 90 and knight.direction == 0)


def test_a_win_is_named_kept_in_a_file_and_shown_in_the_ranking(start, real_user):
    session = start(real_user, "fifth-hit").session
    real_user.wait_for(lambda: session.phase is Phase.OVER)
    assert {"Victory!", "Hits on the dragon: 5 of 5"} <= set(texts(session.stage.window))
    assert "The lower the penalty, the better." in texts(session.stage.window)
    real_user.keys("Return")
    real_user.window("Victory!")
    real_user.type("Dobrynya")
    real_user.keys("Return")
    table = real_user.window("High Scores").table
    assert [str(table.set("1", n)) for n in range(5)] == ["1", "Dobrynya", "6.6", "3", "2.2 s"]
    assert stored() == [Score(2.2, misses=3, name="Dobrynya")]


def test_a_lost_game_says_why_and_is_not_ranked(start, user):
    flow = start(user, "tenth-hit", Language.RU)
    hurry_to_the_card(flow.session)
    assert flow.session.model.ending is Ending.TOWN_DESTROYED
    lines = {"Десятый шар разрушил город.", "В таблицу попадают только победы."}
    assert lines <= set(texts(flow.session.stage.window))
    user.keys("Return")
    user.wait_for(lambda: flow.session is None)
    assert user.titles() == ["Дракон над городом"]
    assert stored() == []


def test_help_lists_the_scenarios_without_tk_or_pillow():
    script = (
        "import sys; sys.modules['tkinter'] = sys.modules['PIL'] = None;"
        "from cannon.dragon import _main; _main(['--help'])"
    )
    shown = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert "tenth-hit" in shown.stdout
    assert "fifth-hit" in shown.stdout
