from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.model.arcade import STEP, WIDTH
from common.model.geometry import Vector
from common.model.scores import Score
from duckdefense.model.cloud import Cloud
from duckdefense.model.duck import BREEDS, LEFT, PINK, PURPLE, RED, RIGHT, YELLOW
from duckdefense.model.effects import Blocked, Downed, Escaped, Hit, Missed
from duckdefense.model.game import SKY_BOTTOM, SKY_TOP, Ending, Game
from duckdefense.model.levels import EASY, HARD, LEVELS, NORMAL
from tests.duckdefense.games import MIDDLE, add_duck, arrivals, empty_sky, run

ABOUT_TO_ESCAPE = Vector(WIDTH + 45, 300)


@pytest.fixture
def game():
    return empty_sky()


@pytest.fixture(scope="module")
def ten_minutes():
    return arrivals(Game(HARD._replace(clouds=0), Random(1)), 600)


def kinds(game):
    return [type(effect) for effect in game.effects]


def test_ducks_of_every_breed_fly_both_ways(ten_minutes):
    seen = {(duck.breed, duck.velocity.x > 0) for _, duck in ten_minutes}
    assert seen == {(breed, rightwards) for breed in BREEDS for rightwards in (True, False)}
    heights = [duck.position.y for _, duck in ten_minutes]
    assert SKY_TOP <= min(heights) < SKY_TOP + 10
    assert SKY_BOTTOM - 10 < max(heights) <= SKY_BOTTOM


def test_tough_ducks_come_later_and_more_rarely(ten_minutes):
    counts = Counter(duck.breed for _, duck in ten_minutes)
    assert sum(breed.share for breed in BREEDS) == 100
    for breed in BREEDS:
        assert 100 * counts[breed] / len(ten_minutes) == pytest.approx(breed.share, abs=3)
    assert all(second >= duck.breed.debut for second, duck in ten_minutes)


@pytest.mark.parametrize(("breed", "clicks"), [(YELLOW, 1), (RED, 5), (PURPLE, 10), (PINK, 20)])
def test_a_duck_takes_its_clicks_and_is_worth_as_many_points(game, breed, clicks):
    duck = add_duck(game, breed)
    for left in range(clicks, 0, -1):  # All within one step: every fast click counts.
        assert (game.ducks, duck.clicks_left, game.points) == ([duck], left, 0)
        game.shoot(MIDDLE)
    assert (game.ducks, game.points, game.lives) == ([], clicks, 10)
    assert kinds(game) == [Hit] * clicks + [Downed]


def test_a_miss_costs_nothing(game):
    duck = add_duck(game, RED)
    game.shoot(MIDDLE + Vector(0, 60))
    assert (duck.clicks_left, game.points, game.lives, kinds(game)) == (5, 0, 10, [Missed])


def test_a_click_hits_only_the_topmost_duck(game):
    under, over = add_duck(game, PURPLE), add_duck(game, RED)
    game.shoot(MIDDLE)
    assert (under.clicks_left, over.clicks_left) == (10, 4)


def test_a_cloud_shields_only_the_part_that_it_covers(game):
    duck = add_duck(game, PINK)
    game.clouds = [Cloud(0, Vector(100, 100), 0), Cloud(0, MIDDLE - Vector(80, 0), 0)]
    tail, head = MIDDLE + Vector(-40, 5), MIDDLE + Vector(36, -24)
    assert duck.covers(tail)
    game.shoot(tail)
    assert (duck.clicks_left, kinds(game)) == (20, [Blocked])
    game.shoot(head)
    assert (duck.clicks_left, kinds(game)) == (19, [Blocked, Hit])


@pytest.mark.parametrize("direction", [LEFT, RIGHT])
def test_a_duck_that_gets_across_costs_a_life(game, direction):
    duck = add_duck(game, PINK, direction=direction)
    run(game, duck.seconds_left - STEP)
    assert (game.lives, game.ducks) == (10, [duck])
    run(game, 2 * STEP)
    assert (game.lives, game.ducks, game.points, kinds(game)) == (9, [], 0, [Escaped])


def test_the_tenth_duck_across_ends_the_game(game):
    for _ in range(10):
        assert game.ending is None
        add_duck(game, YELLOW, ABOUT_TO_ESCAPE)
        game.step()
    assert (game.lives, game.ending) == (0, Ending.OUT_OF_LIVES)


def test_two_ducks_that_take_the_last_life_together_leave_zero(game):
    game.lives = 1
    add_duck(game, YELLOW, ABOUT_TO_ESCAPE)
    add_duck(game, YELLOW, ABOUT_TO_ESCAPE)
    game.step()
    assert (game.lives, game.ending) == (0, Ending.OUT_OF_LIVES)


def test_after_the_ending_neither_shots_nor_time_count(game):
    game.lives, game.points = 1, 7
    add_duck(game, YELLOW, ABOUT_TO_ESCAPE)
    survivor = add_duck(game, YELLOW)
    run(game, 2)
    game.shoot(survivor.position)
    assert game.result() == Score(2 * STEP, points=7, level="normal")


def test_ducks_keep_coming_ever_more_often(ten_minutes):
    minutes = Counter(int(second // 60) for second, _ in ten_minutes)
    for minute in range(10):
        expected = HARD.ducks_a_minute + HARD.growth * (minute + 0.5)
        assert minutes[minute] == pytest.approx(expected, abs=2)
    assert all(minutes[minute] < minutes[minute + 1] for minute in range(9))


def test_the_first_duck_comes_at_once_and_flies_with_the_haste_of_the_level():
    game = Game(HARD, Random(1))
    game.step()
    [duck] = game.ducks
    assert abs(duck.velocity.x) == YELLOW.speed * HARD.haste


@pytest.mark.parametrize(("level", "count"), [(EASY, 3), (NORMAL, 4), (HARD, 5)])
def test_clouds_drift_both_ways_at_heights_of_their_own_and_slower_than_any_duck(level, count):
    game = Game(level, Random(1))
    starts = [cloud.position for cloud in game.clouds]
    run(game, 1)
    drifts = [cloud.position.x - start.x for cloud, start in zip(game.clouds, starts, strict=True)]
    assert len(drifts) == count
    assert min(drifts) < 0 < max(drifts)
    assert all(5 < abs(drift) < PINK.speed / 2 for drift in drifts)
    assert all(SKY_TOP <= start.y <= SKY_BOTTOM for start in starts)
    assert all(lower.y - upper.y > 50 for upper, lower in pairwise(starts))


# A wait in seconds, and then a shot near one of the ducks.
plays = st.lists(
    st.tuples(st.floats(0, 2), st.integers(0, 9), st.floats(-50, 50), st.floats(-40, 40)),
    min_size=15,
    max_size=40,
)


def play(game, moves):
    """Yields after every step and every shot."""
    for wait, number, x, y in moves:
        for _ in range(int(wait / STEP)):
            game.step()
            yield
        near = game.ducks[number % len(game.ducks)].position if game.ducks else MIDDLE
        game.shoot(near + Vector(x, y))
        yield


@settings(max_examples=25)
@given(st.sampled_from(list(LEVELS.values())), st.integers(), plays)
def test_every_duck_ends_as_points_or_as_a_lost_life(level, seed, moves):
    game, seen = Game(level, Random(seed)), set()
    for _ in play(game, moves):
        seen.update(game.ducks)
        gone = seen.difference(game.ducks)
        assert game.points == sum(duck.breed.clicks for duck in gone if duck.clicks_left == 0)
        assert game.lives == max(0, 10 - sum(duck.clicks_left > 0 for duck in gone))
        assert (game.ending is not None) == (game.lives == 0)
        assert all(0 < duck.clicks_left <= duck.breed.clicks for duck in game.ducks)


@settings(max_examples=5)
@given(st.integers(), plays)
def test_a_seed_and_the_same_clicks_give_the_same_game(seed, moves):
    def history():
        game = Game(HARD, Random(seed))
        return [[each.position for each in game.ducks + game.clouds] for _ in play(game, moves)]

    assert history() == history()
