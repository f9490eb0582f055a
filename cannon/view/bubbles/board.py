"""Draws the game: the room, the ceiling and its bubbles, the tube, and the figures."""

from collections.abc import Iterator
from itertools import pairwise

from cannon.model.bubbles.game import Game
from cannon.model.bubbles.grid import RADIUS
from cannon.model.bubbles.tube import PIVOT
from cannon.view.bubbles.art import room
from cannon.view.bubbles.art.bubble import bubble, crosshair, dot, target
from cannon.view.bubbles.effects import Effects
from cannon.view.bubbles.panel import Panel
from common.model.arcade import WIDTH
from common.model.geometry import Vector
from common.model.scores import Score
from common.view.engine.sprites import Placed
from common.view.engine.stage import ArcadeView, Stage

_FIRST_DOT, _DOT_SPACING = 82, 22
_NEXT_RADIUS = 14


class Board(ArcadeView):
    def __init__(self, stage: Stage, game: Game) -> None:
        self._stage = stage
        self._game = game
        self._sprites = stage.sprites
        self._effects = Effects(stage.sprites, game)
        stage.add_picture(room.room)
        self._panel = Panel(stage, game)
        self._aim = stage.add_layer()
        self._hanging = stage.add_layer()
        self._moving = stage.add_layer()
        self._tube = stage.add_layer()
        self._waiting_shot = stage.add_layer()
        self._hanging_shown: object = None

    def show_best(self, best: Score) -> None:
        self._panel.show_best(best)

    def draw(self, pointer: Vector | None) -> None:
        cluster = self._game.cluster
        # Most frames leave the hanging bubbles as they are, and there are many of them.
        hanging = self._stage.px(cluster.ceiling), dict(cluster.bubbles)
        if hanging != self._hanging_shown:
            self._hanging_shown = hanging
            self._hanging.draw(self._ceiling_and_bubbles())
        self._aim.draw(self._aiming_line() if self._game.ending is None else [])
        self._moving.draw(self._shot_and_effects())
        self._tube.draw(self._tube_and_its_bubbles())
        self._waiting_shot.draw([(self._sprites.get(crosshair), pointer)] if pointer else [])
        self._panel.draw()

    def _ceiling_and_bubbles(self) -> Iterator[Placed]:
        cluster = self._game.cluster
        # On a whole pixel, so that all the rows move down together.
        top = self._stage.px(cluster.ceiling) / self._sprites.scale
        yield self._sprites.get(room.ceiling), Vector(WIDTH / 2, top - room.CEILING_HEIGHT / 2)
        for cell, colour in cluster.bubbles.items():
            yield self._sprites.get(bubble, colour), Vector(cell.x, top + cell.depth)

    def _aiming_line(self) -> Iterator[Placed]:
        game = self._game
        route, sprite = game.aim(), self._sprites.get(dot, game.loaded)
        yield self._sprites.get(target, game.loaded), game.cluster.centre(route.cell)
        ahead: float = _FIRST_DOT  # From the start of a leg to the next dot.
        for start, end in pairwise(route.corners):
            leg = end - start
            length = leg.length
            while ahead < length - (RADIUS if end is route.corners[-1] else 0):
                share = ahead / length
                yield sprite, Vector(start.x + leg.x * share, start.y + leg.y * share)
                ahead += _DOT_SPACING
            ahead -= length

    def _shot_and_effects(self) -> Iterator[Placed]:
        game = self._game
        yield from self._effects.sprites()
        if game.shot:
            yield self._sprites.get(bubble, game.shot.colour), game.shot.position

    def _tube_and_its_bubbles(self) -> Iterator[Placed]:
        game, get = self._game, self._sprites.get
        angle = round(game.tube.angle)
        yield get(room.barrel, angle), PIVOT + Vector.polar(room.BARREL_MIDDLE, angle)
        if game.cluster.bubbles:
            yield get(bubble, game.loaded), PIVOT
            yield get(bubble, game.next, _NEXT_RADIUS), room.NEXT_PLACE
