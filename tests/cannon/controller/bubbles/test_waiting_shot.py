"""A shot that was asked for is shown, and kept until it can leave."""

from random import Random

import pytest

from cannon.controller.bubbles.arcade import ARCADE, with_layouts
from cannon.controller.bubbles.player import Player
from cannon.model.bubbles.game import Game
from cannon.model.bubbles.layout import Layout
from cannon.view.bubbles.art.bubble import crosshair
from common.controller.engine.flow import Flow
from common.controller.held_keys import HeldKeys
from common.language import Language
from common.model.scores import Score
from tests.cannon.controller.bubbles.test_mouse import angles, towards
from tests.cannon.model.bubbles.games import cells
from tests.user import canvas_texts, texts


def play(user, best=None):
    flow = Flow(user.root, ARCADE, Language.RU, seed=1)
    if best:
        flow.scoreboard.add(best)
    flow.play(ARCADE.variants[0])
    user.window()
    user.keys("space")
    return flow.session


def marks(session):
    session.loop.draw()
    stage = session.stage
    name = str(stage.sprites.get(crosshair))
    images = (item for item in stage.find_all() if stage.type(item) == "image")
    return [tuple(stage.coords(item)) for item in images if stage.itemcget(item, "image") == name]


def run(session, steps):
    for _ in range(steps):
        session.loop.step()


def test_a_click_is_marked_at_once_and_until_the_bubble_leaves(user):
    session = play(user)
    user.move(session.stage, 700, 300)
    assert marks(session) == []
    user.click(session.stage, 300, 450)
    user.move(session.stage, 700, 300)
    while session.model.shot is None:
        assert marks(session) == [(300, 450)]
        session.loop.step()
    assert marks(session) == []


def test_a_turn_that_ends_while_a_bubble_flies_keeps_its_shot():
    game = Game(Random(1))
    player = Player(game, HeldKeys())
    game.tube.angle = 20
    game.blow()
    first = game.shot
    player.click(towards(22))
    angles(game, player, 20)
    assert (game.shot, game.tube.angle) == (first, pytest.approx(22, abs=0.15))
    angles(game, player, 150)
    assert (len(game.effects), player.point_to_mark()) == (2, None)


def test_space_while_a_bubble_flies_does_not_call_a_click_off(user):
    session = play(user)
    user.keys("space")
    session.loop.step()
    user.click(session.stage, 500, 300)
    user.keys("space")
    session.loop.step()
    assert marks(session) == [(500, 300)]
    run(session, 100)
    assert (len(session.model.effects), marks(session)) == (2, [])


def test_an_arrow_key_calls_a_click_off(user):
    session = play(user)
    user.click(session.stage, 300, 450)
    user.keys("Right")
    run(session, 100)
    assert (session.model.effects, marks(session)) == ([], [])


def test_a_click_on_any_of_the_boards_words_is_no_shot(user):
    session = play(user, Score(50, 140, level="random"))
    game, stage = session.model, session.stage
    labels = {item: words for item, words in canvas_texts(stage).items() if words}
    assert {"Следующий", "Очки", "Осталось", "Рекорд: 140"} <= set(labels.values())
    for item in labels:
        left, top, right, bottom = stage.bbox(item)
        user.click(stage, left, top)
        user.click(stage, right, bottom)
    run(session, 150)
    assert (game.shot, game.effects) == (None, [])


@pytest.mark.parametrize(("variant", "shown"), [(0, "200"), (1, "90"), (2, None)])
def test_the_best_result_is_this_layouts_or_none(user, variant, shown):
    arcade = with_layouts([Layout(name, cells("RRR")) for name in ("cherries", "rainbow")], None)
    flow = Flow(user.root, arcade, Language.EN)
    for points, layout in ((80, "cherries"), (200, "random"), (90, "cherries")):
        flow.scoreboard.add(Score(60, points, level=layout, name="Guest"))
    flow.play(arcade.variants[variant])
    found = [words for words in texts(flow.session.stage) if words.startswith("Best")]
    assert len(found) == (2 if shown else 0)  # On the panel, and on the card.
    assert all(f": {shown}" in words for words in found)
