from random import Random

import pytest

from common.controller.engine.flow import Flow
from common.controller.engine.session import Phase
from common.language import Language
from tests.common.controller.engine.test_prompts import lose
from tests.games import DUCKS, TOWERS
from tests.user import texts


def start(user, arcade=TOWERS, demo=False):
    flow = Flow(user.root, arcade, Language.EN, seed=1)
    flow.play(arcade.variants[-1], demo)
    user.window()
    user.keys("space")
    return flow.session


def steps_in_a_tick(user, session):
    before = session.model.steps
    return user.wait_for(lambda: session.model.steps - before)


def test_f_and_the_button_switch_between_one_step_a_tick_and_three(real_user):
    session = start(real_user)
    stage = session.stage
    real_user.wait_for(lambda: session.model.steps)
    assert steps_in_a_tick(real_user, session) == 1
    real_user.keys("f")
    real_user.wait_for(lambda: "Speed ×3 (F)" in texts(stage))
    assert steps_in_a_tick(real_user, session) == 3
    effects = list(session.model.effects)
    real_user.press_button(stage.window, "Speed ×3 (F)")
    real_user.wait_for(lambda: "Speed ×1 (F)" in texts(stage))
    assert steps_in_a_tick(real_user, session) == 1
    assert session.model.effects == effects  # The click was no shot.


def test_the_bot_gets_the_same_result_at_either_speed(user):
    session = start(user, demo=True)
    user.keys("f")
    while session.model.ending is None:
        session.loop._tick()
    twin = TOWERS.variants[-1].new_model(Random(1))
    bot = TOWERS.bot(twin, Random(1))
    while twin.ending is None:
        bot.step()
        twin.step()
    assert twin.towers
    assert (session.model.result(), session.model.coins) == (twin.result(), twin.coins)


def test_the_speed_outlasts_a_pause_and_a_new_size_and_f10_is_still_one_step(user):
    session = start(user)
    user.keys("f", "p", "F10")
    assert session.model.steps == 1
    session.rescale(0.8)
    user.press_button(session.stage.window, "Speed ×3 (F)")
    assert session.phase is Phase.PAUSED
    user.keys("f", "p")
    assert steps_in_a_tick(user, session) == 3


@pytest.mark.parametrize("has_ended", [False, True])
def test_the_ending_and_the_next_game_run_at_the_usual_speed(user, has_ended):
    session = start(user, demo=True)
    user.keys("f")
    if has_ended:
        lose(session)
        user.keys("f")
        assert steps_in_a_tick(user, session) == 1
    user.keys("p", "r")
    assert "Speed ×1 (F)" in texts(session.stage)
    assert steps_in_a_tick(user, session) == 1


def test_the_classic_game_has_no_fast_forward(user):
    session = start(user, DUCKS)
    user.keys("f")
    assert steps_in_a_tick(user, session) == 1
