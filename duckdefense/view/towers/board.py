"""The classic board, with the towers, their shots and their shop drawn in front of it."""

from collections.abc import Iterator
from itertools import product

from common.model.geometry import Vector
from common.view.engine.sprites import Placed, Sprite, Sprites
from common.view.engine.stage import Stage
from duckdefense.model.towers.game import TowerGame
from duckdefense.model.towers.tower import KINDS
from duckdefense.view.board import Board
from duckdefense.view.towers.art import buildings, shots, signs
from duckdefense.view.towers.effects import TowerEffects
from duckdefense.view.towers.panel import Banner, TowerPanel
from duckdefense.view.towers.shop import ShopView

_KICK, _KICK_SECONDS = 5, 0.1  # A weapon jumps back when it fires.
_BACK = Vector(-14, -4)  # Where a duck wears its snow.


class TowerBoard(Board):
    _game: TowerGame

    def _add_background(self, stage: Stage) -> TowerPanel:
        stage.add_picture(buildings.shore)
        return TowerPanel(stage, self._game)

    def _add_foreground(self, stage: Stage) -> None:
        self._shots = stage.add_layer()
        self._weapons = stage.add_layer()
        self._towers = stage.add_layer()
        self._tower_effects = TowerEffects(stage, self._game)
        self._banner = Banner(stage, self._game)
        self._shop = ShopView(stage, self._game)

    def draw(self, pointer: Vector | None) -> None:
        super().draw(pointer)
        self._shots.draw(self._flying_shots())
        self._weapons.draw(self._aimed_weapons())
        self._towers.draw(
            (self._sprite(buildings.tower, site.tower.kind, site.tower.stars), site.foot)
            for site in self._game.sites
            if site.tower
        )
        self._tower_effects.draw()
        self._banner.draw()
        self._shop.draw(pointer)

    def _pointer_at(self, point: Vector) -> Sprite:
        if self._game.offer_at(point) or self._game.site_at(point):
            return self._sprite(signs.arrow_pointer)
        return super()._pointer_at(point)

    def _flying_ducks(self) -> Iterator[Placed]:
        yield from super()._flying_ducks()
        for duck in filter(self._game.frost.holds, self._game.ducks):
            back = Vector(_BACK.x * duck.direction, _BACK.y) * duck.breed.size
            yield self._sprite(shots.frost), duck.position + back

    def _flying_shots(self) -> Iterator[Placed]:
        for shot in self._game.shots:
            degrees = _nearest(shots.HEADINGS, shot.velocity.degrees % 360)
            yield self._sprite(shots.shot, shot.tower.kind, degrees), shot.position

    def _aimed_weapons(self) -> Iterator[Placed]:
        for tower in self._game.towers:
            degrees = _nearest(buildings.AIMS, tower.degrees)
            has_just_fired = tower.grade.reload_seconds - tower.seconds_to_reload < _KICK_SECONDS
            kick = Vector.polar(_KICK if has_just_fired else 0, degrees)
            yield self._sprite(buildings.weapon, tower.kind, degrees), tower.position - kick

    def _paint_ahead(self, sprites: Sprites) -> None:
        super()._paint_ahead(sprites)
        for kind, degrees in product(KINDS, buildings.AIMS):
            sprites.plan(buildings.weapon, kind, degrees)
        for kind, degrees in product(KINDS, shots.HEADINGS):
            sprites.plan(shots.shot, kind, degrees)


def _nearest(angles: range, degrees: float) -> int:
    index = round((degrees - angles.start) / angles.step)
    return angles[max(0, min(index, len(angles) - 1))]
