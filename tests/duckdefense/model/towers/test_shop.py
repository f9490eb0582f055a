from itertools import combinations

import pytest

from common.model.arcade import WIDTH
from common.model.geometry import Vector
from duckdefense.model.duck import RED
from duckdefense.model.game import Ending
from duckdefense.model.towers.effects import Built, Refused, Sold
from duckdefense.model.towers.shop import CARD_HEIGHT, CARD_WIDTH, offers_at
from duckdefense.model.towers.tower import FIREWORKS, KINDS, SLINGSHOT
from tests.duckdefense.games import MIDDLE, add_duck, run
from tests.duckdefense.towers import add_tower, quiet_shore, recorded


def take(game, place, site=2):
    game.open_shop(game.sites[site])
    game.accept(game.offers[place])


def test_a_duck_pays_its_clicks_in_coins_when_it_falls():
    game = quiet_shore()
    add_duck(game, RED)
    purses = []
    for _ in range(6):
        game.shoot(MIDDLE)
        purses.append(game.coins)
    assert purses == [60, 60, 60, 60, 65, 65]


@pytest.mark.parametrize(("place", "left"), [(0, 30), (1, 0), (2, 20)])
def test_the_first_coins_build_any_one_tower(place, left):
    game = quiet_shore()
    take(game, place)
    [tower] = game.towers
    assert (tower.kind, tower.stars, game.coins, game.offers) == (KINDS[place], 1, left, [])
    assert recorded(game, Built) == [Built(game.steps, game.sites[2].foot)]


def test_one_coin_short_is_refused_and_the_shop_stays_open():
    game = quiet_shore()
    game.coins = 29
    take(game, 0)
    assert (game.towers, game.coins, len(game.offers)) == ([], 29, 3)
    assert len(recorded(game, Refused)) == 1


def test_a_tower_is_upgraded_twice_and_then_can_only_be_sold_for_half():
    game = quiet_shore()
    game.coins = 270
    seen = []
    for _ in range(3):
        assert game.sites[2].lowest_price == offers_at(game.sites[2])[0].price
        take(game, 0)
        seen.append((game.towers[0].kind, game.towers[0].stars, game.coins))
    assert seen == [(SLINGSHOT, 1, 240), (SLINGSHOT, 2, 160), (SLINGSHOT, 3, 0)]
    assert len(offers_at(game.sites[2])) == 1
    take(game, 0)
    assert (game.towers, game.coins, len(recorded(game, Sold))) == ([], 135, 1)


def test_an_offer_cannot_be_taken_twice():
    game = quiet_shore()
    add_tower(game, FIREWORKS)
    game.open_shop(game.sites[2])
    sale = game.offers[1]
    game.accept(sale)
    game.accept(sale)
    assert game.coins == 90


def test_the_ending_shuts_the_shop_for_good():
    game = quiet_shore()
    game.lives = 1
    game.open_shop(game.sites[0])
    add_duck(game, RED, Vector(WIDTH + 50, 300))
    run(game, 1)
    assert (game.ending, game.offers) == (Ending.OUT_OF_LIVES, [])
    game.open_shop(game.sites[0])
    assert game.offers == []


@pytest.mark.parametrize("stars", [0, 1, 3])
@pytest.mark.parametrize("site", range(5))
def test_the_cards_are_on_the_field_apart_from_each_other_and_above_the_sites(site, stars):
    game = quiet_shore()
    if stars:
        add_tower(game, SLINGSHOT, stars, site)
    offers, shape = offers_at(game.sites[site]), game.sites[site].shape
    for offer in offers:
        assert CARD_WIDTH / 2 <= offer.centre.x <= WIDTH - CARD_WIDTH / 2
        assert offer.centre.y + CARD_HEIGHT / 2 < shape.centre.y - shape.radius_y
    for first, second in combinations(offers, 2):
        assert second.centre.x - first.centre.x > CARD_WIDTH
