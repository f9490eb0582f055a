"""Helicopters, bombers and bombs. Each is drawn facing right, and mirrored if need be."""

from PIL import Image

from cannon.view.cannon.art.palette import (
    DARK_STEEL,
    DARK_TEAL,
    GLASS,
    GOLD,
    INK,
    LIGHT_STEEL,
    LIGHT_TEAL,
    RED,
    STEEL,
    TEAL,
    outlined,
)
from common.model.geometry import Vector
from common.view.engine.sketch import Sketch, rounded

ROTOR_FRAMES = 4
_BLUR = "#fff3dc55"


def helicopter(scale: float, facing: int, frame: int) -> Image.Image:
    body = Sketch(140, 64, scale)
    body.line([(-8, 20), (28, 20), (34, 17)], DARK_STEEL, 2.4)
    for x in (0, 20):
        body.line([(x + 2, 12), (x, 20)], DARK_STEEL, 2)
    body.box((4, -25), (8, -14), DARK_STEEL)
    body.polygon([(-58, -19), (-53, -19), (-45, -5), (-54, 3), (-57, 3), (-55, -5)], DARK_TEAL)
    body.polygon([(-55, -8), (-10, -11), (-10, 7), (-22, 1), (-55, -3)], TEAL)
    body.polygon([(-55, -4.6), (-10, 1), (-10, 7), (-22, 1), (-55, -3)], DARK_TEAL)
    body.polygon([(-42, -9), (-37, -9.3), (-37, -0.8), (-42, -1.4)], GOLD)
    body.box((-13, -20), (17, -10), DARK_TEAL, 5)
    cabin = [(-24, -14), (8, -16), (30, -14), (44, 4), (38, 15), (4, 15), (-18, 14)]
    body.polygon(rounded(cabin), TEAL)
    body.polygon(rounded([(-20, 6), (10, 8), (42, 6), (37, 15), (4, 15), (-15, 14)]), DARK_TEAL)
    body.line([(-13, -12), (2, -13.5), (14, -13.5)], LIGHT_TEAL, 1.8)
    body.polygon(rounded([(17, -12), (20, -12), (30, -11), (41, 3), (19, 3), (17, 2)]), GLASS)
    body.circle((24, -3), 3.4, DARK_TEAL)
    body.box((20, -1), (28, 2.8), DARK_TEAL, 1.5)
    body.line([(29, -7.5), (34, -2)], "white", 1.4)
    body.box((-4, -9), (11, 8), INK, 2.5)
    body.box((-15, -7), (-8, -1), GLASS, 1.5)

    rotors = Sketch(140, 64, scale)
    reach = (54, 40, 16, 40)[frame]
    rotors.ellipse((6, -25), 56, 3.4, _BLUR)
    tilt = (0, 1.4, 2.2, -1.4)[frame]
    rotors.line([(6 - reach, -25 - tilt), (6 + reach, -25 + tilt)], INK, 2.4)
    rotors.ellipse((6, -25), 4.5, 2.6, INK)
    rotors.circle((-55, -12), 11, _BLUR)
    blade = Vector.polar(10, frame * 180 / ROTOR_FRAMES)
    rotors.line([(-55 - blade.x, -12 - blade.y), (-55 + blade.x, -12 + blade.y)], INK, 2)
    rotors.circle((-55, -12), 1.8, GOLD)
    picture = outlined(body.finish(mirrored=facing < 0), scale)
    return Image.alpha_composite(picture, rotors.finish(mirrored=facing < 0))


def bomber(scale: float, facing: int, frame: int) -> Image.Image:
    body = Sketch(136, 60, scale)
    body.polygon([(14, -6), (-2, -20), (-12, -20), (-10, -6)], DARK_STEEL)
    body.polygon(rounded([(-38, -6), (-50, -26), (-60, -27), (-60, -20), (-58, 0)]), STEEL)
    body.polygon([(-58.6, -19), (-47, -19), (-44.5, -14.5), (-58.4, -14.5)], RED)
    hull = [(-64, -8), (-20, -9), (30, -12), (54, -9), (67, 3), (50, 11), (-8, 11), (-62, 0)]
    body.polygon(rounded(hull), STEEL)
    body.polygon(rounded([(-58, -2), (0, 4), (60, 4), (50, 11), (-8, 11)]), DARK_STEEL)
    body.line([(-34, -7), (0, -8.4), (18, -9.2)], LIGHT_STEEL, 1.6)
    body.polygon(rounded([(22, -8), (27, -16), (40, -15), (49, -6), (34, -7)]), GLASS)
    body.line([(34, -14), (35, -7.5)], STEEL, 1.2)
    body.polygon(rounded([(54, -5), (65, 1), (61, 6), (53, 5)]), GLASS)
    body.line([(-62, -2), (-44, -2)], LIGHT_STEEL, 3)
    for x in (-33, -26):
        body.line([(x, -5), (x + 3.5, -1.5), (x, 2)], GOLD, 2)
    body.polygon([(23, 0), (-10, 0), (-18, 20), (-6, 20)], LIGHT_STEEL)
    body.polygon([(-16.4, 16), (-0.2, 16), (-6, 20), (-18, 20)], RED)
    body.box((0, 4), (27, 13), DARK_STEEL, 4.5)
    body.ellipse((28, 8.5), 3.4, 2.6, GOLD)

    propeller = Sketch(136, 60, scale)
    propeller.ellipse((29, 8.5), 2.8, 14, "#fff3dc88")
    reach = (13, 7, 3, 9)[frame]
    propeller.line([(29, 8.5 - reach), (29, 8.5 + reach)], INK, 1.8)
    picture = outlined(body.finish(mirrored=facing < 0), scale)
    return Image.alpha_composite(picture, propeller.finish(mirrored=facing < 0))


def bomb(scale: float, degrees: int, is_lit: bool) -> Image.Image:
    sketch = Sketch(40, 24, scale)
    sketch.polygon([(-17, -8), (-11, -8), (-4, 0), (-11, 8), (-17, 8), (-15, 0)], RED)
    sketch.ellipse((3, 0), 14, 8.5, DARK_STEEL)
    sketch.line([(-5, -3), (1, -4.8)], LIGHT_STEEL, 1.6)
    sketch.box((4, -8), (8.5, 8), "white" if is_lit else GOLD)
    sketch.ellipse((14.4, 0), 3, 4.2, "white" if is_lit else RED)
    return outlined(sketch.finish(degrees), scale)


def wreckage(scale: float, colour: str, degrees: int) -> Image.Image:
    sketch = Sketch(16, 16, scale)
    sketch.polygon([(-6, -2), (1, -4), (6, -1), (3, 3), (-4, 3)], colour)
    return outlined(sketch.finish(degrees), scale)
