import pytest

from common.model.geometry import Vector
from duckdefense.model.cloud import Cloud
from duckdefense.model.duck import PINK, RED, YELLOW
from duckdefense.model.effects import Blocked, Downed
from duckdefense.model.towers.effects import Burst, Fired
from duckdefense.model.towers.tower import FIREWORKS, KINDS, SLINGSHOT, SNOW_GUN
from tests.duckdefense.games import run
from tests.duckdefense.towers import OVERHEAD, add_slow_duck, add_tower, quiet_shore, recorded


@pytest.fixture
def game():
    return quiet_shore()


@pytest.mark.parametrize("stars", [1, 2, 3])
@pytest.mark.parametrize("kind", KINDS, ids=["slingshot", "fireworks", "snow"])
def test_a_shot_takes_time_and_then_takes_its_damage_off_the_duck(game, kind, stars):
    tower, duck = add_tower(game, kind, stars), add_slow_duck(game, PINK)
    game.step()
    assert recorded(game, Fired) == [Fired(game.steps, tower.position, kind)]
    assert duck.clicks_left == 20
    run(game, 0.4)
    assert duck.clicks_left == 20 - tower.grade.damage
    assert ([each.kind for each in recorded(game, Burst)], game.shots) == ([kind], [])


@pytest.mark.parametrize("kind", KINDS, ids=["slingshot", "fireworks", "snow"])
def test_every_upgrade_reaches_further_and_does_more_damage_a_second(kind):
    for lower, higher in zip(kind.grades, kind.grades[1:], strict=False):
        assert higher.reach > lower.reach
        assert higher.damage / higher.reload_seconds > lower.damage / lower.reload_seconds


def test_a_tower_reloads_between_shots(game):
    add_tower(game, SLINGSHOT)
    add_slow_duck(game, PINK)
    run(game, 2)
    assert [each.step for each in recorded(game, Fired)] == pytest.approx([2, 50, 98], abs=2)


def test_a_duck_that_a_tower_downs_pays_once_however_many_shots_were_on_their_way(game):
    for site in (1, 2, 3):
        add_tower(game, FIREWORKS, 3, site)
    add_slow_duck(game, RED)
    run(game, 1)
    assert (game.ducks, game.shots, game.points, game.coins) == ([], [], 5, 65)
    assert (len(recorded(game, Fired)), len(recorded(game, Downed))) == (3, 1)


@pytest.mark.parametrize(("distance", "shots"), [(338, 1), (342, 0)])
def test_a_tower_fires_only_within_its_reach(game, distance, shots):
    tower = add_tower(game, SLINGSHOT)
    add_slow_duck(game, RED, tower.position - Vector(0, distance))
    game.step()
    assert len(game.shots) == shots


def test_a_tower_leaves_a_duck_that_is_out_of_sight(game):
    add_tower(game, SLINGSHOT, site=0)
    add_slow_duck(game, RED, Vector(-20, 400))
    game.step()
    assert game.shots == []


def test_a_tower_aims_at_the_duck_that_is_nearest_to_escaping(game):
    tower = add_tower(game, SLINGSHOT)
    add_slow_duck(game, RED)
    urgent = add_slow_duck(game, RED, tower.position + Vector(150, -150))
    game.step()
    assert (game.shots[0].target, tower.degrees) == (urgent, pytest.approx(45))


def test_a_tower_does_not_see_a_duck_behind_a_cloud(game):
    add_tower(game, SLINGSHOT)
    game.clouds = [Cloud(0, OVERHEAD, speed=0)]
    add_slow_duck(game, YELLOW)
    in_the_open = add_slow_duck(game, PINK, OVERHEAD - Vector(200, 0))
    game.step()
    assert [shot.target for shot in game.shots] == [in_the_open]


def test_a_cloud_stops_a_shot_that_is_already_flying(game):
    add_tower(game, SLINGSHOT)
    duck = add_slow_duck(game, RED)
    game.step()
    game.clouds = [Cloud(0, OVERHEAD, speed=0)]
    run(game, 0.5)
    assert (duck.clicks_left, len(recorded(game, Blocked)), recorded(game, Burst)) == (5, 1, [])


@pytest.mark.parametrize(
    ("kind", "left"), [(FIREWORKS, [17, 17, 20, 20]), (SLINGSHOT, [19, 20, 20, 20])]
)
def test_a_blast_strikes_the_near_ducks_that_no_cloud_covers(game, kind, left):
    add_tower(game, kind)
    game.clouds = [Cloud(0, OVERHEAD - Vector(0, 85), speed=0)]
    offsets = Vector(0, 0), Vector(-75, 0), Vector(-85, 0), Vector(-1, -75)
    ducks = [add_slow_duck(game, PINK, OVERHEAD + offset) for offset in offsets]
    run(game, 0.5)
    assert [duck.clicks_left for duck in ducks] == left


def test_snow_halves_a_ducks_speed_for_three_seconds_and_more_snow_does_not_add_up(game):
    for site in (1, 2, 3):
        add_tower(game, SNOW_GUN, site=site)
    duck = add_slow_duck(game, PINK, speed=10)
    run(game, 0.5)
    assert (duck.clicks_left, duck.velocity.x) == (17, 5)
    for site in game.sites:
        site.tower = None
    run(game, 2.7)
    assert game.frost.holds(duck)
    run(game, 0.3)
    assert (game.frost.holds(duck), duck.velocity.x) == (False, 10)
