import pytest

from cannon.model.cannon.gun import (
    BARREL_LENGTH,
    DOME,
    GROUND,
    PIVOT,
    RELOAD_STEPS,
    SHELL_SPEED,
    Shell,
)
from common.model.arcade import HEIGHT, STEP, WIDTH
from common.model.geometry import Vector
from tests.cannon.model.cannon.staging import calm, run


def turned(game, direction, steps):
    before = game.gun.angle
    for _ in range(steps):
        game.steer(direction)
        game.step()
    return game.gun.angle - before


def test_the_cannon_stands_in_the_middle_and_points_up_until_it_is_steered():
    muzzle = run(calm(), 10).gun.muzzle
    assert muzzle.x == pytest.approx(WIDTH / 2)
    assert HEIGHT * 0.75 < muzzle.y < PIVOT.y < GROUND
    assert DOME.covers(PIVOT)


@pytest.mark.parametrize(("direction", "limit"), [(1, 15), (-1, 165)])
def test_the_barrel_stops_fifteen_degrees_above_the_horizon(direction, limit):
    game = calm()
    turned(game, direction, 120)
    assert game.gun.angle == limit
    assert (game.gun.muzzle.x - PIVOT.x) * direction > 0


def test_a_tap_aims_finely_and_a_held_key_swings_fast():
    game = calm()
    assert turned(game, 1, 1) == pytest.approx(-0.5)
    turned(game, 1, 30)
    assert turned(game, 1, 1) == pytest.approx(-2.5)
    assert turned(game, 0, 5) == 0
    assert turned(game, -1, 4) == pytest.approx(2.5)


@pytest.mark.parametrize("angle", [15, 60, 90, 165])
def test_a_shell_leaves_the_muzzle_and_flies_straight_along_the_barrel(angle):
    game = calm()
    game.gun.angle = angle
    game.fire()
    [shell] = game.shells
    game.steer(1)  # Too late to matter.
    for step in range(30):
        path = shell.position - PIVOT
        assert path.degrees == pytest.approx(angle)
        assert path.length == pytest.approx(BARREL_LENGTH + step * STEP * SHELL_SPEED)
        game.step()


def test_the_gun_fires_only_once_per_reload():
    game, shots = calm(), []
    for _ in range(60):
        shells = len(game.shells)
        game.fire()
        shots += [game.steps] * (len(game.shells) - shells)
        game.step()
    assert shots == [0, RELOAD_STEPS, 2 * RELOAD_STEPS] == [0, 24, 48]


def test_waiting_does_not_save_shots_up():
    game = run(calm(), 100)
    game.fire()
    game.fire()
    assert len(game.shells) == 1


@pytest.mark.parametrize("angle", [15, 90, 165])
def test_a_shell_that_misses_leaves_the_game(angle):
    game = calm()
    game.gun.angle = angle
    game.fire()
    assert run(game, 30).shells
    assert not run(game, 30).shells


@pytest.mark.parametrize(("x", "y"), [(0, 300), (WIDTH, 300), (300, 0), (300, HEIGHT)])
def test_a_shell_counts_up_to_the_very_edge(x, y):
    assert not Shell(Vector(x, y), Vector(0, 0)).is_gone
