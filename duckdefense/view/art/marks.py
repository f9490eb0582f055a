"""The crosshair, the hearts, and the marks that shots leave. Each has a shape of its own."""

import math

from PIL import Image

from common.view.engine.digits import write
from common.view.engine.sketch import Sketch, polar, rounded, star
from duckdefense.view.art.pen import GOLD, INK, WHITE, outlined, trimmed

FRAMES = 6  # Of each mark that is animated.

_RED = "#f0384f"
_HEART = rounded([(0, -4), (0, -4), (4, -11), (12, -8), (11, 1), (0, 10), (0, 10), (-11, 1),
                  (-12, -8), (-4, -11)])  # fmt: skip
_SHIELD = rounded([(0, -16), (0, -16), (7, -12), (14, -12), (14, -12), (14, 7), (0, 17), (0, 17),
                   (-14, 7), (-14, -12), (-14, -12), (-7, -12)])  # fmt: skip


def crosshair(scale: float) -> Image.Image:
    sketch = Sketch(54, 54, scale)
    for colour, width in ((INK, 4.6), (WHITE, 2.2)):
        sketch.line([polar(17, degrees) for degrees in range(0, 361, 6)], colour, width)
        for degrees in range(0, 360, 90):
            sketch.line([polar(12, degrees), polar(23, degrees)], colour, width)
    sketch.circle((0, 0), 2.8, WHITE)
    sketch.circle((0, 0), 1.9, _RED)
    return trimmed(sketch.finish(), scale)


def heart(scale: float, full: bool) -> Image.Image:
    sketch = Sketch(26, 24, scale)
    if full:
        sketch.polygon(_HEART, _RED)
        sketch.ellipse((-5.5, -5), 2.6, 2, "#ffc2ca")
    else:
        sketch.line([(x * 0.85, y * 0.85) for x, y in [*_HEART, _HEART[0]]], "#7480a6", 1.4)
    return trimmed(sketch.finish(), scale)


def broken_heart(scale: float) -> Image.Image:
    sketch = Sketch(64, 100, scale)
    outlined(sketch, [(x * 2.3, y * 2.3 - 20) for x, y in _HEART], _RED, 2.2)
    sketch.line([(0, -30), (-5, -21), (4, -15), (-3, -8), (0, 1)], INK, 3.2)
    write(sketch, "-1", (0, 24), 20, INK, weight=3.8)
    write(sketch, "-1", (0, 24), 20, WHITE)
    return trimmed(sketch.finish(), scale)


def alarm(scale: float, frame: int) -> Image.Image:
    """A red glow, to be centred on the edge where a duck got away."""
    size = round(170 * scale), round(340 * scale)
    strength = 1.3 * (1 - frame / FRAMES)
    # Never quite 0: Tk is slow to make an image with intricate transparent areas.
    alpha = Image.radial_gradient("L").point(lambda far: max(1, round((180 - far) * strength)))
    glow = Image.new("RGBA", size, _RED)
    glow.putalpha(alpha.resize(size, Image.Resampling.BILINEAR))
    return glow


def burst(scale: float, frame: int) -> Image.Image:
    """A hit: a star that flies apart."""
    sketch = Sketch(76, 76, scale)
    if frame < 2:
        for colour, reach in (("#ff8a1e", 17), (GOLD, 14), (WHITE, 8)):
            outer = reach + 4 * frame
            sketch.polygon(star(8, outer, outer * 0.45, 10), colour)
    else:
        for degrees in range(10, 360, 45):
            ray = [polar(5 + 5 * frame, degrees), polar(21 + 2.5 * frame, degrees)]
            sketch.line(ray, "#ff8a1e", 6.5 - frame * 0.7)
            sketch.line(ray, "#fff3b8", 4.5 - frame * 0.7)
    return trimmed(sketch.finish(), scale)


def ripple(scale: float, frame: int) -> Image.Image:
    """A miss: a ring that thins out."""
    sketch = Sketch(70, 70, scale)
    ring = [polar(7 + 5 * frame, degrees) for degrees in range(0, 361, 10)]
    sketch.line(ring, WHITE, 3 - 2.4 * frame / FRAMES)
    return trimmed(sketch.finish(), scale)


def shield(scale: float, frame: int) -> Image.Image:
    """A blocked shot."""
    sketch = Sketch(34, 40, scale * (1.1, 1.5, 1.35, 1.3, 1.3, 0.9)[frame])
    outlined(sketch, _SHIELD, "#4f86d9")
    sketch.polygon([(x, y) for x, y in _SHIELD if x <= 0], "#8dbbf7")
    return trimmed(sketch.finish(), scale)


def splash(scale: float, frame: int) -> Image.Image:
    sketch = Sketch(130, 130, scale)
    share = (frame + 1) / (FRAMES + 1)
    leap = math.sin(math.pi * share)
    ring = [polar(22 + 44 * share, degrees) for degrees in range(0, 361, 10)]
    sketch.line([(x, y / 5) for x, y in ring], "#eafaff", 3.5 - 3 * share)
    for side, height in ((-2, 26), (2, 24), (-1, 42), (1, 40), (0, 52)):
        x, top = side * (9 + 14 * share), -height * leap
        jet = [(side * 8 - 7, 3), (x - 3, top * 0.8), (x + 3, top * 0.8), (side * 8 + 7, 3)]
        if frame < FRAMES - 1:
            sketch.polygon(rounded(jet), "#c6eefb" if side % 2 else WHITE)
        sketch.circle((x * 1.15, top - 6), 4 - 2.4 * share, WHITE)
    return trimmed(sketch.finish(), scale)


def reward(scale: float, points: int) -> Image.Image:
    sketch = Sketch(80, 32, scale)
    write(sketch, f"+{points}", (0, 0), 18, INK, weight=3.8)
    write(sketch, f"+{points}", (0, 0), 18, GOLD)
    return trimmed(sketch.finish(), scale)
