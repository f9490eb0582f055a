import subprocess
import sys

import pytest

from cannon.controller.cannon.arcade import ARCADE
from cannon.model.cannon import scenarios
from common.controller.engine.arcade import Variant
from common.controller.engine.flow import Flow
from common.controller.engine.session import Phase
from common.language import Language
from common.model.scores import Score
from common.storage import RecordFile
from tests.cannon.model.cannon.staging import calm
from tests.user import texts


@pytest.fixture
def flow(root):
    return Flow(root, ARCADE, Language.EN, seed=1)


def open_board(flow, user, new_game):
    flow.play(Variant(ARCADE.wording.title, new_game))
    user.window("Cannon")
    return flow.session


def start_by_hand(flow, user, new_game=lambda _: calm()):
    """The timer is stopped, so that the test makes each step itself."""
    session = open_board(flow, user, new_game)
    user.keys("space")
    session.loop.stop()
    return session


def advance(session, steps):
    for _ in range(steps):
        session.loop.step()
    return session.model


@pytest.mark.parametrize(("key", "angle"), [("Left", 165), ("Right", 15)])
def test_an_arrow_tilts_the_barrel_its_way(flow, user, key, angle):
    session = start_by_hand(flow, user)
    user.key_down(key)
    assert advance(session, 60).gun.angle == angle


def test_a_tap_on_space_fires_once_and_a_held_space_keeps_firing(flow, user):
    session = start_by_hand(flow, user)
    user.keys("space")
    assert len(advance(session, 30).shells) == 1
    assert not advance(session, 30).shells
    user.key_down("space")
    assert len(advance(session, 30).shells) == 2


def test_the_space_that_starts_the_game_is_not_a_shot(flow, user):
    session = open_board(flow, user, lambda _: calm())
    user.key_down("space")
    session.loop.stop()
    assert not advance(session, 5).shells


def test_firing_does_not_interrupt_a_held_arrow(flow, real_user):
    session = open_board(flow, real_user, lambda _: calm())
    real_user.keys("space")
    real_user.wait_for(lambda: session.phase is Phase.PLAYING)
    session.loop.stop()
    real_user.key_down("Right")
    try:
        real_user.wait_for(lambda: advance(session, 1).gun.angle < 90)
        real_user.keys("space")
        real_user.wait_for(lambda: advance(session, 1).shells)
        assert advance(session, 60).gun.angle == 15
    finally:
        real_user.key_up("Right")


@pytest.mark.parametrize(
    ("scenario", "reason"),
    [
        (scenarios.direct_landing, "A paratrooper landed on it."),
        (scenarios.third_paratrooper, "Three paratroopers gathered on one side."),
        (scenarios.bomb, "A bomb hit it."),
    ],
)
def test_each_ending_is_told_and_ranked(flow, user, scenario, reason):
    session = start_by_hand(flow, user, scenario)
    game = advance(session, 11 * 60)
    assert reason in texts(session.stage)
    user.keys("Return")
    user.window("The cannon is")
    user.keys("Return")
    user.window("High Scores")
    stored = RecordFile("cannon", Score, pytest.fail).load()
    assert stored == [Score(int(game.seconds), 0, name="Player")]


def test_a_whole_game_from_the_menu_to_the_ranking_with_real_keys(flow, real_user):
    flow.show_menu()
    real_user.window("Cannon")
    real_user.keys("Return")
    session = real_user.wait_for(lambda: flow.session)
    real_user.wait_for(lambda: real_user.window() is session.stage.window)
    real_user.keys("space")
    real_user.wait_for(lambda: session.model.steps)
    real_user.key_down("space")
    try:
        real_user.wait_for(lambda: session.model.shells)
        real_user.wait_for(lambda: advance(session, 30).ending)  # Faster than the clock.
    finally:
        real_user.key_up("space")
    real_user.wait_for(lambda: session.phase is Phase.OVER)
    real_user.keys("Return")
    real_user.window("The cannon is")
    real_user.type("Gunner")
    real_user.keys("Return")
    table = real_user.window("High Scores").table
    minutes, seconds = divmod(int(session.model.seconds), 60)
    row = ["1", "Gunner", f"{minutes}:{seconds:02}", str(session.model.points)]
    assert [str(table.set("1", column)) for column in range(4)] == row
    assert session.model.points > 0


def test_in_a_demo_the_bot_scores(flow, user):
    flow.play(ARCADE.variants[0], demo=True)
    flow.session.loop.stop()
    assert advance(flow.session, 10 * 60).points > 0


def test_help_lists_the_scenarios_without_tk_or_pillow():
    program = (
        "import runpy, sys; sys.modules.update(tkinter=None, PIL=None);"
        "runpy.run_module('cannon', run_name='__main__')"
    )
    output = subprocess.check_output([sys.executable, "-c", program, "--help"], text=True)
    assert {"direct-landing", "third-paratrooper", "bomb"} <= set(output.split())
