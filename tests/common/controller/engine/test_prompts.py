"""Every key that a card names does what the card says, and no card or note hides a figure."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from common.controller.engine.flow import Flow
from common.controller.engine.session import Phase
from common.language import Language
from common.view.engine import card
from common.view.sound.speaker import Speaker
from tests.games import BUBBLES, CANNON, DRAGON, DUCKS, TOWERS, every_game
from tests.user import canvas_texts, texts

every_language = pytest.mark.parametrize("language", Language)

KEY_NAME = re.compile(r"Ctrl\+\S+|\b(?:Esc|Enter|Space|F\d+|[B-Z])\b")


def open_board(user, arcade, language=Language.EN):
    flow = Flow(user.root, arcade, language, seed=1)
    best = arcade.sample_score(Random(1))._replace(name="Щ" * 24)
    flow.scoreboard.add(best._replace(level="random") if arcade is BUBBLES else best)
    flow.play(arcade.variants[0])
    user.window()
    return flow


def lose(session):
    """Nobody plays."""
    while session.phase is not Phase.OVER:
        session.loop.step()
    session.loop.draw()


def reach(place, user, flow):
    if place != "start":
        user.keys("space")
        user.wait_for(lambda: flow.session.model.steps)
    if place == "end":
        lose(flow.session)
    user.keys(*{"pause": ["p"], "small pause": ["p", "F10"]}.get(place, []))
    return flow


def seen(flow):
    if (session := flow.session) is None:
        return SimpleNamespace(phase="menu")
    return SimpleNamespace(
        phase=session.phase,
        model=session.model,
        steps=session.model.steps,
        words=set(texts(session.stage)),
        inspected=bool(session.stage.find_withtag("inspector")),
        full=flow._full_screen.is_on,
    )


def plays_on(old, new):
    return new.phase is Phase.PLAYING and new.model is old.model


def starts_over(old, new):
    return new.phase is Phase.LEAVING or (new.phase is Phase.PLAYING and new.model is not old.model)


def takes_a_step(old, new):
    return (new.phase, new.steps) == (Phase.PAUSED, old.steps + 1)


EVERYWHERE = {
    "Ctrl+Shift+Q": lambda _, new: new.phase == "menu",
    "M": lambda _, new: bool({"Sound on", "Sound off"} & new.words),
    "F11": lambda old, new: new.full is not old.full,
}
PROMISES = {
    "start": {
        "Space": plays_on,
        "P": lambda _, new: new.phase is Phase.PAUSED,
        "Esc": lambda _, new: new.phase == "menu",
        "F3": lambda _, new: new.inspected,
        **EVERYWHERE,
    },
    "pause": {"Esc": plays_on, "R": starts_over, "F10": takes_a_step, **EVERYWHERE},
    "small pause": {"P": plays_on, "F10": takes_a_step},
    "end": {"Enter": lambda _, new: new.phase in (Phase.LEAVING, "menu"), "R": starts_over},
}
KEYS = {"Space": "space", "Esc": "Escape", "Enter": "Return", "Ctrl+Shift+Q": "ctrl+shift+Q"}


@pytest.fixture(autouse=True)
def the_same_keys_on_any_computer(monkeypatch):
    monkeypatch.setattr(Speaker, "is_available", True)
    monkeypatch.setattr(card, "sys", SimpleNamespace(platform="linux"))


@every_game
@pytest.mark.parametrize("place", PROMISES)
def test_every_key_on_the_screen_does_what_is_said_of_it(user, arcade, place):
    flow, promises = Flow(user.root, arcade, Language.EN, seed=1), PROMISES[place]
    if arcade is TOWERS and place != "end":
        promises = {"F": lambda _, new: "Speed ×3 (F)" in new.words, **promises}
    for name, is_kept in promises.items():
        if flow.session:
            flow.show_menu()
        flow.play(arcade.variants[0])
        user.window()
        old = seen(reach(place, user, flow))
        assert set(KEY_NAME.findall(" ".join(old.words))) == set(promises)
        user.keys(KEYS.get(name, name if name[-1].isdigit() else name.lower()))
        assert is_kept(old, seen(flow)), name


@every_game
def test_the_start_card_says_that_esc_leads_to_the_menu(user, arcade):
    words = texts(open_board(user, arcade).session.stage)
    assert words[words.index("Esc") + 1] == "back to the menu"


@pytest.mark.parametrize(
    ("arcade", "key"),
    [
        *((arcade, key) for arcade in (CANNON, BUBBLES, DRAGON) for key in ("Left", "Right")),
        *((arcade, "space") for arcade in (CANNON, BUBBLES)),
        *((arcade, "click") for arcade in (DUCKS, TOWERS, BUBBLES)),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_each_of_a_games_own_controls_changes_the_game(user, arcade, key):
    session = reach("play", user, open_board(user, arcade)).session
    game, twin = session.model, arcade.variants[0].new_model(Random(1))
    user.click(session.stage, 480, 300) if key == "click" else user.keys(key)
    session.loop.step()
    while twin.steps < game.steps:
        twin.step()
    assert (arcade.inspect(game), game.effects) != (arcade.inspect(twin), twin.effects)


def words_under(stage, tag):
    own = stage.find_withtag(tag)
    assert own
    words = canvas_texts(stage)
    covered = (item for item in stage.find_overlapping(*stage.bbox(tag)) if item not in own)
    return [words[item] for item in covered if words.get(item)]


@every_game
@every_language
def test_no_card_and_no_note_covers_the_games_own_words(user, arcade, language):
    stage = open_board(user, arcade, language).session.stage
    assert words_under(stage, "card") == []
    assert stage.bbox("card")[1] >= stage.px(69)  # The panel's plates end here.
    user.keys("m")
    assert words_under(stage, "notice") == []
    user.keys("p", "F10")
    assert words_under(stage, "card") == []


@every_game
@every_language
@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_the_start_cards_words_stay_on_it_and_apart(user, monkeypatch, arcade, language, platform):
    monkeypatch.setattr(card, "sys", SimpleNamespace(platform=platform))
    stage = open_board(user, arcade, language).session.stage
    assert ("Ctrl+Cmd+F" in texts(stage)) is (platform == "darwin") is ("F11" not in texts(stage))
    background, *items = stage.find_withtag("card")
    assert stage.bbox("card") == stage.bbox(background)
    lines = set(items) & set(canvas_texts(stage))
    for item in lines:
        assert lines & set(stage.find_overlapping(*stage.bbox(item))) == {item}
