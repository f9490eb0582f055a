"""The best result on the board, and Play again."""

from random import Random

import pytest

from common.controller.engine.flow import Flow
from common.controller.engine.session import Phase
from common.language import Language
from common.model.scores import Score
from common.view.window import Window
from tests.common.controller.engine.test_flow import stored
from tests.common.controller.engine.test_full_screen import (
    end_the_game,
    enter,
    fills_the_screen,
    start,
)
from tests.common.controller.engine.test_prompts import lose
from tests.common.tapping import TAPPING, Tapping
from tests.games import BUBBLES, CANNON, DRAGON, DUCKS, TOWERS, every_game
from tests.user import texts

BETTER = Score(95, 140, misses=1, level="hard", name="Winner")
WORSE = Score(60, 30, misses=5, level="easy", name="Other")


def start_with(scores, user, arcade=TAPPING):
    flow = Flow(user.root, arcade, Language.EN)
    for score in scores:
        flow.scoreboard.add(score)
    flow.play(arcade.variants[0])
    user.window()
    return flow


def assert_a_new_game_is_running(user, session, old):
    """Long enough to be paused, if the board were left without the keyboard."""
    user.wait_for(lambda: session.model is not old and not session._focus.is_waiting)
    assert (session.phase, session.model.needed, session.model.taps) == (Phase.PLAYING, 50, 0)
    assert not session.stage.find_withtag("card")
    assert user.titles() == ["Tapping"]


@pytest.mark.parametrize(
    ("arcade", "on_the_card", "on_the_panel"),
    [
        (DUCKS, "Rank: 380", "Best: 1:35\nDifficulty: Hard"),
        (TOWERS, "Rank: 380", "Best: 1:35\nDifficulty: Hard"),
        (CANNON, "Time: 1:35", "1:35"),
        (BUBBLES, "Points: 140", "Best: 140"),
        (DRAGON, "Penalty (missed × time): 95.0", "Best: 95.0 s, missed: 1"),
    ],
)
def test_the_card_and_the_panel_show_the_best_result(user, arcade, on_the_card, on_the_panel):
    best = BETTER._replace(level="random") if arcade is BUBBLES else BETTER
    session = start_with([WORSE, best], user, arcade).session
    card = f"Best result: Winner\n{on_the_card}"
    assert any(words.startswith(card) for words in texts(session.stage))
    user.keys("space")
    session.rescale(0.5)
    assert on_the_panel in texts(session.stage)


def test_a_damaged_ranking_shows_no_best_and_is_kept_until_it_can_be_explained(user, home):
    home.mkdir()
    (home / "tapping.json.gz").write_text("damaged")
    assert not any("Best" in words for words in texts(start(user).session.stage))
    assert (home / "tapping.json.gz").read_text() == "damaged"


@pytest.mark.parametrize(("best_seconds", "praised"), [(1000, True), (0, False)])
def test_only_a_result_that_beats_the_best_is_praised(user, best_seconds, praised):
    session = start_with([Score(best_seconds, name="Other")], user).session
    end_the_game(user, session)
    assert ("A new best result!" in texts(session.stage)) is praised


def test_r_asks_the_name_and_return_saves_it_and_plays_on_in_full_screen(real_user):
    session = start(real_user).session
    enter(real_user, session.stage)
    for names in (["Ann"], ["Ann", "Ann"]):  # The second time, the name is there already.
        game = session.model
        end_the_game(real_user, session)
        if len(names) == 1:
            real_user.press_button(session.stage.window, "Play again (R)")
            assert any("Enter saves" in words for words in texts(real_user.window("Game over")))
            real_user.type("Ann")
        else:
            real_user.keys("r")
            real_user.window("Game over")
        real_user.keys("Return")
        assert_a_new_game_is_running(real_user, session, game)
        assert fills_the_screen(session.stage)
        assert [score.name for score in stored()] == names


def test_escape_at_the_name_plays_on_and_saves_nothing(real_user):
    session = start(real_user).session
    game = session.model
    end_the_game(real_user, session)
    real_user.keys("r")
    real_user.window("Game over")
    real_user.keys("Escape")
    assert_a_new_game_is_running(real_user, session, game)
    assert stored() == []


@pytest.mark.parametrize("why", ["not ranked", "no place", "given up"])
def test_r_alone_plays_again_when_there_is_nothing_to_save(user, monkeypatch, why):
    flow = start(user)
    session, game = flow.session, flow.session.model
    if why == "not ranked":
        monkeypatch.setattr(Tapping, "result", lambda _: None)
    for _ in range(10 if why == "no place" else 0):
        flow.scoreboard.add(Score(0))
    user.keys("space", "p") if why == "given up" else end_the_game(user, session)
    before = stored()
    user.keys("r")
    assert_a_new_game_is_running(user, session, game)
    assert stored() == before


def test_r_does_nothing_before_or_during_play_but_need_not_wait_for_the_card(user):
    session = start(user).session
    game = session.model
    user.keys("r", "space", "r")
    assert (session.model, session.phase) == (game, Phase.PLAYING)
    game.taps = game.needed
    user.wait_for(lambda: session.phase is Phase.ENDING)
    user.keys("r")
    assert "Save" in texts(user.window("Game over"))


def test_a_ranking_damaged_while_the_name_is_typed_is_still_told_of(user, home):
    session = start(user).session
    end_the_game(user, session)
    user.keys("r")
    user.window("Game over")
    home.mkdir(exist_ok=True)
    (home / "tapping.json.gz").write_text("damaged")
    user.keys("Return")
    assert any("was damaged" in words for words in texts(user.window("High Scores")))


def test_a_new_game_outlasts_a_blink_of_the_focus_but_pauses_if_it_stays_away(user, monkeypatch):
    session = start(user).session
    monkeypatch.setattr(session._focus._check_later, "start", lambda _: None)
    user.keys("space", "p", "r")
    Window(user.root, "Other").show()
    user.window("Other")
    assert session.phase is Phase.PLAYING
    session._focus._check()
    assert session.phase is Phase.PAUSED


@every_game
def test_playing_again_leaves_nothing_of_the_old_game(user, arcade):
    flow = Flow(user.root, arcade, Language.EN, seed=1)
    flow.play(arcade.variants[0])
    user.window()
    session = flow.session
    user.keys("space", "p", "r")
    fresh = len(session.stage.find_all()), texts(session.stage)
    lose(session)
    user.keys("r")
    if session.phase is Phase.LEAVING:  # The name is asked.
        user.close(user.window())
    assert (len(session.stage.find_all()), texts(session.stage)) == fresh
    assert arcade.inspect(session.model) == arcade.inspect(arcade.variants[0].new_model(Random(1)))


def test_what_the_next_game_plans_to_show_is_painted_ahead(user):
    session = start(user).session
    user.keys("space", "p")
    user.wait_for(lambda: not session.loop._chores._waiting)
    user.keys("r")
    assert session.loop._chores._waiting


def test_the_next_game_shows_the_result_that_was_just_saved(user):
    session = start_with([], user, CANNON).session
    user.keys("space")
    session.model.steps = 600 * 60
    lose(session)
    user.keys("r")
    user.window("The cannon")
    user.keys("Return")
    assert any(words.startswith("10:") for words in texts(session.stage))


def test_a_demo_plays_again_as_a_demo(user):
    session = start(user, demo=True).session
    game = session.model
    user.wait_for(lambda: session.phase is Phase.OVER)
    user.keys("r")
    user.wait_for(lambda: session.model is not game and session.model.taps)
    assert stored() == []
