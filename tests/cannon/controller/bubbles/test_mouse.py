from itertools import pairwise
from random import Random

import pytest

from cannon.controller.bubbles.arcade import ARCADE
from cannon.controller.bubbles.player import Player
from cannon.model.bubbles.game import Game
from cannon.model.bubbles.tube import PIVOT, Tube
from common.controller.engine.flow import Flow
from common.controller.held_keys import HeldKeys
from common.language import Language
from common.model.geometry import Vector
from tests.cannon.controller.bubbles.test_play import start


def towards(degrees):
    return PIVOT + Vector.polar(300, degrees)


def angles(game, player, steps):
    seen = [game.tube.angle]
    for _ in range(steps):
        player.step()
        game.step()
        seen.append(game.tube.angle)
    return seen


@pytest.fixture
def game():
    return Game(Random(1))


@pytest.fixture
def player(game):
    player = Player(game, HeldKeys())
    player.pointer = towards(40)
    player.step()
    return player


def test_a_mouse_that_lies_still_does_not_aim(game, player):
    assert set(angles(game, player, 30)) == {90}


@pytest.mark.parametrize("degrees", [15 + 3.7 * step for step in range(41)])
def test_the_tube_comes_to_rest_at_the_pointer_no_faster_than_with_a_key(game, player, degrees):
    player.pointer = towards(degrees)
    seen, keyed = angles(game, player, 80), Tube()
    for angle in seen[1:]:
        keyed.tilt(1 if degrees < 90 else -1)
        assert abs(angle - 90) <= min(abs(keyed.angle - 90), abs(degrees - 90) + 0.3)
    assert seen[-10:] == [seen[-1]] * 10
    assert seen[-1] == pytest.approx(degrees, abs=0.15)
    assert max(abs(later - earlier) for earlier, later in pairwise(seen)) <= 1.7501


@pytest.mark.parametrize(("point", "limit"), [(Vector(20, 635), 165), (Vector(940, 635), 15)])
def test_a_click_below_the_tube_blows_at_the_limit_of_that_side(game, player, point, limit):
    player.click(point)
    angles(game, player, 70)
    assert game.tube.angle == pytest.approx(limit, abs=0.15)
    assert game.shot or game.effects


def test_a_bubble_goes_where_the_click_was_though_the_mouse_has_moved_on(game, player):
    player.click(towards(120))
    player.pointer = towards(60)
    while game.shot is None and game.steps < 100:
        angles(game, player, 1)
    first, second, *_ = game.shot.route.corners
    assert (second - first).degrees == pytest.approx(120, abs=0.15)
    angles(game, player, 80)
    assert game.tube.angle == pytest.approx(60, abs=0.15)


def test_a_real_mouse_aims_and_blows_and_an_arrow_key_takes_over(root, real_user):
    flow = Flow(root, ARCADE, Language.EN, seed=1)
    flow.play(ARCADE.variants[0])
    game, stage = start(flow, real_user), flow.session.stage
    for degrees in (100, 130):
        real_user.move(stage, *stage.pixels(towards(degrees)))
        steps = game.steps
        real_user.wait_for(lambda steps=steps: game.steps > steps + 1)
    real_user.wait_for(lambda: abs(game.tube.angle - 130) < 0.5)
    assert (game.shot, game.effects) == (None, [])
    real_user.click(stage, *stage.pixels(towards(70)))
    real_user.wait_for(lambda: game.shot or game.effects)
    assert game.tube.angle == pytest.approx(70, abs=0.5)
    real_user.key_down("Left")
    real_user.wait_for(lambda: game.tube.angle > 100)
    real_user.key_up("Left")
    steps = game.steps
    real_user.wait_for(lambda: game.steps > steps + 40)
    assert game.tube.angle > 100
