"""All that invites the player to build: signposts, arrows, the hint, the cards and the reach."""

from collections.abc import Iterator
from itertools import chain

from common.model.arcade import STEPS_PER_SECOND, WIDTH
from common.model.geometry import Vector
from common.view.engine.sprites import Placed
from common.view.engine.stage import Caption, Stage
from duckdefense.model.towers.effects import Refused
from duckdefense.model.towers.game import TowerGame
from duckdefense.model.towers.shop import CARD_HEIGHT, CARD_WIDTH, Offer, Site
from duckdefense.model.towers.tower import KINDS, Tower
from duckdefense.view.art.pen import GOLD, WHITE
from duckdefense.view.towers import text
from duckdefense.view.towers.art import buildings, shots, signs

_HINT = Vector(WIDTH / 2, 514)
_PORTRAIT = Vector(35 - CARD_WIDTH / 2, -10)  # These three are from the middle of a card.
_PRICE = Vector(44 - CARD_WIDTH / 2, 31)
_WORDS = Vector(72 - CARD_WIDTH / 2, -31)
# A card's name, its remark and its figures: the size and colour of each, and its place.
_LINE_STYLES, _LINE_DROPS = ((15, WHITE), (12, "#ffe9a3"), (12, "#b9d4f5")), (0, 18, 48)
_NEXT_CARD = Vector(CARD_WIDTH + 8, 0)
_TAIL_DROP = CARD_HEIGHT / 2 + 8
_REFUSAL_SECONDS = 2.4  # Long enough to be read in fast-forward too.


class ShopView:
    def __init__(self, stage: Stage, game: TowerGame) -> None:
        self._game = game
        self._language = stage.language
        self._sprite = stage.sprites.get
        self._signs = stage.add_layer()
        self._reach = stage.add_layer()
        self._cards = stage.add_layer()
        self._hint = Caption(stage, _HINT, 16, GOLD)
        self._captions = [
            [Caption(stage, _HINT, size, ink, "w", bold=size > 12) for size, ink in _LINE_STYLES]
            for _ in KINDS
        ]
        hint_width = stage.window.text_width(text.HINT(stage.language), stage.font(16, bold=True))
        self._hint_plate = self._sprite(signs.plate, hint_width / stage.sprites.scale + 32, 36)
        self._shown: object = None

    def draw(self, pointer: Vector | None) -> None:
        game = self._game
        self._signs.draw(sign for site in game.sites for sign in self._signs_at(site))
        pointed = game.offer_at(pointer) if pointer else None
        tower = pointed.tower if pointed else self._tower_in_focus(pointer)
        needs_hint = game.is_running and game.wave.number <= 3 and not (game.towers or game.offers)
        refused = self._refused_card()
        state = game.offers, game.offers and game.coins, pointed, tower, needs_hint, refused
        if state != self._shown:  # In most frames nothing below has changed.
            self._shown = state
            self._reach.draw(self._reach_of(tower) if tower else [])
            self._hint.show(text.HINT(self._language) if needs_hint else "")
            self._cards.draw([(self._hint_plate, _HINT)] if needs_hint else self._cards_of(pointed))
            self._write_cards(refused)

    def _tower_in_focus(self, pointer: Vector | None) -> Tower | None:
        """The one whose shop is open, or else the one under the pointer."""
        if self._game.offers:
            return self._game.offers[0].site.tower
        site = self._game.site_at(pointer) if pointer else None
        return site.tower if site else None

    def _signs_at(self, site: Site) -> Iterator[Placed]:
        game = self._game
        can_buy = site.lowest_price <= game.coins and game.ending is None
        hop = Vector(0, 3 if can_buy and game.steps // (STEPS_PER_SECOND // 3) % 2 else 0)
        if site.tower is None:
            yield self._sprite(buildings.signpost, can_buy), site.foot - hop
        elif can_buy:
            yield self._sprite(signs.upgrade_arrow), site.foot + Vector(42, -26) - hop

    def _reach_of(self, tower: Tower) -> Iterator[Placed]:
        dot = self._sprite(shots.reach_dot)
        for degrees in range(12, 169, 3):
            yield dot, tower.position + Vector.polar(tower.grade.reach, degrees)

    def _cards_of(self, pointed: Offer | None) -> Iterator[Placed]:
        for first in self._game.offers[:1]:  # A tail points from the cards to their site.
            yield self._sprite(signs.tail), Vector(first.site.foot.x, first.centre.y + _TAIL_DROP)
        for offer in self._game.offers:
            affordable = self._game.can_afford(offer)
            kind, stars = (offer.tower.kind, offer.tower.stars) if offer.tower else (None, 0)
            yield self._sprite(signs.card, affordable and offer is pointed), offer.centre
            yield self._sprite(signs.portrait, kind, stars, affordable), offer.centre + _PORTRAIT
            yield self._sprite(signs.price_tag, offer.price, affordable), offer.centre + _PRICE
        for tower, centre in self._top_grade_card():
            yield self._sprite(signs.card, False), centre
            yield self._sprite(signs.portrait, tower.kind, tower.stars, True), centre + _PORTRAIT

    def _top_grade_card(self) -> Iterator[tuple[Tower, Vector]]:
        """When a sale is the only offer, this card fills the place of the upgrade."""
        offers = self._game.offers
        if len(offers) == 1 and (tower := offers[0].site.tower):
            yield tower, offers[0].centre - _NEXT_CARD

    def _write_cards(self, refused: Vector | None) -> None:
        game, language = self._game, self._language
        cards = [
            (text.top_grade_words(tower, language), at) for tower, at in self._top_grade_card()
        ]
        for offer in game.offers:
            name, remark, figures = text.offer_words(offer, language)
            if offer.centre == refused and not game.can_afford(offer):
                remark = text.TOO_FEW_COINS(language)
            cards.append(((name, remark, figures), offer.centre))
        for caption in chain(*self._captions):
            caption.show("")
        for (lines, centre), captions in zip(cards, self._captions, strict=False):
            for words, caption, drop in zip(lines, captions, _LINE_DROPS, strict=True):
                caption.show(words, centre + _WORDS + Vector(0, drop))

    def _refused_card(self) -> Vector | None:
        for effect in reversed(self._game.effects if self._game.offers else []):
            if isinstance(effect, Refused) and self._game.age(effect) < _REFUSAL_SECONDS:
                return effect.position
        return None
