from random import Random

from common.model.geometry import Vector
from duckdefense.model import scenarios
from duckdefense.model.game import Ending
from tests.duckdefense.games import run


def test_the_last_life_is_lost_within_seconds_unless_the_player_acts():
    game = scenarios.last_life(Random(1))
    run(game, 2.5)
    assert (game.lives, game.ending) == (1, None)
    run(game, 1)
    assert game.ending is Ending.OUT_OF_LIVES


def test_the_duck_that_would_take_the_last_life_is_clear_of_clouds():
    for seed in range(30):
        game = scenarios.last_life(Random(seed))
        duck = game.ducks[-1]
        for _ in range(5):
            run(game, 0.4)
            assert not game.is_shielded(duck.position)


def test_the_duck_behind_a_cloud_can_be_hit_only_in_the_head_and_soon_not_at_all():
    game = scenarios.duck_behind_cloud(Random(1))
    [duck] = game.ducks
    body, head = Vector(0, 10), Vector(36, -22)
    game.shoot(duck.position + body)
    assert duck.clicks_left == 20
    game.shoot(duck.position + head)
    assert duck.clicks_left == 19
    run(game, 7)
    assert game.is_shielded(duck.position + body)
    assert game.is_shielded(duck.position + head)
