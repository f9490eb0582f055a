from random import Random

import pytest

from common.language import Language
from common.model.geometry import Vector
from common.view.engine.stage import Stage
from common.view.window import Window
from duckdefense.model.duck import PINK, RED, YELLOW
from duckdefense.model.levels import NORMAL
from duckdefense.model.towers.game import TowerGame
from duckdefense.model.towers.tower import FIREWORKS, SLINGSHOT, SNOW_GUN
from duckdefense.view.art import marks
from duckdefense.view.towers.art import buildings, shots, signs
from duckdefense.view.towers.board import TowerBoard
from duckdefense.view.towers.inspection import inspect
from tests.duckdefense.games import MIDDLE, run
from tests.duckdefense.towers import OVERHEAD, add_slow_duck, add_tower, quiet_shore
from tests.duckdefense.view.test_board import NamedSprites, Screen
from tests.user import texts


class TowerScreen(Screen):
    def __init__(self, root, sprites, game, language=Language.EN):
        self.stage = Stage(Window(root, "Board"), sprites, language)
        self.board = TowerBoard(self.stage, game)

    def of(self, painter, pointer=None):
        """The arguments and the place of each picture by this painter."""
        pictures = self.pictures(pointer)
        return [(tuple(rest), place) for (paint, *rest), place in pictures if paint is painter]

    def words(self):
        self.board.draw(None)
        return set(texts(self.stage))


@pytest.fixture(scope="module")
def sprites(_the_root):
    return NamedSprites(_the_root)


def test_the_banner_counts_down_with_the_coming_ducks_and_goes_when_they_come(root, sprites):
    game = TowerGame(NORMAL, Random(1))
    screen = TowerScreen(root, sprites, game)
    assert not screen.of(signs.plate)  # The ready card is there.
    run(game, 2.5)
    counts = {f"×{game.wave.waiting.count(breed)}" for breed in (YELLOW, RED)}
    assert {"Wave 1 in 7 s", *counts} <= screen.words()
    assert [breed for (breed,), _ in screen.of(signs.small_duck)] == [YELLOW, RED]
    run(game, 7)
    assert not counts & screen.words()
    assert not screen.of(signs.small_duck)


def test_the_hint_goes_with_the_first_tower_and_the_panel_follows_the_coins(root, sprites):
    game = quiet_shore()
    screen, hint = TowerScreen(root, sprites, game), "Click a jetty to build a tower"
    assert {hint, "60"} <= screen.words()
    game.open_shop(game.sites[0])
    game.accept(game.offers[2])
    assert {hint, "60", "20"} & screen.words() == {"20"}
    assert screen.of(buildings.tower) == [((SNOW_GUN, 1), game.sites[0].foot)]
    assert screen.of(shots.dust)


@pytest.mark.parametrize(("coins", "lit", "arrows"), [(29, False, 0), (30, True, 0), (80, True, 1)])
def test_signs_show_where_the_coins_are_enough(root, sprites, coins, lit, arrows):
    game = quiet_shore()
    game.coins = coins
    add_tower(game, SLINGSHOT)
    add_tower(game, SLINGSHOT, stars=3, site=0)
    screen = TowerScreen(root, sprites, game)
    assert [is_lit for (is_lit,), _ in screen.of(buildings.signpost)] == [lit] * 3
    assert len(screen.of(signs.upgrade_arrow)) == arrows


def test_a_card_that_costs_too_much_says_so_until_the_coins_come(root, sprites):
    game = quiet_shore()
    game.coins = 45
    game.open_shop(game.sites[2])
    screen = TowerScreen(root, sprites, game)
    assert [tag for tag, _ in screen.of(signs.price_tag)] == [(30, True), (60, False), (40, True)]
    game.accept(game.offers[1])
    assert "too few coins" in screen.words()
    game.coins = 60
    assert "too few coins" not in screen.words()
    assert all(affordable for (_, affordable), _ in screen.of(signs.price_tag))


def test_pointing_at_a_tower_shows_its_reach_with_an_arrow_for_the_crosshair(root, sprites):
    game = quiet_shore()
    tower = add_tower(game, FIREWORKS)
    screen = TowerScreen(root, sprites, game)
    distances = [
        (at - tower.position).length for _, at in screen.of(shots.reach_dot, tower.position)
    ]
    assert distances
    assert distances == pytest.approx([tower.grade.reach] * len(distances), abs=1)
    assert screen.pictures(tower.position)[-1][0] == (signs.arrow_pointer,)
    assert screen.pictures(MIDDLE)[-1][0] == (marks.crosshair,)
    assert not screen.of(shots.reach_dot, MIDDLE)


def test_a_snowball_flies_bursts_and_leaves_frost_on_the_duck(root, sprites):
    game = quiet_shore()
    add_tower(game, SNOW_GUN)
    add_slow_duck(game, PINK, OVERHEAD + Vector(183, 0))
    screen = TowerScreen(root, sprites, game)
    game.step()
    assert screen.of(buildings.weapon)[0][0] == screen.of(shots.shot)[0][0] == (SNOW_GUN, 45)
    run(game, 0.45)
    assert [len(screen.of(each)) for each in (shots.shot, shots.arrival, shots.frost)] == [0, 1, 1]


def test_the_inspector_shows_each_towers_true_reach():
    game = quiet_shore()
    tower = add_tower(game, SLINGSHOT, stars=2)
    assert (tower.position, 380) in [(each.centre, each.radius_x) for each in inspect(game).shapes]
