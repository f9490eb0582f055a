"""What the shop's cards say, and where they stand."""

from itertools import product

import pytest

from common.language import Language
from common.model.geometry import Vector
from duckdefense.controller.towers.player import TowerPlayer
from duckdefense.model.duck import PINK
from duckdefense.model.towers.shop import CARD_HEIGHT, CARD_WIDTH, offers_at
from duckdefense.model.towers.tower import FIREWORKS, KINDS, SLINGSHOT, SNOW_GUN
from tests.duckdefense.games import run
from tests.duckdefense.towers import add_slow_duck, add_tower, quiet_shore
from tests.duckdefense.view.test_board import NamedSprites
from tests.duckdefense.view.towers.test_board import TowerScreen
from tests.user import canvas_texts


@pytest.fixture(scope="module")
def sprites(_the_root):
    return NamedSprites(_the_root)


def cards(root, sprites, language, kind=None, stars=0):
    """The lines of each card, from left to right. All must lie within their card."""
    game = quiet_shore()
    if kind:
        add_tower(game, kind, stars)
    centres = [offer.centre for offer in offers_at(game.sites[2])]
    if stars == 3:
        centres.insert(0, centres[0] - Vector(CARD_WIDTH + 8, 0))
    game.open_shop(game.sites[2])
    screen = TowerScreen(root, sprites, game, language)
    screen.board.draw(None)
    stage, found = screen.stage, []
    words = {item: line for item, line in canvas_texts(stage).items() if line}
    for centre in centres:
        half = Vector(CARD_WIDTH / 2, CARD_HEIGHT / 2)
        box = *stage.pixels(centre - half), *stage.pixels(centre + half)
        inside = [item for item in stage.find_enclosed(*box) if item in words]
        assert inside == [item for item in stage.find_overlapping(*box) if item in words]
        inside.sort(key=lambda item: stage.coords(item)[1])
        found.append([line for item in inside for line in words[item].split("\n")])
    return found


def test_the_cards_of_an_empty_site_give_each_towers_figures(root, sprites):
    assert cards(root, sprites, Language.EN) == [
        ["Slingshot", "hits one duck", "damage: 1", "reload: 0.8 s", "reach: 340"],
        ["Fireworks", "hits a whole flock", "damage: 3, radius 80", "reload: 2.4 s", "reach: 360"],
        ["Snow gun", "halves speed for 3 s", "damage: 1, radius 60", "reload: 1.8 s", "reach: 360"],
    ]


def test_an_upgrade_shows_what_changes(root, sprites):
    assert cards(root, sprites, Language.RU, SLINGSHOT, 1)[0] == [
        "Улучшить",
        "урон в секунду: 1,2 → 1,8",
        "урон: 1",
        "перезарядка: 0,8 → 0,55 с",
        "дальность: 340 → 380",
    ]


def test_a_tower_with_no_upgrade_left_shows_its_own_figures(root, sprites):
    top, sale = cards(root, sprites, Language.EN, FIREWORKS, 3)
    assert (top[0], sale[0]) == ("Fully upgraded", "Sell")
    assert top[2:] == ["damage: 5, radius 80", "reload: 2.2 s", "reach: 420"]


@pytest.mark.parametrize("language", Language)
def test_every_cards_words_fit_on_it(root, sprites, language):
    assert list(map(len, cards(root, sprites, language))) == [5, 5, 5]
    for kind, stars in product(KINDS, (1, 2, 3)):
        assert list(map(len, cards(root, sprites, language, kind, stars))) == [5, 2]


def test_snow_halves_a_ducks_speed_as_its_card_says():
    game = quiet_shore()
    add_tower(game, SNOW_GUN)
    duck = add_slow_duck(game, PINK, speed=10)
    run(game, 1)
    assert duck.velocity.x == 5


@pytest.mark.parametrize("site", range(5))
@pytest.mark.parametrize("across", [-0.49, 0, 0.49])
def test_clicking_on_where_the_upgrade_was_never_sells_the_tower(site, across):
    game = quiet_shore()
    game.coins = 1000
    add_tower(game, SLINGSHOT, site=site)
    player, (upgrade, sale) = TowerPlayer(game, None), offers_at(game.sites[site])
    for _ in range(4):
        player.click(game.sites[site].foot)
        assert game.offers[-1].centre == sale.centre
        player.click(upgrade.centre + Vector(across * CARD_WIDTH, 0))
    assert [tower.stars for tower in game.towers] == [3]
