"""Pictures that are painted once, and canvas items that are reused from frame to frame."""

import tkinter as tk
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any

from PIL import Image, ImageTk

from common.model.geometry import Vector

Sprite = ImageTk.PhotoImage
Placed = tuple[Sprite, Vector]  # A sprite, and where its middle goes.
Painter = Callable[..., Image.Image]  # Takes the screen's scale, and then its own arguments.


class Sprites:
    """Keeps every picture for the program's life: freeing one on the timer's thread would hang."""

    def __init__(self, root: tk.Misc, scale: float) -> None:
        self.scale = scale
        self._root = root
        self._painted: dict[Hashable, Sprite] = {}
        self._planned: deque[tuple[Painter, tuple[Hashable, ...]]] = deque()
        self._by_scale = {scale: self}

    def at_scale(self, scale: float) -> "Sprites":
        """The same pictures for another size of window: painted anew, never stretched."""
        if scale not in self._by_scale:
            self._by_scale[scale] = Sprites(self._root, scale)
            self._by_scale[scale]._by_scale = self._by_scale
        return self._by_scale[scale]

    def get(self, paint: Painter, *arguments: Hashable) -> Sprite:
        """`paint(scale, *arguments)`, so round any angle or age to a few values first."""
        key = paint, arguments
        if (sprite := self._painted.get(key)) is None:
            sprite = self._painted[key] = Sprite(paint(self.scale, *arguments), master=self._root)
        return sprite

    def frames(self, count: int, paint: Painter, *arguments: Hashable) -> list[Sprite]:
        """An `animation` that is painted at once."""
        return list(self.animation(count, paint, *arguments))

    def plan(self, paint: Painter, *arguments: Hashable) -> Callable[[], Sprite]:
        """Have it painted in a spare moment. The result gets it, and paints it if that is sooner.

        Painting all at the start would delay the game, and each on first use would make it jerk.
        """
        if (paint, arguments) not in self._painted:
            self._planned.append((paint, arguments))
        return partial(self.get, paint, *arguments)

    def animation(self, count: int, paint: Painter, *arguments: Hashable) -> Sequence[Sprite]:
        """Planned frames, whose painter takes the frame's number last."""
        return _Animation([self.plan(paint, *arguments, frame) for frame in range(count)])

    def paint_next(self) -> bool:
        """Paint one of the planned sprites. False if there was none."""
        if not self._planned:
            return False
        paint, arguments = self._planned.popleft()
        self.get(paint, *arguments)
        return True


class _Animation(Sequence[Sprite]):
    def __init__(self, frames: list[Callable[[], Sprite]]) -> None:
        self._frames = frames

    def __len__(self) -> int:
        return len(self._frames)

    def __getitem__(self, index: Any) -> Any:
        return self._frames[index]()


def frame_at(frames: Sequence[Sprite], progress: float) -> Sprite:
    """`progress` goes from 0 at the first frame to 1 at the end of the last."""
    return frames[min(int(progress * len(frames)), len(frames) - 1)]


class Layer:
    """Sprites at one depth: above the canvas items made before it, and below those made after."""

    def __init__(self, canvas: tk.Canvas, scale: float) -> None:
        self._canvas = canvas
        self._scale = scale
        self._ceiling = canvas.create_image(0, 0)  # An empty item that marks the depth.
        self._items: list[int] = []
        self._shown: list[tuple[Sprite | None, int, int]] = []

    def draw(self, sprites: Iterable[Placed]) -> None:
        """Show just these, each centred on its point, the last on top.

        Making items anew would cost more than moving them, and Tk is told only what has changed.
        """
        canvas, scale = self._canvas, self._scale
        wanted: list[tuple[Sprite | None, int, int]] = [
            (sprite, round(point.x * scale), round(point.y * scale)) for sprite, point in sprites
        ]
        if wanted == self._shown:
            return
        while len(self._items) < len(wanted):
            self._items.append(canvas.create_image(0, 0))
            self._shown.append((None, 0, 0))
            canvas.tag_lower(self._items[-1], self._ceiling)
        wanted += [(None, x, y) for _, x, y in self._shown[len(wanted) :]]
        # These are canvas.coords and canvas.itemconfigure, without the cost of Tkinter's wrapping.
        call, name = canvas.tk.call, str(canvas)
        for item, old, new in zip(self._items, self._shown, wanted, strict=True):
            if old == new:
                continue
            sprite, x, y = new
            if old[1] != x or old[2] != y:
                call(name, "coords", item, x, y)
            if old[0] is not sprite:
                call(name, "itemconfigure", item, "-image", sprite or "")
        self._shown = wanted
