"""The best result on the board, and Play again."""

import pytest

from common.controller.flow import Flow
from common.controller.session import Phase
from common.language import Language
from common.model.scores import Score
from tests.common.controller.test_flow import stored
from tests.common.controller.test_full_screen import end_the_game, enter, fills_the_screen, start
from tests.common.tapping import TAPPING, Tapping
from tests.games import BUBBLES, CANNON, DRAGON, DUCKS, TOWERS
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


def next_session(user, flow, old):
    user.wait_for(lambda: flow.session not in (old, None))
    user.wait_for(lambda: user.window() is flow.session.stage.window)
    return flow.session


@pytest.mark.parametrize(
    ("arcade", "on_the_card", "on_the_panel"),
    [
        (DUCKS, "Rank: 380", "Best: 1:35, Hard"),
        (TOWERS, "Rank: 380", "Best: 1:35, Hard"),
        (CANNON, "Time: 1:35", "1:35"),
        (BUBBLES, "Points: 140", "Best: 140"),
        (DRAGON, "Penalty (missed × time): 95.0", "Best: 95.0 s, missed: 1"),
    ],
)
def test_the_card_and_the_panel_show_the_best_result(user, arcade, on_the_card, on_the_panel):
    session = start_with([WORSE, BETTER], user, arcade).session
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


def test_play_again_ranks_the_result_and_then_opens_the_same_level_in_full_screen(real_user):
    flow = start(real_user)
    first = flow.session
    enter(real_user, first.stage)
    end_the_game(real_user, first)
    real_user.press_button(first.stage.window, "Play again (R)")
    real_user.window("Game over")
    real_user.keys("Return")
    real_user.window("High Scores")
    real_user.keys("Return")
    second = next_session(real_user, flow, first)
    real_user.wait_for(lambda: fills_the_screen(second.stage))
    assert [score.name for score in stored()] == ["Player"]
    assert (second.phase, second.model.needed, second.model.steps) == (Phase.READY, 50, 0)
    assert any("Best result: Player" in words for words in texts(second.stage))
    assert real_user.titles() == ["Tapping"]
    end_the_game(real_user, second)
    real_user.keys("Return")
    real_user.window("Game over")  # The second game is ranked too.


def test_r_works_only_at_the_ending_and_at_once_after_an_unranked_game(real_user, monkeypatch):
    monkeypatch.setattr(Tapping, "result", lambda _: None)
    flow = start(real_user)
    first = flow.session
    real_user.keys("r")
    end_the_game(real_user, first)
    real_user.keys("r")
    assert next_session(real_user, flow, first).phase is Phase.READY


def test_a_demo_plays_again_as_a_demo(user):
    flow = start(user, demo=True)
    first = flow.session
    user.wait_for(lambda: first.phase is Phase.OVER)
    user.keys("r")
    user.wait_for(lambda: flow.session is not first and flow.session.model.taps)
    assert stored() == []
