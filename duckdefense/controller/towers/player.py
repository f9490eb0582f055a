"""The player's part: a click takes an offer, opens a site's shop, or else is a shot."""

from common.model.geometry import Vector
from duckdefense.controller.player import Player
from duckdefense.model.towers.game import TowerGame


class TowerPlayer(Player):
    _game: TowerGame

    def click(self, point: Vector) -> None:
        if offer := self._game.offer_at(point):
            self._game.accept(offer)
        elif site := self._game.site_at(point):
            self._game.open_shop(site)
        else:
            self._game.close_shop()
            super().click(point)
