"""Zmey Gorynych, the dragon with three heads. He is drawn facing right."""

import math
from itertools import pairwise

from PIL import Image

from cannon.view.dragon.art.brush import (
    DARK_RED,
    GOLD,
    INK,
    PALE_GOLD,
    RED,
    inked,
    limb,
    moved,
    tinted,
)
from common.view.engine.sketch import Point, Sketch, blend, rounded

_LIFTS = (1, 0.86, 0.5, -0.3, -0.62, -0.45, 0.3, 0.76)  # Of the wings, through one beat.
WING_FRAMES = len(_LIFTS)
TUMBLE_FRAMES = 5

_GREEN, _LIGHT_GREEN, _DARK_GREEN = "#35a860", "#7fdc84", "#1f7350"
_SKULL = rounded([(-9, -6), (0, -9), (6, -4), (17, -5), (18, 2), (4, 2), (2, 7), (-9, 7)])
_JAW = rounded([(-4, 2), (5, 4), (15, 7), (14, 11), (2, 10), (-6, 7)])


def flying(scale: float, facing: int, frame: int) -> Image.Image:
    return _dragon(scale, frame).finish(mirrored=facing < 0)


def turning(scale: float, facing: int) -> Image.Image:
    """Foreshortened, in the middle of a turn."""
    side = flying(scale, facing, 1)
    return side.resize((side.width * 2 // 3, side.height), Image.Resampling.LANCZOS)


def hurt(scale: float, facing: int) -> Image.Image:
    return tinted(_dragon(scale, 0, alive=False).finish(mirrored=facing < 0), "#fff3d0", 0.6)


def tumbling(scale: float, facing: int, frame: int) -> Image.Image:
    """Head first, and ever smaller, as he falls towards the sea."""
    limp = _dragon(scale * (1 - frame * 0.07), frame % 2, alive=False).finish(mirrored=facing < 0)
    return limp.rotate(-facing * (20 + frame * 22), Image.Resampling.BICUBIC, expand=True)


def sunken(scale: float) -> Image.Image:
    """All that shows of him afterwards: a tail and a wing above the water."""
    sketch = Sketch(130, 90, scale)
    for radius, colour in ((60, "#6fa6d8"), (57, "#123668"), (44, "#d8efff"), (41, "#123668")):
        sketch.ellipse((0, 18), radius, radius / 6, colour)
    inked(sketch, [(2, 20), (12, -14), (22, -2), (34, 0), (30, 9), (34, 19)], RED)
    limb(sketch, [(2, 19), (12, -14)], _GREEN, 2.5)
    _tail(sketch, [(-16, 14), (-12, 0), (-26, -8), (-22, -22)], 13)
    for x in range(-26, 38, 7):
        sketch.circle((x, 21 + x % 3), 4, "#d8efff")
    return sketch.finish()


def _dragon(scale: float, frame: int, alive: bool = True) -> Sketch:
    sketch = Sketch(176, 176, scale)
    sway = math.sin(frame / WING_FRAMES * math.tau)
    _wing(sketch, (6, -6), _LIFTS[frame] * 0.9, 12, DARK_RED)
    _leg(sketch, (-14, 14), _DARK_GREEN)
    _neck(sketch, [(4, 0), (20, -14), (10, -36), (26, -48 + sway)], _DARK_GREEN)
    _head(sketch, (29, -48 + sway), -12, alive)
    _neck(sketch, [(8, 4), (28, -6), (24, -24), (38, -29 - sway)], _GREEN)
    _head(sketch, (41, -29 - sway), 2, alive)
    _tail(sketch, [(-30, 6), (-52, 12), (-68, 2 + sway * 2), (-60, -14), (-68, -24 + sway * 4)], 20)
    _neck(sketch, [(12, 10), (32, 14), (34, -4), (44, -9)], _GREEN)
    _body(sketch)
    _head(sketch, (45, -10), 14, alive)
    _leg(sketch, (-24, 14), _GREEN)
    _leg(sketch, (10, 15), _GREEN)
    _wing(sketch, (-2, -5), _LIFTS[frame], 0, RED)
    return sketch


def _body(sketch: Sketch) -> None:
    sketch.ellipse((-8, 6), 34, 19, INK)
    sketch.ellipse((-8, 6), 32.8, 17.8, GOLD)
    for x in range(-26, 18, 6):
        sketch.line([(x, 10), (x - 1, 5 + 17 * math.sqrt(1 - ((x + 8) / 33) ** 2))], "#b4741c", 1)
    sketch.ellipse((-9, 2), 31, 13.6, _GREEN)
    sketch.ellipse((-36, 6), 9, 8, _GREEN)  # Hides the ink where the tail joins.
    scale_edge = [(0, -2.5), (-2.6, -0.8), (-2.6, 0.8), (0, 2.5)]
    for row, y in enumerate((-5, 1, 7)):
        for x in range(-28 + row % 2 * 4, 16, 8):
            sketch.line(moved(scale_edge, (x, y)), _DARK_GREEN if row else _LIGHT_GREEN, 1)


def _tail(sketch: Sketch, spine: list[Point], width: float) -> None:
    curve = rounded(spine, closed=False)
    inked(sketch, moved([(0, -11), (7, 3), (0, 0), (-7, 3)], curve[-1], degrees=-20), GOLD)
    for grow, colour in ((2.2, INK), (0, _GREEN)):
        for number, piece in enumerate(pairwise(curve)):
            sketch.line(piece, colour, grow + 3 + (width - 3) * (1 - number / len(curve)) ** 1.5)
    for point in curve[4:-6:4]:
        sketch.circle(point, 1.2, _LIGHT_GREEN)


def _neck(sketch: Sketch, spine: list[Point], colour: str) -> None:
    curve = rounded(spine, closed=False)
    limb(sketch, curve, colour, 10)
    sketch.line(moved(curve, (2.6, 2.2)), blend(colour, GOLD, 0.85), 3)


def _head(sketch: Sketch, at: Point, degrees: float, alive: bool) -> None:
    def put(points: list[Point]) -> list[Point]:
        return moved(points, at, 1, degrees)

    inked(sketch, put([(-6, -3), (-16, -2), (-11, 1), (-15, 6), (-6, 5)]), RED, 1)
    inked(sketch, put([(0, -7), (-8, -13), (-15, -13), (-9, -9), (-6, -3)]), PALE_GOLD, 1)
    sketch.polygon(put([(1, 0), (15, 1), (13, 8), (1, 6)]), "#ff7a26" if alive else INK)
    inked(sketch, put(_JAW), _GREEN, 1)
    for x in (8, 13):
        sketch.polygon(put([(x - 1.6, 1), (x + 1.6, 1), (x, 5.5)]), "white")
    inked(sketch, put(_SKULL), _GREEN, 1)
    sketch.line(put([(7, -3), (12, -3.2)]), _LIGHT_GREEN, 1.2)
    sketch.circle(put([(14.5, -2)])[0], 0.9, INK)
    if alive:
        sketch.circle(put([(0.5, -2.5)])[0], 2.7, "#fff06a")
        sketch.line(put([(1.2, -4), (1.2, -1)]), INK, 1.2)
        sketch.line(put([(-3, -6), (4, -3.8)]), INK, 1.4)
    else:
        sketch.line(put([(-2, -5), (3, 0)]), INK, 1.3)
        sketch.line(put([(-2, 0), (3, -5)]), INK, 1.3)


def _leg(sketch: Sketch, hip: Point, colour: str) -> None:
    for x in (-4, 0, 4):
        limb(sketch, moved([(-3, 13), (x - 2, 18)], hip), PALE_GOLD, 1.2)
    limb(sketch, moved([(0, 0), (4, 7), (-3, 12)], hip), colour, 5.5)
    sketch.circle(hip, 5, colour)


def _wing(sketch: Sketch, shoulder: Point, lift: float, degrees: float, colour: str) -> None:
    def put(points: list[Point]) -> list[Point]:
        return moved([(x, y * lift) for x, y in points], shoulder, 1, degrees * lift)

    wrist: Point = (2, -44)
    tips: list[Point] = [(-22, -78), (-54, -62), (-56, -26), (-28, -1)]
    outline = [(4, 0), wrist]
    for (x, y), (u, v) in pairwise(tips):  # The skin sags between two fingers.
        sag = (x + u) / 2 * 0.75, (y + v) / 2 * 0.75 - 11
        outline += rounded([(x, y), sag, (u, v)], closed=False)
    inked(sketch, put(outline), colour)
    for tip in tips[1:3]:
        sketch.line(put([wrist, tip]), blend(colour, GOLD, 0.6), 1.5)
    limb(
        sketch,
        put([(4, 0), (-3, -20), wrist, tips[0]]),
        _GREEN if colour == RED else _DARK_GREEN,
        3,
    )
    inked(sketch, put([(0, -46), (9, -51), (4, -41)]), PALE_GOLD, 0.8)
