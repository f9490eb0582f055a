"""The classic bot, which also builds. It has one hand, so it cannot shoot while it shops."""

from random import Random

from common.model.arcade import STEPS_PER_SECOND
from common.model.geometry import Vector
from duckdefense.controller.bot import Bot
from duckdefense.model.towers.game import TowerGame
from duckdefense.model.towers.shop import Offer, offers_at
from duckdefense.model.towers.tower import FIREWORKS, SLINGSHOT, SNOW_GUN

# The number of a site, and what to build there.
GOOD_PLAN = ((1, SLINGSHOT), (3, SLINGSHOT), (0, SNOW_GUN), (2, FIREWORKS), (4, SNOW_GUN))

_HAND_SPEED = 0.15  # The share of the way to its aim that the pointer covers in one step.
_CLOSE_ENOUGH = 8
_READING_SECONDS = 0.4  # From opening a shop to moving the hand.


class TowerBot(Bot):
    plan = GOOD_PLAN
    _game: TowerGame

    def __init__(self, game: TowerGame, random: Random) -> None:
        super().__init__(game, random)
        self._wish = self._next_wish()

    def step(self) -> None:
        game, wish = self._game, self._wish
        if wish is None or not game.can_afford(wish):
            super().step()
        elif game.steps < self._moves_at:
            return
        elif not game.offers:
            if self._move_to(wish.site.shape.centre):
                game.open_shop(wish.site)
                self._moves_at = game.steps + _READING_SECONDS * STEPS_PER_SECOND
        elif self._move_to(wish.centre) and (offer := game.offer_at(self.pointer)):
            game.accept(offer)
            self._wish = self._next_wish()

    def _next_wish(self) -> Offer | None:
        """The plan's towers in order, and then their upgrades, the lowest tower first."""
        wishes = [
            (offer.tower.stars, offer)
            for number, kind in self.plan
            for offer in offers_at(self._game.sites[number])
            if offer.tower and offer.tower.kind is kind
        ]
        return min(wishes, key=lambda wish: wish[0])[1] if wishes else None

    def _move_to(self, aim: Vector) -> bool:
        """Move the pointer one step, and tell whether it has arrived."""
        self.pointer += (aim - self.pointer) * _HAND_SPEED
        return (aim - self.pointer).length < _CLOSE_ENOUGH
