"""The bogatyr in his mail and pointed helmet. He is drawn facing right."""

import math

from PIL import Image

from cannon.model.dragon.knight import SHIELD_RADIUS
from cannon.view.dragon.art.brush import (
    DARK_GOLD,
    DARK_RED,
    GOLD,
    INK,
    PALE_GOLD,
    RED,
    inked,
    limb,
    moved,
)
from common.view.engine.sketch import Point, Sketch, rounded, symmetric

RUN_FRAMES = 6
KNIGHT_Y = 445  # The middle of his picture, when his boots are on the wall.

_STEEL, _DARK_STEEL, _BRIGHT_STEEL = "#b4c2dc", "#7483a8", "#f2f7ff"
_SKIN, _BEARD = "#f6c69a", "#c9803a"
_SHIELD_AT = 0, -36


def standing(scale: float) -> Image.Image:
    return _guarding(scale, stride=0, wind=0).finish()


def running(scale: float, facing: int, frame: int) -> Image.Image:
    angle = frame / RUN_FRAMES * math.tau
    sketch = _guarding(scale, stride=math.sin(angle + 0.5), wind=1 + 0.2 * math.cos(angle))
    return sketch.finish(mirrored=facing < 0)


def cheering(scale: float) -> Image.Image:
    sketch = Sketch(110, 120, scale)
    _cloak(sketch, 0.6)
    _legs(sketch, 0)
    inked(sketch, [(23, -20), (23, -48), (26, -55), (29, -48), (29, -20)], _BRIGHT_STEEL, 1)
    limb(sketch, [(19, -20), (33, -20)], GOLD, 2.4)
    _arm(sketch, [(10, 7), (23, 1), (26, -14)])
    _trunk(sketch, 0, 0)
    _round_shield(sketch, (-19, 24))
    return sketch.finish()


def kneeling(scale: float) -> Image.Image:
    sketch = Sketch(110, 120, scale)
    inked(sketch, [(-10, 16), (10, 16), (16, 47), (-26, 47)], DARK_RED)
    limb(sketch, [(2, 40), (15, 35), (15, 45)], RED, 6.5)
    _trunk(sketch, 2, 13, eyes_open=False)
    _round_shield(sketch, (30, 28))
    _arm(sketch, [(10, 21), (16, 22), (22, 12)])
    return sketch.finish()


def _guarding(scale: float, stride: float, wind: float) -> Sketch:
    sketch = Sketch(2 * SHIELD_RADIUS + 16, 104, scale)
    _cloak(sketch, wind)
    _legs(sketch, stride)
    _raised_shield(sketch)
    for side in (-1, 1):
        _arm(sketch, [(side * 11, 7), (side * 23, -8), (side * 21, -29)])
    _trunk(sketch, 2 if wind else 0, 0)
    return sketch


def _cloak(sketch: Sketch, wind: float) -> None:
    hem = [(20 - 22 * wind, 42), (-8 * wind, 40 - 4 * wind), (-21 - 20 * wind, 43 - 17 * wind)]
    inked(sketch, rounded([(-12, 0), (12, 0), (17, 14), *hem, (-17 - 8 * wind, 14)]), DARK_RED)


def _legs(sketch: Sketch, stride: float) -> None:
    for side in (-1, 1):
        swing = side * stride
        x, y = (swing * 13 if stride else side * 7), 45 - max(0, -swing) * 6
        limb(sketch, [(side * 5, 28), (x * 0.8 + 1, y - 9)], "#2f4f9e", 7)
        toe = 5 if stride else side * 5
        limb(sketch, [(x * 0.8 + 1, y - 7), (x, y), (x + toe, y)], RED, 6)


def _arm(sketch: Sketch, joints: list[Point]) -> None:
    limb(sketch, joints, RED, 6)
    limb(sketch, joints[:2], _STEEL, 7.5)
    limb(sketch, [joints[-1], joints[-1]], _SKIN, 7)


def _trunk(sketch: Sketch, glance: float, drop: float, eyes_open: bool = True) -> None:
    at = 0, drop
    inked(sketch, moved([(-13, 2), (13, 2), (11, 20), (15, 32), (-15, 32), (-11, 20)], at), _STEEL)
    for row in range(7):  # Rings of mail.
        for x in range(-10 + row % 2 * 2, 11, 4):
            sketch.circle((x, drop + 6 + row * 3.8), 0.9, _DARK_STEEL)
    sketch.line(moved([(-13.5, 31), (13.5, 31)], at), GOLD, 1.8)
    limb(sketch, moved([(-10, 21), (10, 21)], at), "#6b3a1e", 2.6)
    sketch.circle((0, drop + 21), 2.6, GOLD)
    _head(sketch, (glance / 2, drop - 5), glance, eyes_open)


def _head(sketch: Sketch, at: Point, glance: float, eyes_open: bool) -> None:
    face = at[0] + glance, at[1]
    inked(sketch, moved([(-10, -5), (10, -5), (13, 9), (-13, 9)], at), _DARK_STEEL, 1)
    sketch.ellipse(face, 7.6, 7, _SKIN)
    beard = rounded([(-9, 0), (-4, 4), (4, 4), (9, 0), (8, 12), (0, 19), (-8, 12)])
    inked(sketch, moved(beard, face), _BEARD, 0.8)
    sketch.line(moved([(-5, 6), (0, 3.6), (5, 6)], face), "#8a4c1e", 1.8)
    for x in (-3.6, 3.6):
        eye = [(x, -1.2), (x, 0)] if eyes_open else [(x - 1.4, 0.4), (x + 1.4, 0.4)]
        sketch.line(moved(eye, face), INK, 1.7 if eyes_open else 1)
    side = rounded([(10.5, -5), (10, -13), (2, -17), (0, -26)], closed=False)
    inked(sketch, moved(symmetric(side), at), _STEEL, 1)
    sketch.polygon(moved([(2, -6), (8, -6), (7, -11), (1, -17)], at), _BRIGHT_STEEL)
    limb(sketch, moved([(-9.5, -5), (9.5, -5)], at), GOLD, 1.8)
    sketch.line(moved([(0, -5), (0, 1)], face), GOLD, 1.6)


def _raised_shield(sketch: Sketch) -> None:
    """Seen from its edge, and just as wide as the model's."""
    arc = [(math.cos(step / 20 * math.pi), -math.sin(step / 20 * math.pi)) for step in range(21)]
    limb(sketch, moved([(0, -10), (0, -10)], _SHIELD_AT), GOLD, 8)
    inked(sketch, moved([(x * (SHIELD_RADIUS - 1), y * 11) for x, y in arc], _SHIELD_AT), RED)
    for x in (-26, -13, 0, 13, 26):
        ray = [(x - 3, -1), (x + 3, -1), (x * 0.7, -9 + abs(x) / 14)]
        sketch.polygon(moved(ray, _SHIELD_AT), PALE_GOLD)
    rim = [(2 - SHIELD_RADIUS, 1), (SHIELD_RADIUS - 2, 1)]
    limb(sketch, moved(rim, _SHIELD_AT), GOLD, 3.8)
    for x in range(6 - SHIELD_RADIUS, SHIELD_RADIUS, 9):
        sketch.circle((x, _SHIELD_AT[1] + 1), 0.9, DARK_GOLD)


def _round_shield(sketch: Sketch, centre: Point) -> None:
    for radius, colour in ((21, INK), (20, GOLD), (17, RED)):
        sketch.circle(centre, radius, colour)
    for degrees in range(0, 360, 45):
        sketch.polygon(moved([(-2.6, 5), (2.6, 5), (0, 15)], centre, 1, degrees), PALE_GOLD)
    limb(sketch, [centre, centre], GOLD, 9)
