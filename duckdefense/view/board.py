"""The board: it reads the game and draws it, from back to front."""

from collections.abc import Iterator
from itertools import product

from common.model.geometry import Vector
from common.model.scores import Score
from common.view.engine.sprites import Placed, Sprite, Sprites
from common.view.engine.stage import ArcadeView, Stage
from duckdefense.model.duck import BREEDS, LEFT, RIGHT
from duckdefense.model.game import Game
from duckdefense.model.silhouettes import WING_LIFTS
from duckdefense.view.art.backdrop import backdrop
from duckdefense.view.art.clouds import cloud
from duckdefense.view.art.ducks import badge, flying
from duckdefense.view.art.marks import crosshair
from duckdefense.view.effects import Effects
from duckdefense.view.panel import Panel

_BREAST = Vector(13, 8)  # Where a duck wears its number.


class Board(ArcadeView):
    cursor = "none"

    def __init__(self, stage: Stage, game: Game) -> None:
        self._game = game
        self._sprite = stage.sprites.get
        self._effects = Effects(stage.sprites, game)
        self._panel = self._add_background(stage)
        self._falling = stage.add_layer()  # Behind the living, so that they hide no target.
        self._ducks = stage.add_layer()
        self._clouds = stage.add_layer()
        self._marks = stage.add_layer()
        self._add_foreground(stage)
        self._crosshair = stage.add_layer()
        self._paint_ahead(stage.sprites)

    def _add_background(self, stage: Stage) -> Panel:
        stage.add_picture(backdrop)
        return Panel(stage, self._game)

    def _add_foreground(self, stage: Stage) -> None:
        """A subclass adds its own layers here, so that they lie under the crosshair."""

    def show_best(self, best: Score) -> None:
        self._panel.show_best(best)

    def draw(self, pointer: Vector | None) -> None:
        self._panel.draw()
        self._falling.draw(self._effects.falling_ducks())
        self._ducks.draw(self._flying_ducks())
        self._clouds.draw(
            (self._sprite(cloud, each.form), each.position) for each in self._game.clouds
        )
        self._marks.draw(self._effects.marks())
        self._crosshair.draw([(self._pointer_at(pointer), pointer)] if pointer else [])

    def _pointer_at(self, point: Vector) -> Sprite:
        return self._sprite(crosshair)

    def _flying_ducks(self) -> Iterator[Placed]:
        for duck in self._game.ducks:
            yield self._sprite(flying, duck.breed, duck.direction, duck.wing_lift), duck.position
            if duck.breed.clicks > 1:
                breast = Vector(_BREAST.x * duck.direction, _BREAST.y) * duck.breed.size
                yield self._sprite(badge, duck.clicks_left), duck.position + breast

    def _paint_ahead(self, sprites: Sprites) -> None:
        for pose in product(BREEDS, (LEFT, RIGHT), WING_LIFTS):
            sprites.plan(flying, *pose)
        for clicks in range(max(breed.clicks for breed in BREEDS)):
            sprites.plan(badge, clicks + 1)
        sprites.plan(crosshair)
