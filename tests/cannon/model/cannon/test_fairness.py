"""No game is lost to something that could not be shot, or to a shell that passed through."""

from copy import deepcopy

import pytest

from cannon.controller.cannon.bot import _meeting_point
from cannon.model.cannon.enemies import Bomb, Bomber, Helicopter, Paratrooper
from cannon.model.cannon.gun import MAX_ANGLE, MIN_ANGLE, PIVOT, SHELL_SPEED, Shell
from cannon.model.cannon.waves import BOMB_RUN, BOMBER_LANE, DROP_ZONE, HELICOPTER_LANES, Wave
from common.model.arcade import STEP, WIDTH
from common.model.geometry import Vector
from tests.cannon.model.cannon.staging import calm, run

HARDEST = Wave(1000)
_REACTION_STEPS = 30


def is_shot_down(threat, angle):
    """By a player who has just fired at `angle`, needs half a second to react, and has one shot."""
    game = calm()
    game.gun.angle = angle
    game.fire()
    game.shells.clear()
    game.enemies.append(threat)
    run(game, _REACTION_STEPS)
    has_fired = False
    while threat in game.enemies:
        turn = game.gun.angle - (_meeting_point(threat) - PIVOT).degrees
        game.steer(0 if abs(turn) < 1 else 1 if turn > 0 else -1)
        if abs(turn) < 1 and not has_fired:
            game.fire()
            has_fired = True
        game.step()
    return game.points == threat.points and game.ending is None


def dropped(kind, lane, x, speed):
    [load] = kind(Vector(x, lane), HARDEST.aircraft_speed, [x], speed).drop()
    return load


@pytest.mark.parametrize("angle", [MIN_ANGLE, MAX_ANGLE])
@pytest.mark.parametrize("lane", HELICOPTER_LANES.values())
def test_every_paratrooper_can_be_shot_before_he_lands(lane, angle):
    troopers = {x: dropped(Helicopter, lane, x, HARDEST.parachute_speed) for x in DROP_ZONE}
    assert [x for x, trooper in troopers.items() if not is_shot_down(trooper, angle)] == []


@pytest.mark.parametrize("angle", [MIN_ANGLE, MAX_ANGLE])
def test_every_bomb_can_be_shot_before_it_hits(angle):
    places = [x for distance in BOMB_RUN[::12] for x in (distance, WIDTH - distance)]
    bombs = {x: dropped(Bomber, BOMBER_LANE, x, HARDEST.bomb_speed) for x in places}
    assert [x for x, bomb in bombs.items() if not is_shot_down(bomb, angle)] == []


def test_a_paratrooper_below_the_lowest_angle_is_out_of_reach():
    assert not is_shot_down(Paratrooper(Vector(900, 420), 85), MIN_ANGLE)


def test_a_shell_never_skips_a_tail_that_is_thinner_than_its_step():
    stride = SHELL_SPEED * STEP
    for head_start in range(48):
        helicopter = Helicopter(Vector(PIVOT.x + 52, 200 + stride * head_start / 48), 0, [], 50)
        _, tail = helicopter.shapes
        assert 2 * tail.radius_y < stride
        game = calm(helicopter)
        game.fire()
        assert run(game, 40).points == 5


def test_a_fast_enemy_never_skips_a_shell():
    for head_start in range(40):
        game = calm(Bomb(Vector(PIVOT.x, head_start), 3000))  # A step is longer than the bomb.
        game.shells.append(Shell(Vector(PIVOT.x, 300), Vector(0, -SHELL_SPEED)))
        assert run(game, 8).points == 8


@pytest.mark.parametrize("facing", [-1, 1])
def test_a_tail_is_behind_its_helicopter(facing):
    def is_hit(ahead):
        helicopter = Helicopter(Vector(PIVOT.x - ahead * facing, 300), facing, [], 50)
        game = calm(helicopter)
        game.fire()
        return run(game, 40).points > 0

    assert [is_hit(ahead) for ahead in (-62, -52, 38, 52)] == [False, True, True, False]


@pytest.mark.parametrize("degrees", range(7, 360, 30))
def test_a_hit_is_found_in_the_step_in_which_a_slow_motion_film_shows_it(degrees):
    centre = Vector(400, 200)
    trooper = Paratrooper(centre, HARDEST.parachute_speed)
    run(calm(trooper), 30)
    aircraft = (kind(centre, -HARDEST.aircraft_speed, [], 50) for kind in (Helicopter, Bomber))
    for enemy in (trooper, Bomb(centre, HARDEST.bomb_speed), *aircraft):
        for distance in range(10, 90, 7):
            start = enemy.position - Vector.polar(distance, degrees)
            shell = Shell(start, Vector.polar(SHELL_SPEED, degrees))
            assert enemy.hit_by(shell) == pytest.approx(filmed(enemy, shell), abs=0.051)


def filmed(enemy, shell):
    """When they first overlap, if a step is cut into twenty."""
    ghost = deepcopy(enemy)
    for share in (frame / 20 for frame in range(21)):
        ghost.position = enemy.position + enemy.velocity * (share * STEP)
        point = shell.position + shell.velocity * (share * STEP)
        if any(shape.covers(point) for shape in ghost.shapes):
            return share
    return None
