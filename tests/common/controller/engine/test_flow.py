import gzip
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from common.controller.engine.arcade import Controller
from common.controller.engine.flow import Flow
from common.controller.engine.session import Phase
from common.controller.held_keys import HeldKeys
from common.language import Language
from common.model.scores import Score
from common.storage import RecordFile
from common.view.engine.text import Mode
from common.view.window import Window, open_windows
from tests.common.tapping import TAPPING, Tapping, same
from tests.user import texts

on_x11 = pytest.mark.skipif(sys.platform != "linux", reason="It sets X11's keyboard up.")


@pytest.fixture
def flow(root, user):
    flow = Flow(root, TAPPING, Language.EN, seed=1)
    flow.show_menu()
    user.window("Tapping")
    return flow


def stored():
    return RecordFile("tapping", Score, pytest.fail).load()


def timer_threads():
    return [thread for thread in threading.enumerate() if thread.name == "timer"]


def reach(place, flow, user):
    """Go by keyboard from the menu as far as `place`."""
    user.keys("Return")
    user.window("Difficulty")
    if place == "difficulty":
        return
    user.keys("Return")
    user.wait_for(lambda: flow.session and user.window() is flow.session.stage.window)
    if place == "ready":
        return
    user.keys("space")
    user.wait_for(lambda: flow.session.model.steps > 2)
    if place == "paused":
        user.keys("p")
        user.wait_for(lambda: flow.session.phase is Phase.PAUSED)
    if place in ("playing", "paused"):
        return
    flow.session.model.taps = 2
    user.wait_for(lambda: flow.session.model.ending)
    if place == "ending":
        return
    for _ in range(100):
        flow.session.loop.step()
    if place == "over":
        return
    user.keys("Return")
    user.window("Game over")
    if place == "scores":
        user.keys("Return")
        user.window("High Scores")


def assert_only_the_menu_is_left(flow, user):
    user.wait_for(lambda: flow.session is None and user.titles() == ["Tapping"])
    assert user.window() is flow.menu
    assert not timer_threads()


PLACES = ["difficulty", "ready", "playing", "paused", "ending", "over", "name", "scores"]


def test_the_menu_has_new_game_high_scores_and_exit(flow, user):
    assert [each for each in texts(flow.menu) if each not in ("", "Tapping")] == [
        "New Game",
        "High Scores",
        "Exit",
    ]
    user.keys("Down", "Return")
    assert "No results yet" in texts(user.window("High Scores"))
    user.keys("Escape")
    user.press_button(user.window("Tapping"), "Exit")
    assert user.titles() == []


def test_return_leads_from_the_menu_to_the_selected_row_of_the_ranking(flow, real_user):
    reach("scores", flow, real_user)
    table = real_user.window().table
    assert table.set(table.selection()[0], 1) == "Player"
    assert [score.name for score in stored()] == ["Player"]
    real_user.keys("Return")
    assert_only_the_menu_is_left(flow, real_user)


def test_the_difficulty_is_asked_in_its_own_window(flow, user):
    reach("difficulty", flow, user)
    user.keys("Down", "Return")
    assert flow.session.model.needed == 50


def test_the_board_opens_in_a_new_window_and_waits_showing_the_controls(flow, user):
    reach("ready", flow, user)
    user.wait(0.1)
    assert user.window() is not flow.menu
    assert {"Space", "tap", "Ctrl+Shift+Q"} <= set(texts(user.window()))
    assert flow.session.model.steps == 0
    user.click(flow.session.stage, 5, 5)
    user.wait_for(lambda: flow.session.model.steps)
    assert flow.session.model.taps == 0


def test_the_game_is_timed_by_a_thread(flow, user):
    reach("playing", flow, user)
    assert len(timer_threads()) == 1


@pytest.mark.parametrize("place", PLACES)
def test_ctrl_shift_q_leaves_just_the_menu(flow, real_user, place):
    reach(place, flow, real_user)
    real_user.keys("ctrl+shift+q")
    assert_only_the_menu_is_left(flow, real_user)
    assert len(stored()) == (place == "scores")


@pytest.mark.parametrize("place", PLACES)
def test_closing_windows_leads_back_to_the_menu(flow, user, place):
    reach(place, flow, user)
    for _ in range(2):
        if user.window() is not flow.menu:
            user.close(user.window())
    assert_only_the_menu_is_left(flow, user)


def test_closing_the_board_of_a_finished_game_still_asks_for_the_name(flow, user):
    reach("ending", flow, user)
    user.close(user.window())
    assert "Save" in texts(user.window("Game over"))


def test_cancelling_the_name_saves_nothing(flow, user):
    reach("name", flow, user)
    user.keys("Escape")
    assert_only_the_menu_is_left(flow, user)
    assert stored() == []


@on_x11
@pytest.mark.parametrize(
    ("layout", "caps_lock"),
    [("ru", False), ("ru", True), ("us", True), ("us,ru -option grp:ctrl_shift_toggle", False)],
)
def test_shortcuts_work_on_any_layout_and_with_caps_lock(flow, real_user, layout, caps_lock):
    control, shift, q, p, caps = "37", "50", "24", "33", "66"  # Physical keys.
    reach("playing", flow, real_user)
    subprocess.run(["setxkbmap", *layout.split()], check=True)
    try:
        real_user.keys(*[caps] * caps_lock, p)
        real_user.wait_for(lambda: flow.session.phase is Phase.PAUSED)
        real_user.keys(f"{control}+{shift}+{q}")
        assert_only_the_menu_is_left(flow, real_user)
    finally:
        real_user.keys(*[caps] * caps_lock)
        subprocess.run(["setxkbmap", "us", "-option", ""], check=True)


def test_while_paused_the_clock_and_the_picture_stand_still(flow, user):
    reach("paused", flow, user)
    steps, picture = flow.session.model.steps, texts(user.window())
    user.wait(0.1)
    assert (flow.session.model.steps, texts(user.window())) == (steps, picture)
    assert "Paused" in picture
    user.keys("p")
    user.wait_for(lambda: flow.session.model.steps > steps)
    assert "Paused" not in texts(user.window())


def test_escape_pauses_and_resumes(flow, real_user):
    reach("playing", flow, real_user)
    for phase in [Phase.PAUSED, Phase.PLAYING] * 2:
        real_user.keys("Escape")
        real_user.wait_for(lambda phase=phase: flow.session.phase is phase)


@pytest.mark.parametrize("place", ["ending", "over"])
def test_escape_does_not_throw_a_result_away(flow, user, place):
    reach(place, flow, user)
    user.keys("Escape", "Escape")
    assert flow.session.model.ending


def test_escape_leaves_a_game_that_has_not_begun(flow, user):
    reach("ready", flow, user)
    user.keys("Escape")
    assert_only_the_menu_is_left(flow, user)


def test_losing_the_focus_pauses_and_lets_go_of_the_keys(root, flow, user):
    reach("playing", flow, user)
    user.key_down("Right")
    other = Window(root, "Other")
    other.show()
    user.wait_for(lambda: flow.session.phase is Phase.PAUSED)
    x = flow.session.model.x
    flow.session.loop.step()
    assert flow.session.model.x == x


def test_a_held_arrow_moves_every_step_even_after_another_key(flow, real_user):
    reach("playing", flow, real_user)
    model = flow.session.model
    start = model.x
    real_user.key_down("Right")
    try:
        real_user.wait_for(lambda: model.x > start)
        offset = model.x - model.steps
        real_user.wait(0.8)  # Long enough for auto-repeat to begin.
        real_user.keys("space")
        real_user.wait(0.1)
        assert model.x - model.steps == pytest.approx(offset)
        assert model.taps == 1
    finally:
        real_user.key_up("Right")


def test_holding_p_pauses_only_once(flow, real_user):
    reach("playing", flow, real_user)
    real_user.key_down("p")
    real_user.wait_for(lambda: flow.session.phase is Phase.PAUSED)
    steps = flow.session.model.steps
    real_user.wait(1)
    real_user.key_up("p")
    assert flow.session.model.steps == steps


def test_input_still_in_flight_does_not_dismiss_game_over(flow, user):
    reach("ending", flow, user)
    session = flow.session
    session.loop.stop()
    for _ in range(25):  # Five seconds of clicking five times a second, where the button comes.
        user.click(session.stage, 480, 335)
        user.keys("space")
        for _ in range(12):
            session.loop.step()
    assert "That was enough." in texts(session.stage.window)
    assert session.phase is Phase.CARD


@pytest.mark.parametrize("key", ["space", "Return"])
def test_a_key_held_since_the_game_neither_types_nor_confirms_the_name(flow, real_user, key):
    reach("over", flow, real_user)
    with real_user.holding(key):
        if key == "space":
            real_user.press_button(real_user.window(), "Continue (Enter)")
        dialog = real_user.window("Game over")
        real_user.wait(1)  # Long enough for auto-repeat to begin.
        assert real_user.window() is dialog
    real_user.keys("Return")
    real_user.window("High Scores")
    assert [score.name for score in stored()] == ["Player"]


def test_f3_shows_what_the_model_sees_and_f10_advances_one_step(flow, user):
    reach("paused", flow, user)
    stage, steps = flow.session.stage, flow.session.model.steps
    assert not stage.find_withtag("inspector")
    user.keys("F3", "F10")
    assert flow.session.model.steps == steps + 1
    assert {"oval", "line"} <= set(map(stage.type, stage.find_withtag("inspector")))
    assert any(f"step: {steps + 1}\n" in each and "taps: 0" in each for each in texts(stage))
    user.keys("F3")
    assert not stage.find_withtag("inspector")


def test_a_demo_plays_itself_and_is_never_ranked(flow, user):
    flow.play(TAPPING.variants[0], demo=True)
    user.window("a bot is playing")
    user.wait_for(lambda: flow.session.phase is Phase.OVER)
    user.keys("Return")
    assert_only_the_menu_is_left(flow, user)
    assert stored() == []


def test_the_same_seed_starts_the_same_game(flow, user):
    starts = set()
    for _ in range(2):
        flow.play(TAPPING.variants[0])
        starts.add(flow.session.model.x)
        flow.show_menu()
    assert len(starts) == 1


def test_a_choice_in_the_menu_replaces_the_difficulty_window(root, user):
    flow = Flow(root, replace(TAPPING, chosen_in_menu=True), Language.EN)
    flow.show_menu()
    user.press_button(user.window("Tapping"), "Short")
    assert "Long" in texts(flow.menu)
    user.keys("Return")
    assert flow.session.model.needed == 50


def test_an_error_in_a_step_ends_the_game_and_is_reported_once(root, flow, user):
    reported = []
    root.report_callback_exception = lambda kind, error, trace: reported.append(kind)
    reach("playing", flow, user)
    flow.session.model.needed = None
    assert_only_the_menu_is_left(flow, user)
    assert reported == [TypeError]


@pytest.mark.parametrize("label", ["New Game", "High Scores"])
@pytest.mark.parametrize("levels", [1, 2])
def test_a_double_click_in_the_menu_opens_one_window(root, user, label, levels):
    flow = Flow(root, replace(TAPPING, variants=TAPPING.variants[:levels]), Language.EN)
    flow.show_menu()
    user.window("Tapping")
    for _ in range(2):
        user.press_button(flow.menu, label)
    assert len([each for each in open_windows(root) if each is not flow.menu]) == 1


@on_x11
def test_a_key_that_changes_its_name_while_down_does_not_stay_held(root, real_user):
    shift, one = "50", "10"  # Physical keys. With Shift, "1" is released as "exclam".
    window, keys = Window(root, "Keys"), HeldKeys()
    keys.watch(window)
    window.show()
    real_user.window("Keys")
    real_user.key_down(one)
    real_user.key_down(shift)
    real_user.wait_for(lambda: keys._held)
    real_user.key_up(one)
    real_user.key_up(shift)
    real_user.wait_for(lambda: not keys._held)


def test_the_card_does_not_stay_behind_the_name_window(flow, user):
    reach("name", flow, user)
    assert not {"Game over", "Continue (Enter)"} & set(texts(flow.session.stage))


def test_the_inspector_does_not_draw_over_a_card(flow, user):
    reach("ready", flow, user)
    user.keys("F3")
    stage = flow.session.stage
    depth = stage.find_all().index
    assert depth(stage.find_withtag("inspector")[-1]) < depth(stage.find_withtag("card")[0])


def test_a_pause_is_announced_even_when_its_card_is_out_of_the_way(flow, user):
    reach("paused", flow, user)
    for key in ("F10", "F3"):
        user.keys(key)
        assert "Paused: P to go on, F10 for one step" in texts(flow.session.stage)
    user.keys("p")
    assert not any("Paused" in each for each in texts(flow.session.stage))


def test_a_mouse_that_has_not_moved_yet_is_pointing_already(root, user):
    player = Controller()
    flow = Flow(root, replace(TAPPING, player=lambda model, keys: player), Language.EN)
    flow.play(TAPPING.variants[0])
    user.window()
    flow.session.stage.event_generate("<Enter>", x=30, y=40)
    assert flow.session.stage.pixels(player.pointer) == (30, 40)


def test_a_game_that_is_not_ranked_shows_its_time_and_asks_for_no_name(flow, user, monkeypatch):
    monkeypatch.setattr(Tapping, "result", lambda _: None)
    reach("over", flow, user)
    assert any(each.startswith("Time: 0:") for each in texts(flow.session.stage))
    user.keys("Return")
    assert_only_the_menu_is_left(flow, user)
    assert stored() == []


def test_the_arrows_beside_a_choice_go_back_and_forward(root, user):
    variants = [*TAPPING.variants, replace(TAPPING.variants[0], label=same("Third"))]
    flow = Flow(root, replace(TAPPING, variants=variants, chosen_in_menu=True), Language.EN)
    flow.show_menu()
    for arrow, shown in (("‹", "Third"), ("‹", "Long"), ("›", "Third"), ("›", "Short")):
        user.press_button(user.window("Tapping"), arrow)
        assert shown in texts(flow.menu)


def two_modes():
    first = replace(TAPPING, mode=Mode(same("First"), same("The first.")))
    second = replace(TAPPING, name="second", mode=Mode(same("Second"), same("The second.")))
    return replace(first, modes=[first, second])


def test_a_mode_is_chosen_with_the_difficulty_and_cancel_keeps_the_old_one(root, user):
    flow = Flow(root, two_modes(), Language.EN)
    first = flow.scoreboard
    flow.show_menu()
    for answer in ("Escape", "Return"):
        assert flow.scoreboard is first
        user.press_button(user.window("Tapping"), "New Game")
        user.window("Difficulty")
        user.keys("Right", answer)
    flow.scoreboard.add(Score(1, name="Guest"))
    assert (len(RecordFile("second", Score, pytest.fail).load()), stored()) == (1, [])


def test_a_ranking_that_cannot_be_read_still_leads_to_the_other_modes(root, user, home):
    home.mkdir()
    (home / "tapping.json.gz").write_bytes(gzip.compress(b'{"version": 99, "records": []}'))
    flow = Flow(root, two_modes(), Language.EN)
    flow.show_menu()
    user.press_button(user.window("Tapping"), "High Scores")
    user.press_button(user.window("A problem with saved data"), "Second ›")
    assert "No results yet" in texts(user.window("High Scores — Second"))
