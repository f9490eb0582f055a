"""What holds in every game, however it is played."""

from collections import Counter
from itertools import cycle, islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cannon.model.dragon.effects import Event
from cannon.model.dragon.game import Ending, Game
from cannon.model.dragon.knight import SHIELD_REACH, SHIELD_Y

seeds = st.integers(0, 10**6)
starts = st.sampled_from([0, 30, 45, 60])  # Seconds into the fight: from calm to furious.
presses = st.lists(st.tuples(st.sampled_from([-1, 0, 1]), st.integers(1, 90)), min_size=1)


def game_at(seed, seconds):
    game = Game(Random(seed))
    game.steps = seconds * 60
    return game


def play(game, presses, seconds):
    """Yields the new effects of each step."""
    directions = cycle([direction for direction, steps in presses for _ in range(steps)])
    for direction in islice(directions, seconds * 60):
        game.run(direction)
        game.step()
        yield [effect for effect in game.effects if effect.step == game.steps]


@settings(max_examples=30)
@given(seeds, starts, presses)
def test_everything_stays_in_the_field_and_the_counts_equal_their_events(seed, start, presses):
    game, seen = game_at(seed, start), Counter()
    for effects in play(game, presses, 25):
        seen.update(effect.event for effect in effects)
        assert 90 <= game.knight.x <= 870
        for thing in (*game.balls(), *effects):
            assert 0 < thing.position.x < 960
            assert 0 < thing.position.y < 640
        assert game.town_hits == seen[Event.TOWN_HIT] <= 10
        assert game.dragon.hits == seen[Event.DRAGON_HIT] <= 5
        assert (game.ending is None) == (game.town_hits < 10 and game.dragon.hits < 5)
        if game.ending is None:
            spent = seen[Event.DRAGON_HIT] + seen[Event.SPLASH]
            assert seen[Event.REFLECTION] == spent + len(game.reflected)


@settings(max_examples=10)
@given(seeds, starts, presses)
def test_the_same_seed_and_keys_give_the_same_game(seed, start, presses):
    first, second = (list(play(game_at(seed, start), presses, 10)) for _ in range(2))
    assert first == second
    assert any(first)


def test_other_seeds_give_other_games():
    dragons = [Game(Random(seed)).dragon for seed in range(10)]
    assert len({dragon.x for dragon in dragons}) == 10
    assert {dragon.heading for dragon in dragons} == {-1, 1}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("side", ["middle", "left", "right", "either"])
def test_every_ball_can_be_reached_in_time(seed, side):
    """A quarter of a second after each spit or reflection is lost to the player's reaction."""
    game, random = Game(Random(seed)), Random(seed)
    game.knight.x = random.choice([90, 480, 870])
    rim, chased, reflections = SHIELD_REACH - 9, None, 0
    while game.seconds < 80:
        ball = next(iter(game.incoming()), None)
        if ball is not chased:
            chased, asleep_until = ball, game.steps + 15
            offset = {"middle": 0, "left": -rim, "right": rim}.get(side, random.choice([-rim, rim]))
        gap = ball.x_at(SHIELD_Y) - offset - game.knight.x if ball else 0
        awake = ball and game.steps >= asleep_until
        game.run(0 if not awake or abs(gap) < 5 else 1 if gap > 0 else -1)
        game.step()
        game.dragon.hits = 0
        reflections += sum(e.event is Event.REFLECTION and not game.age(e) for e in game.effects)
    assert game.town_hits == 0
    assert reflections > 40


def test_a_knight_who_does_nothing_loses():
    game = Game(Random(1))
    for _ in play(game, [(0, 1)], 60):
        pass
    assert game.ending is Ending.TOWN_DESTROYED
