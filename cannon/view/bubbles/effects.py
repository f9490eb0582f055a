"""Bubbles that pop and fall. The model has already removed them: this is only the show."""

import math
from collections.abc import Iterator

from cannon.model.bubbles.cluster import Bubble
from cannon.model.bubbles.game import Landing
from cannon.model.bubbles.grid import FLOOR, RADIUS
from cannon.view.bubbles.art.bubble import BURST_FRAMES, bubble, burst
from common.model.geometry import Vector
from common.view.sprites import Sprite, Sprites

SECONDS = 1.6  # By then the longest fall has ended in its burst.

_BURST_FRAME_SECONDS = 0.035
_RIPPLE_SPEED = 900  # Pops and falls spread outwards from the shot.
_GRAVITY = 2000


def pops_and_falls(
    sprites: Sprites, landing: Landing, age: float
) -> Iterator[tuple[Sprite, Vector]]:
    for each in landing.dropped:
        seconds = age - _delay(landing, each)
        x, y = each.position.x, each.position.y
        fall_seconds = math.sqrt(2 * max(0, FLOOR - RADIUS - y) / _GRAVITY)
        y += _GRAVITY * min(max(0, seconds), fall_seconds) ** 2 / 2
        if sprite := _sprite(sprites, each, seconds - fall_seconds):
            yield sprite, Vector(x, y)
    for each in landing.popped:
        if sprite := _sprite(sprites, each, age - _delay(landing, each)):
            yield sprite, each.position


def _delay(landing: Landing, each: Bubble) -> float:
    here, there = each.position, landing.position
    return math.hypot(here.x - there.x, here.y - there.y) / _RIPPLE_SPEED


def _sprite(sprites: Sprites, each: Bubble, seconds_since_pop: float) -> Sprite | None:
    if seconds_since_pop < 0:
        return sprites.get(bubble, each.colour)
    frame = int(seconds_since_pop / _BURST_FRAME_SECONDS)
    return sprites.get(burst, each.colour, frame) if frame < BURST_FRAMES else None
