"""Which sounds each game makes, and when."""

from collections import Counter
from random import Random

import pytest

from cannon.model.bubbles import scenarios as bubbles_scenarios
from cannon.model.cannon import scenarios as cannon_scenarios
from cannon.model.cannon.gun import RELOAD_STEPS
from cannon.model.dragon import scenarios as dragon_scenarios
from cannon.view.bubbles import sounds as bubbles
from cannon.view.cannon import sounds as cannon
from cannon.view.dragon import sounds as dragon
from common.model.geometry import Vector
from common.view.sound.soundtrack import DEFEAT, VICTORY
from duckdefense.view import sounds as ducks
from duckdefense.view.towers import sounds as towers
from tests.games import CANNON, DRAGON, DUCKS, TOWERS, every_game


def new_game(arcade):
    return arcade.variants[arcade.default_variant].new_model(Random(1))


def listen(soundtrack, game, seconds, act=lambda: None, steps_a_frame=1):
    heard = Counter()
    for step in range(1, seconds * 60 + 1):
        if game.ending is None:
            act()
        game.step()
        if step % steps_a_frame == 0:
            heard.update(soundtrack.new_sounds())
    return heard


@every_game
def test_a_game_makes_many_sounds_and_only_those_that_it_lists(arcade):
    game = new_game(arcade)
    heard = listen(arcade.soundtrack(game), game, 90, arcade.bot(game, Random(1)).step)
    assert set(heard) <= set(arcade.soundtrack.sounds)
    assert len(heard) >= 4


def test_a_click_between_two_steps_is_heard_once():
    game = new_game(DUCKS)
    game.clouds.clear()
    soundtrack = ducks.Sounds(game)
    for _ in range(2):  # Both get the same step, and are equal.
        game.shoot(Vector(5, 630))
        assert (soundtrack.new_sounds(), soundtrack.new_sounds()) == ([ducks.MISS], [])


def test_the_shop_is_heard():
    game = new_game(TOWERS)
    soundtrack = towers.TowerSounds(game)
    for offer in (0, 0, -1):  # Build, fail to upgrade, and sell.
        game.open_shop(game.sites[0])
        game.accept(game.offers[offer])
    expected = [towers.ANNOUNCEMENT, towers.HAMMER, towers.REFUSAL, towers.COINS]
    assert soundtrack.new_sounds() == expected


@pytest.mark.parametrize("steps_a_frame", [1, 15])
def test_every_shell_and_every_ball_is_heard_even_when_frames_are_late(steps_a_frame):
    game = new_game(CANNON)
    heard = listen(cannon.Sounds(game), game, 4, game.fire, steps_a_frame)
    assert heard[cannon.SHOT] == 4 * 60 / RELOAD_STEPS
    game, balls = new_game(DRAGON), []

    def count():
        balls.extend(ball for ball in game.falling if not any(ball is each for each in balls))

    heard = listen(dragon.Sounds(game), game, 12, count, steps_a_frame)
    assert heard[dragon.SPIT] == len(balls) > 2


@pytest.mark.parametrize(
    ("sounds", "scenario", "once", "never"),
    [
        (cannon, cannon_scenarios.bomb, [cannon.WHISTLE, cannon.BLAST, DEFEAT], cannon.SHOT),
        (cannon, cannon_scenarios.direct_landing, [cannon.BUGLE, DEFEAT], cannon.BLAST),
        (cannon, cannon_scenarios.third_paratrooper, [cannon.SIREN, cannon.BLAST], VICTORY),
        (dragon, dragon_scenarios.fifth_hit, [VICTORY], DEFEAT),
        (dragon, dragon_scenarios.tenth_hit, [DEFEAT], VICTORY),
        (bubbles, bubbles_scenarios.low_ceiling, [DEFEAT], VICTORY),
    ],
)
def test_each_ending_has_its_sounds(sounds, scenario, once, never):
    game = scenario(Random(1))
    heard = listen(sounds.Sounds(game), game, 30)
    assert [heard[sound] for sound in (*once, never)] == [1] * len(once) + [0]


def test_a_winning_bubble_is_blown_pops_and_wins():
    game = bubbles_scenarios.last_three_bubbles(Random(1))
    heard = listen(bubbles.Sounds(game), game, 3, game.blow)
    assert heard == Counter([bubbles.PUFF, bubbles.POPS[4], VICTORY])


def test_a_low_ceiling_is_warned_of_again_and_again():
    game = bubbles_scenarios.low_ceiling(Random(1))
    assert listen(bubbles.Sounds(game), game, 30)[bubbles.WARNING] > 1
