from itertools import pairwise
from random import Random

import pytest

from cannon.model.dragon.balls import FallingBall, ReflectedBall
from cannon.model.dragon.effects import Event
from cannon.model.dragon.game import SEA_Y, TOWN_Y, Ending, Game
from cannon.model.dragon.knight import SHIELD_Y
from cannon.model.dragon.scenarios import fifth_hit, tenth_hit
from common.model.geometry import Vector
from common.model.scores import Score
from tests.cannon.model.dragon.staging import (
    drop,
    hold_dragon,
    play_until,
    quiet_game,
    settle,
    throw_at_dragon,
)


def events(effects):
    return [effect.event for effect in effects]


def spits(game, seconds):
    """The time and the ball of each spit. No ball lasts, so nobody wins."""
    for _ in range(seconds * 60):
        game.falling.clear()
        game.step()
        for ball in game.falling:
            yield game.seconds, ball


def test_the_dragon_spits_balls_that_fall_on_the_town():
    game = Game(Random(1))
    play_until(game, lambda: game.falling)
    ball = game.falling[0]
    assert game.seconds == pytest.approx(1.2, abs=0.02)
    assert ball.position == game.dragon.mouth
    game.run(1 if ball.x_at(SHIELD_Y) < game.knight.x else -1)
    [hit] = play_until(game, lambda: game.town_hits)
    assert hit.event is Event.TOWN_HIT
    assert hit.position.y == pytest.approx(TOWN_Y, abs=3)
    assert game.fires == [hit.position.x]
    assert ball not in game.falling


def test_balls_come_ever_sooner_and_faster_up_to_a_limit():
    seen = list(spits(Game(Random(1)), 90))
    pauses = [later[0] - earlier[0] for earlier, later in pairwise(seen)]
    falls = [ball.seconds_to(SHIELD_Y) for _, ball in seen]
    assert (pauses[0], pauses[-1]) == pytest.approx((3, 1.1), abs=0.02)
    assert (falls[0], falls[-1]) == pytest.approx((2.2, 0.7), abs=0.01)
    assert all(later <= earlier + 1e-9 for earlier, later in pairwise(falls))


def test_the_shield_reflects_a_ball_upwards():
    game = quiet_game()
    drop(game, game.knight.x + 10)
    [effect] = play_until(game, lambda: game.reflected)
    assert (effect.event, effect.position) == (Event.REFLECTION, Vector(490, SHIELD_Y))
    assert game.reflected[0].is_rising
    assert not game.falling


def test_a_ball_that_has_passed_the_shield_cannot_be_caught():
    game = quiet_game()
    drop(game, 200)
    play_until(game, lambda: not game.incoming())
    game.knight.x = 200
    assert events(settle(game)) == [Event.TOWN_HIT]


@pytest.mark.parametrize("speed", [100, 600, 5_000, 100_000])
@pytest.mark.parametrize("height", [0.1, 10, 33, 250])
def test_no_ball_is_fast_enough_to_pass_through_the_shield(speed, height):
    game = quiet_game()
    drop(game, game.knight.x, speed, height)
    assert events(settle(game)) == [Event.REFLECTION, Event.SPLASH]


@pytest.mark.parametrize(("crossing", "event"), [(480, Event.REFLECTION), (380, Event.TOWN_HIT)])
def test_a_fast_slanting_ball_is_judged_where_it_crosses_the_shield(crossing, event):
    game = quiet_game()  # In one step the ball goes from 100 left of the crossing to 100 right.
    game.falling.append(FallingBall(Vector(crossing - 100, SHIELD_Y - 50), Vector(12_000, 6_000)))
    assert settle(game)[0].event is event


@pytest.mark.parametrize("speed", [630, 6_000, 60_000])
@pytest.mark.parametrize("offset", [-66, 0, 56], ids=["tail", "body", "heads"])
def test_no_ball_is_fast_enough_to_pass_through_the_dragon(speed, offset):
    game = quiet_game()
    hold_dragon(game, 480)
    ball = ReflectedBall(Vector(480 + offset, SHIELD_Y), 0)
    ball.velocity = Vector(0, -speed)
    game.reflected.append(ball)
    assert events(settle(game)) == [Event.DRAGON_HIT]


@pytest.mark.parametrize(("x", "sideways"), [(100, -400), (860, 400)])
def test_a_ball_that_would_leave_the_field_hits_a_tower_of_the_town(x, sideways):
    game = quiet_game()
    game.falling.append(FallingBall(Vector(x, SHIELD_Y), Vector(sideways, 200)))
    [hit] = settle(game)
    assert hit.event is Event.TOWN_HIT
    assert abs(hit.position.x - 480) == pytest.approx(440, abs=7)


@pytest.mark.parametrize("knight", [142, 480, 818])
@pytest.mark.parametrize("offset", [-52, -20, 0, 20, 52])
def test_a_reflection_that_misses_stays_in_sight_and_falls_into_the_sea(knight, offset):
    game = quiet_game()
    game.knight.x = knight
    drop(game, knight + offset)
    play_until(game, lambda: game.reflected)
    ball, path = game.reflected[0], []
    [splash] = play_until(game, lambda: path.append(ball.position) or not game.reflected)
    assert (splash.event, splash.position) == (Event.SPLASH, Vector(path[-1].x, SEA_Y))
    assert path[-2].y < SEA_Y <= path[-1].y
    assert all(90 <= point.x <= 870 for point in path)
    assert 50 < min(point.y for point in path) < 70  # Above the dragon, and below the counts.
    assert (game.town_hits, game.dragon.hits) == (0, 0)


def test_a_ball_on_its_way_to_the_sea_passes_behind_the_dragon():
    game = quiet_game()
    game.reflected.append(ReflectedBall(Vector(480, SHIELD_Y), 0))
    play_until(game, lambda: not game.reflected[0].is_rising)
    hold_dragon(game, 480)
    assert events(settle(game)) == [Event.SPLASH]


def test_the_town_stands_nine_hits_and_the_tenth_destroys_it():
    game = quiet_game()
    for hits in range(1, 11):
        assert game.ending is None
        drop(game, 200)
        settle(game)
        assert game.town_hits == hits
    assert game.ending is Ending.TOWN_DESTROYED


def test_five_hits_with_his_own_fire_kill_the_dragon():
    game = quiet_game()
    hold_dragon(game, game.knight.x)
    for hits in range(1, 6):
        assert game.ending is None
        drop(game, game.knight.x)
        assert events(settle(game)) == [Event.REFLECTION, Event.DRAGON_HIT]
        assert game.dragon.hits == hits
    assert game.ending is Ending.DRAGON_KILLED


def test_if_both_last_hits_come_at_once_the_town_is_lost():
    game = quiet_game()
    game.fires, game.dragon.hits = [100] * 9, 4
    hold_dragon(game, 480)
    game.reflected.append(ReflectedBall(game.dragon.position, 0))
    game.falling.append(FallingBall(Vector(200, TOWN_Y - 1), Vector(0, 300)))
    game.step()
    assert (game.town_hits, game.dragon.hits, game.ending) == (10, 5, Ending.TOWN_DESTROYED)


def test_balls_in_the_air_go_out_when_the_game_ends():
    game = quiet_game()
    game.dragon.hits = 4
    throw_at_dragon(game)
    game.reflected.append(ReflectedBall(Vector(100, SHIELD_Y), 0))
    drop(game, 200, speed=10)
    effects = play_until(game, lambda: game.ending)
    assert events(effects) == [Event.DRAGON_HIT, Event.FIZZLE, Event.FIZZLE]
    assert game.balls() == []


def test_only_a_win_has_a_result_and_its_misses_are_the_hits_on_the_town():
    won, lost = fifth_hit(Random(1)), tenth_hit(Random(1))
    assert won.result() is None
    for game in (won, lost):
        play_until(game, lambda game=game: game.seconds_since_ending > 1)
    assert won.result() == Score(round(won.seconds, 1), misses=3)
    assert lost.result() is None


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("scenario", "before", "after", "ending"),
    [
        (tenth_hit, (9, 2), (10, 2), Ending.TOWN_DESTROYED),
        (fifth_hit, (3, 4), (3, 5), Ending.DRAGON_KILLED),
    ],
)
def test_a_scenario_reaches_its_moment_by_itself(scenario, before, after, ending, seed):
    game = scenario(Random(seed))
    assert (game.town_hits, game.dragon.hits) == before
    play_until(game, lambda: game.ending, seconds=4)
    assert (game.town_hits, game.dragon.hits) == after
    assert game.ending is ending
