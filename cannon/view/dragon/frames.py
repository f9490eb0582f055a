"""Animations as lists of sprites. They are painted before play, so that no frame waits for one."""

from collections.abc import Hashable, Sequence

from common.model.geometry import Vector
from common.view.sprites import Painter, Sprite, Sprites

Placed = tuple[Sprite, Vector]


def frames_of(sprites: Sprites, count: int, paint: Painter, *arguments: Hashable) -> list[Sprite]:
    """The painter takes the frame's number last."""
    return [sprites.get(paint, *arguments, frame) for frame in range(count)]


def frame_at(frames: Sequence[Sprite], progress: float) -> Sprite:
    """`progress` goes from 0 at the first frame to 1 at the end of the last."""
    return frames[min(int(progress * len(frames)), len(frames) - 1)]
