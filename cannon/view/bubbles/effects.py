"""Bubbles that pop and fall. The model has already removed them: this is only the show."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cannon.model.bubbles.cluster import Bubble
from cannon.model.bubbles.game import Game, Landing
from cannon.model.bubbles.grid import FLOOR, RADIUS
from cannon.model.bubbles.layout import Colour
from cannon.view.bubbles.art.bubble import BURST_FRAMES, bubble, burst
from common.model.geometry import Vector
from common.view.engine.sprites import Placed, Sprite, Sprites

_BURST_FRAME_SECONDS = 0.035
_RIPPLE_SPEED = 900  # Pops and falls spread outwards from the shot.
_GRAVITY = 2000


class _Fate(NamedTuple):
    """One bubble waits, falls if it was cut loose, and bursts. The times are its landing's ages."""

    start: Vector
    end: Vector
    falls_at: float
    bursts_at: float
    whole: Sprite
    burst: Sequence[Sprite]


class Effects:
    def __init__(self, sprites: Sprites, game: Game) -> None:
        self._game = game
        self._sprites = sprites
        self._bursts: dict[Colour, list[Sprite]] = {}
        self._fates: dict[int, list[_Fate]] = {}  # By the step of a landing: worked out only once.
        for colour in game.cluster.colours():  # So that the first pop does not stall.
            sprites.animation(BURST_FRAMES, burst, colour)

    def sprites(self) -> Iterator[Placed]:
        known, self._fates = self._fates, {}
        for landing in self._game.effects:
            fates = known[landing.step] if landing.step in known else self._fates_of(landing)
            age = self._game.age(landing)
            self._fates[landing.step] = unfinished = []
            for fate in fates:
                start, end, falls_at, bursts_at, whole, frames = fate
                if age < falls_at:
                    yield whole, start
                elif age < bursts_at:
                    yield whole, Vector(start.x, start.y + _GRAVITY * (age - falls_at) ** 2 / 2)
                elif (frame := int((age - bursts_at) / _BURST_FRAME_SECONDS)) < BURST_FRAMES:
                    yield frames[frame], end
                else:
                    continue
                unfinished.append(fate)

    def _fates_of(self, landing: Landing) -> list[_Fate]:
        falls = [self._fate(landing, each, FLOOR - RADIUS) for each in landing.dropped]
        return falls + [self._fate(landing, each, each.position.y) for each in landing.popped]

    def _fate(self, landing: Landing, each: Bubble, lowest: float) -> _Fate:
        start, drop = each.position, max(0, lowest - each.position.y)
        falls_at = (start - landing.position).length / _RIPPLE_SPEED
        bursts_at = falls_at + math.sqrt(2 * drop / _GRAVITY)
        whole = self._sprites.get(bubble, each.colour)
        if each.colour not in self._bursts:
            self._bursts[each.colour] = self._sprites.frames(BURST_FRAMES, burst, each.colour)
        frames = self._bursts[each.colour]
        return _Fate(start, start + Vector(0, drop), falls_at, bursts_at, whole, frames)
