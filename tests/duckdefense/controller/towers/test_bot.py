from random import Random

from duckdefense.controller.towers.bot import GOOD_PLAN
from duckdefense.model.levels import HARD
from duckdefense.model.towers.tower import KINDS
from tests.benchmarks.balance_towers import TARGET, play
from tests.benchmarks.scenes.towers import DUCKS, busiest, keep_busy


def test_building_outlasts_not_building_by_half_and_clicks_still_matter():
    games = [play(HARD, 1, style) for style in ("clicks only", "builds well", "stops firing")]
    clicker, builder, idler = games
    assert all(game.ending for game in games)
    assert builder.seconds >= TARGET * clicker.seconds
    assert builder.seconds > idler.seconds
    assert clicker.towers == []
    assert [builder.sites[site].tower.kind for site, _ in GOOD_PLAN] == [k for _, k in GOOD_PLAN]
    assert min(tower.stars for tower in builder.towers) > 1


def test_a_seed_always_gives_the_same_game():
    first, second = (play(HARD, 2, "clicks only") for _ in range(2))
    assert first.result() == second.result()


def test_the_benchmarks_scene_has_a_full_sky_every_tower_and_an_open_shop():
    game = busiest(Random(1))
    for _ in range(200):
        keep_busy(game)
        game.step()
    assert len(game.ducks) > DUCKS - 10
    assert {tower.kind for tower in game.towers} == set(KINDS)
    assert game.offers
    assert game.seconds_to_wave
    assert any(map(game.frost.holds, game.ducks))
