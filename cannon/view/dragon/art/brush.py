"""Strokes that all the painters use: inked shapes, as in a book of fairy tales, and light."""

import math
from collections.abc import Sequence

from PIL import Image

from common.view.engine.sketch import Point, Sketch, place, rounded, symmetric

INK = "#171229"
GOLD, PALE_GOLD, DARK_GOLD = "#f2b632", "#ffe9a0", "#b4741c"
RED, DARK_RED = "#cf3434", "#8c1c2b"
ERASER = "#00000000"  # Pillow replaces pixels instead of blending them, so this rubs out.


def inked(sketch: Sketch, points: Sequence[Point], colour: str, ink: float = 1.2) -> None:
    sketch.polygon(points, colour)
    sketch.line([*points, points[0]], INK, ink)


def limb(sketch: Sketch, points: Sequence[Point], colour: str, width: float) -> None:
    sketch.line(points, INK, width + 2.2)
    sketch.line(points, colour, width)


def moved(points: Sequence[Point], to: Point, size: float = 1, degrees: float = 0) -> list[Point]:
    """The points enlarged, turned clockwise, and carried from (0, 0) to another place."""
    cos, sin = size * math.cos(math.radians(degrees)), size * math.sin(math.radians(degrees))
    return [(to[0] + x * cos - y * sin, to[1] + x * sin + y * cos) for x, y in points]


def onion(base: Point, radius: float, width: float = 1) -> list[Point]:
    """The outline of an onion dome, or of a keel roof if it is wide."""
    side = rounded([(0.6, 0), (1.2, -0.45), (0.95, -1.15), (0.15, -1.6), (0, -2.2)], closed=False)
    return moved([(x * width, y) for x, y in symmetric(side)], base, radius)


def dome(sketch: Sketch, base: Point, radius: float, colour: str, shine: str) -> None:
    x, y = base
    top = y - 2.2 * radius
    sketch.line([(x, top + 2), (x, top - radius * 0.6)], GOLD, 1.3)
    sketch.line(
        [(x - radius * 0.22, top - radius * 0.3), (x + radius * 0.22, top - radius * 0.3)],
        GOLD,
        1.2,
    )
    inked(sketch, onion(base, radius), colour)
    sketch.polygon(onion((x + radius * 0.3, y - radius * 0.3), radius * 0.62, 0.6), shine)


def shine(
    picture: Image.Image, scale: float, centre: Point, radius: float, colour: str, strength: float
) -> None:
    """Lay a soft round light over the picture. `centre` is measured from its top left corner."""
    size = round(2 * radius * scale)
    # Pillow's gradient is black in the middle, and 181 at the middle of each side.
    fading = [round(255 * strength * max(0, 1 - far / 178) ** 2) for far in range(256)]
    mask = Image.radial_gradient("L").point(fading).resize((size, size), Image.Resampling.BILINEAR)
    light = Image.new("RGBA", mask.size, colour)
    light.putalpha(mask)
    place(picture, scale, light, centre)


def tinted(picture: Image.Image, colour: str, share: float) -> Image.Image:
    wash = Image.new("RGBA", picture.size, colour)
    wash.putalpha(picture.getchannel("A"))
    return Image.blend(picture, wash, share)
