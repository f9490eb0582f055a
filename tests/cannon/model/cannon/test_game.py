from random import Random

import pytest

from cannon.model.cannon import scenarios
from cannon.model.cannon.enemies import Bomb, Bomber, Helicopter, Paratrooper
from cannon.model.cannon.game import RANKING, Ending, Kill, Landing
from cannon.model.cannon.gun import DOME, GROUND, PIVOT, Shell
from cannon.model.cannon.squad import FUSE_STEPS, WALKING_SPEED
from common.model.arcade import STEP, WIDTH
from common.model.geometry import Vector
from common.model.scores import Score
from tests.cannon.model.cannon.staging import about_to_land, calm, land, run, run_until

OVERHEAD = Vector(PIVOT.x, 300)


def shoot(*enemies):
    game = calm(*enemies)
    game.fire()
    return run_until(game, lambda: not game.shells)


# What flies and falls


@pytest.mark.parametrize(("start", "speed"), [(-70, 120), (WIDTH + 70, -120)])
def test_a_helicopter_crosses_the_sky_and_drops_paratroopers_who_fall_straight_down(start, speed):
    helicopter = Helicopter(Vector(start, 100), speed, [200, 700], 50)
    game, paths = calm(helicopter), {}
    for _ in range(1000):
        game.step()
        for enemy in game.enemies:
            paths.setdefault(enemy, []).append(enemy.position)
    flight = paths.pop(helicopter)
    assert {point.y for point in flight} == {100}
    assert flight[-1].x == pytest.approx(WIDTH - start, abs=2)
    assert sorted(x for path in paths.values() for x in {point.x for point in path}) == [200, 700]
    for path in paths.values():
        heights = [point.y for point in path]
        assert heights == sorted(set(heights))
        assert 100 < heights[0] < 120
    assert (game.enemies, game.left.troopers, game.right.troopers) == ([], [200], [700])


@pytest.mark.parametrize("speed", [120, -120])
def test_a_paratrooper_jumps_as_the_helicopter_passes_over_his_place(speed):
    helicopter = Helicopter(Vector(300 - speed, 100), speed, [300], 50)
    game = calm(helicopter)
    run_until(game, lambda: len(game.enemies) == 2)
    assert helicopter.position.x == pytest.approx(300)


def test_a_parachute_opens_after_a_free_fall_and_slows_it():
    trooper = Paratrooper(Vector(200, 100), 50)
    game = run(calm(trooper), 26)
    assert (trooper.velocity, len(trooper.shapes)) == (Vector(0, 140), 1)
    game.step()
    assert (trooper.velocity, len(trooper.shapes)) == (Vector(0, 50), 2)


# Points


@pytest.mark.parametrize(
    ("enemy", "points"),
    [
        (lambda: Paratrooper(OVERHEAD, 50), 2),
        (lambda: Helicopter(OVERHEAD, 10, [], 50), 5),
        (lambda: Bomb(OVERHEAD, 100), 8),
        (lambda: Bomber(OVERHEAD, 10, [], 100), 10),
    ],
    ids=["paratrooper", "helicopter", "bomb", "bomber"],
)
def test_each_enemy_shot_down_scores_its_points(enemy, points):
    game = shoot(target := enemy())
    assert (game.points, game.enemies) == (points, [])
    assert game.effects == [Kill(game.steps, target)]


def test_a_miss_scores_nothing():
    game = shoot(Paratrooper(OVERHEAD + Vector(30, 0), 50))
    assert (game.points, len(game.enemies)) == (0, 1)


def test_a_hit_on_the_parachute_counts():
    trooper = Paratrooper(Vector(PIVOT.x + 20, 100), 50)
    assert shoot(trooper).points == 2


@pytest.mark.parametrize("order", [1, -1])
def test_a_shell_brings_down_only_the_first_enemy_in_its_way(order):
    near, far = Bomb(OVERHEAD + Vector(0, 1), 1), Bomb(OVERHEAD, 1)
    assert shoot(*[near, far][::order]).enemies == [far]


def test_a_helicopter_shot_down_drops_nobody_else():
    game = run(shoot(Helicopter(OVERHEAD, 60, [600], 50)), 600)
    assert (game.points, game.right.troopers) == (5, [])


def test_a_paratrooper_who_has_landed_cannot_be_shot():
    game = land(calm(), 700)
    game.shells.append(Shell(Vector(600, GROUND - 16), Vector(720, 0)))
    assert (run(game, 60).points, game.right.troopers) == (0, [700])


# Endings


@pytest.mark.parametrize("offset", [-44, 0, 20, 44])
def test_a_paratrooper_landing_on_the_cannon_ends_the_game(offset):
    game = land(calm(), PIVOT.x + offset)
    assert game.ending is Ending.CAPTURED
    assert DOME.covers(game.captor)
    assert not DOME.covers(game.captor - Vector(0, 3))
    assert game.left.troopers == game.right.troopers == []


@pytest.mark.parametrize("offset", [-45, 45])
def test_a_paratrooper_landing_beside_the_cannon_waits_there(offset):
    x = PIVOT.x + offset
    trooper = about_to_land(x)
    game = calm(trooper)
    run_until(game, lambda: not game.enemies)
    assert game.effects == [Landing(game.steps, Vector(x, GROUND))]
    assert trooper.position.y + 16 == pytest.approx(GROUND, abs=3)
    assert run(game, 600).ending is None
    assert (game.left if offset < 0 else game.right).troopers == [x]


def test_each_side_counts_alone():
    game = run(land(calm(), 100, 300, 600, 800), 900)
    assert (game.ending, game.left.troopers, game.right.troopers) == (None, [100, 300], [600, 800])


@pytest.mark.parametrize("side", [-1, 1])
def test_three_on_one_side_walk_up_to_the_cannon_and_blow_it_up(side):
    game = land(calm(), *(PIVOT.x + side * distance for distance in (250, 440, 120)))
    squad = game.left if side < 0 else game.right

    def distances():
        return [(x - PIVOT.x) * side for x in squad.troopers]

    assert distances() == pytest.approx([120, 250, 440], abs=2)
    while any(map(squad.is_walking, range(3))):
        before = distances()
        game.step()
        strides = [was - now for was, now in zip(before, distances(), strict=True)]
        assert 0 < max(strides) <= WALKING_SPEED * STEP + 1e-9
        assert distances() == sorted(distances())
    assert distances() == [64, 84, 104]
    assert run(game, FUSE_STEPS - 1).ending is None
    assert run(game, 1).ending is Ending.BLOWN_UP


def test_a_fourth_paratrooper_neither_walks_nor_holds_the_three_up():
    three, four = land(calm(), 40, 60, 80), land(calm(), 40, 60, 80, 400)
    assert not four.left.is_walking(3)
    for game in (three, four):
        run_until(game, lambda game=game: game.ending)
    assert (four.seconds, four.left.troopers[3]) == (three.seconds, 400)


@pytest.mark.parametrize(("x", "speed"), [(120, 150), (360, 150), (600, -150), (840, -150)])
def test_a_bomb_flies_straight_at_the_cannon_and_its_hit_ends_the_game(x, speed):
    game = calm(Bomber(Vector(x - speed, 44), speed, [x], 120))
    [_, bomb] = run_until(game, lambda: len(game.enemies) == 2).enemies
    bearing = (bomb.position - PIVOT).degrees
    while bomb in game.enemies:
        assert (bomb.position - PIVOT).degrees == pytest.approx(bearing)
        assert game.ending is None
        game.step()
    assert (game.ending, game.points) == (Ending.BOMBED, 0)
    assert DOME.covers(bomb.position)


def test_after_the_ending_the_sky_clears_and_the_result_stands():
    late = Bomb(OVERHEAD, 100), Paratrooper(OVERHEAD, 50), Helicopter(OVERHEAD, 99, [900], 50)
    game = calm(about_to_land(PIVOT.x + 30), *late)
    game.gun.angle = 165
    game.fire()
    run_until(game, lambda: game.ending)
    settled = game.ending, game.result(), game.captor
    assert not game.shells
    for _ in range(600):
        game.steer(1)
        game.fire()
        game.step()
    assert (game.ending, game.result(), game.captor) == settled
    assert (game.enemies, game.shells, game.gun.angle) == ([], [], 165)
    assert game.right.troopers == [PIVOT.x]


def test_a_loaded_gun_does_not_fire_after_the_ending():
    game = land(calm(), PIVOT.x)
    game.fire()
    assert not game.shells


# The result


def test_the_result_is_the_whole_seconds_lasted_and_the_points():
    game = run(shoot(Helicopter(OVERHEAD, 10, [], 50)), 3 * 60)
    assert land(game, PIVOT.x).result() == Score(seconds=3, points=5)


def test_the_ten_best_are_ranked_by_time_and_then_by_points():
    longest, richer, poorer = Score(61, 0), Score(60, 90), Score(60, 80)
    best = RANKING.ordered([*[Score(30, 500)] * 9, poorer, richer, longest])
    assert best == [longest, richer, poorer, *[Score(30, 500)] * 7]


# Scenarios


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(
    ("scenario", "ending"),
    [
        (scenarios.direct_landing, Ending.CAPTURED),
        (scenarios.third_paratrooper, Ending.BLOWN_UP),
        (scenarios.bomb, Ending.BOMBED),
    ],
)
def test_a_scenario_left_alone_reaches_its_ending_within_seconds(scenario, ending, seed):
    assert run(scenario(Random(seed)), 9 * 60).ending is ending
