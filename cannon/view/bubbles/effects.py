"""Bubbles that pop and fall. The model has already removed them: this is only the show."""

import math
from collections.abc import Iterator

from cannon.model.bubbles.cluster import Bubble
from cannon.model.bubbles.game import Game, Landing
from cannon.model.bubbles.grid import FLOOR, RADIUS
from cannon.view.bubbles.art.bubble import BURST_FRAMES, bubble, burst
from common.model.geometry import Vector
from common.view.sprites import Placed, Sprite, Sprites

_SECONDS = 1.6  # By then the longest fall has ended in its burst.
_BURST_FRAME_SECONDS = 0.035
_RIPPLE_SPEED = 900  # Pops and falls spread outwards from the shot.
_GRAVITY = 2000


class Effects:
    def __init__(self, sprites: Sprites, game: Game) -> None:
        self._game = game
        self._sprite = sprites.get
        for colour in game.cluster.colours():  # So that the first pop does not stall.
            sprites.animation(BURST_FRAMES, burst, colour)

    def sprites(self) -> Iterator[Placed]:
        for landing in self._game.effects:
            if (age := self._game.age(landing)) < _SECONDS:
                yield from self._falls(landing, age)
                yield from self._pops(landing, age)

    def _falls(self, landing: Landing, age: float) -> Iterator[Placed]:
        for each in landing.dropped:
            seconds = age - _delay(landing, each)
            x, y = each.position.x, each.position.y
            fall_seconds = math.sqrt(2 * max(0, FLOOR - RADIUS - y) / _GRAVITY)
            y += _GRAVITY * min(max(0, seconds), fall_seconds) ** 2 / 2
            if sprite := self._popping(each, seconds - fall_seconds):
                yield sprite, Vector(x, y)

    def _pops(self, landing: Landing, age: float) -> Iterator[Placed]:
        for each in landing.popped:
            if sprite := self._popping(each, age - _delay(landing, each)):
                yield sprite, each.position

    def _popping(self, each: Bubble, seconds_since_pop: float) -> Sprite | None:
        if seconds_since_pop < 0:
            return self._sprite(bubble, each.colour)
        frame = int(seconds_since_pop / _BURST_FRAME_SECONDS)
        return self._sprite(burst, each.colour, frame) if frame < BURST_FRAMES else None


def _delay(landing: Landing, each: Bubble) -> float:
    here, there = each.position, landing.position
    return math.hypot(here.x - there.x, here.y - there.y) / _RIPPLE_SPEED
