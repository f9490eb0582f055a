"""The desert at sunset. It is pale and hazy, so that nothing in it looks like an enemy."""

import math
from itertools import pairwise
from random import Random

from PIL import Image

from cannon.model.cannon.gun import GROUND
from cannon.view.cannon.art.palette import CREAM, GOLD, INK, RED
from common.model.arcade import HEIGHT, WIDTH
from common.view.engine.sketch import Point, Sketch, blend, rounded

_SKY = [
    (0, "#8a5fa8"),
    (130, "#c9709f"),
    (260, "#f58c86"),
    (380, "#ffb173"),
    (500, "#ffdf94"),
    (HEIGHT, "#ffdf94"),
]
_SUN = 662, 468
_OUTPOST, _OUTPOST_SHADE = "#b9624c", "#9c4d49"
_EARTH = "#341b38"


def desert(scale: float) -> Image.Image:
    sketch = Sketch(WIDTH, HEIGHT, scale, origin=(0, 0))
    sketch.gradient(_SKY)
    _sun(sketch)
    for x, y, length in ((150, 232, 250), (800, 205, 220), (470, 318, 180), (850, 372, 230)):
        _cloud(sketch, x, y, length)
    _cloud(sketch, 70, 356, 170)
    for x, top, width in ((310, 468, 120), (560, 484, 70), (790, 470, 130), (20, 476, 90)):
        _mesa(sketch, x, top, width, "#f3ab8a", "#f8bb8e")
    for x, top, width in ((150, 424, 130), (262, 456, 26), (905, 412, 90), (812, 462, 22)):
        _mesa(sketch, x, top, width, "#d9827f", "#efa07f")
    _dune(sketch, 516, 7, 0.5, "#f0a56e")
    _dune(sketch, 534, 8, 3.4, "#f7ba78")
    _outpost(sketch)
    _dune(sketch, 556, 2, 1.8, "#fccb88")
    _foreground(sketch)
    return sketch.finish().convert("RGB")


def _sky_at(y: float) -> str:
    (top, upper), (bottom, lower) = next(pair for pair in pairwise(_SKY) if y <= pair[1][0])
    return blend(upper, lower, (y - top) / (bottom - top))


def _sun(sketch: Sketch) -> None:
    # The glow is laid strip by strip, because it must blend with a sky that changes downwards.
    x, y = _SUN
    for radius, glow in ((150, 0.1), (116, 0.22), (88, 0.42)):
        for half_row in range(-2 * radius, 2 * radius):
            rise = half_row / 2
            reach = math.sqrt(radius**2 - rise**2)
            colour = blend(_sky_at(y + rise), "#fff8d6", glow)
            sketch.box((x - reach, y + rise), (x + reach, y + rise + 0.5), colour)
    sketch.circle(_SUN, 64, "#fff8d6")


def _cloud(sketch: Sketch, x: float, y: float, length: float) -> None:
    for shift, rise, share, thickness in ((0.12, -9, 0.5, 12), (0, 0, 1, 12), (-0.2, 10, 0.55, 8)):
        left, right = x + length * (shift - share / 2), x + length * (shift + share / 2)
        colour = blend(_sky_at(y), "#ffe9c4", 0.36 + rise / 90)
        sketch.line([(left, y + rise), (right, y + rise)], colour, thickness)


def _mesa(sketch: Sketch, x: float, top: float, width: float, shade: str, lit: str) -> None:
    ledge = top + (530 - top) * 0.42

    def slope(side: int) -> list[Point]:
        steps = ((0, top), (4, top + 5), (7, ledge), (18, ledge + 5), (34, ledge + 24), (85, 540))
        return [(x + side * (width / 2 + out), y) for out, y in steps]

    sunny = 1 if x < _SUN[0] else -1
    sketch.polygon([*slope(-1), *reversed(slope(1))], shade)
    inner = [(u - sunny * (5 + (v - top) * 0.32), v) for u, v in slope(sunny)]
    sketch.polygon([*slope(sunny), *reversed(inner)], lit)
    for depth, share in ((12, 0.5), (24, 0.3)):
        start = x - sunny * width / 2
        stratum = [(start, top + depth), (start + sunny * width * share, top + depth)]
        sketch.line(stratum, blend(shade, lit, 0.4), 2)


def _dune(sketch: Sketch, level: float, height: float, phase: float, colour: str) -> None:
    crest = [(x, level + height * math.sin(x / 85 + phase)) for x in range(0, WIDTH + 1, 8)]
    sketch.polygon([*crest, (WIDTH, HEIGHT), (0, HEIGHT)], colour)


def _outpost(sketch: Sketch) -> None:
    _watchtower(sketch, 74)
    for x, size in ((300, 1.0), (356, 0.75)):
        _tent(sketch, x, size)
    _radio_hut(sketch, 730)
    for x, height in ((196, 40), (610, 30), (888, 50), (922, 28)):
        _cactus(sketch, x, height)


def _watchtower(sketch: Sketch, x: float) -> None:
    for side in (-1, 1):
        sketch.line([(x + side * 20, 558), (x + side * 13, 482), (x + side * 13, 458)], _OUTPOST, 3)
        brace = [(x + side * 19, 548), (x - side * 16, 517), (x + side * 13, 486)]
        sketch.line(brace, _OUTPOST, 1.6)
    sketch.box((x - 19, 472), (x + 19, 486), _OUTPOST_SHADE, 2)
    sketch.polygon([(x - 25, 460), (x, 446), (x + 25, 460)], _OUTPOST_SHADE)
    sketch.line([(x, 446), (x, 420)], _OUTPOST_SHADE, 1.5)
    sketch.polygon([(x, 420), (x + 22, 425), (x, 432)], RED)


def _tent(sketch: Sketch, x: float, size: float) -> None:
    def shape(*corners: Point) -> list[Point]:
        return [(x + u * size, 558 - v * size) for u, v in corners]

    sketch.polygon(shape((-38, 0), (-20, 34), (14, 34), (34, 0)), "#d98a5f")
    sketch.polygon(shape((-6, 0), (14, 34), (34, 0)), "#ffdca0")
    sketch.polygon(shape((7, 0), (14, 23), (21, 0)), _OUTPOST)


def _radio_hut(sketch: Sketch, x: float) -> None:
    for anchor in (-4, 58):
        sketch.line([(x + 22, 490), (x + anchor, 556)], _OUTPOST, 0.6)
    sketch.line([(x + 22, 558), (x + 22, 476)], _OUTPOST_SHADE, 1.8)
    for y, reach in ((482, 6), (489, 9)):
        sketch.line([(x + 22 - reach, y), (x + 22 + reach, y)], _OUTPOST_SHADE, 1.3)
    sketch.box((x - 32, 530), (x + 32, 560), "#d98a5f", 2)
    sketch.box((x - 35, 527), (x + 35, 532), _OUTPOST, 2)
    sketch.box((x - 22, 538), (x - 10, 560), _OUTPOST, 3)
    for left in (0, 15):
        sketch.box((x + left, 538), (x + left + 9, 546), blend(GOLD, CREAM, 0.5), 1)


def _cactus(sketch: Sketch, x: float, height: float) -> None:
    colour, unit = "#b9805a", height / 10
    sketch.line([(x, 558), (x, 556 - height)], colour, unit * 1.7)
    for side, elbow in ((-1, 3.5), (1, 5)):
        y, out = 556 - elbow * unit, x + side * unit * 2.6
        arm = rounded([(x, y), (out, y), (out, y - 3.2 * unit)], closed=False)
        sketch.line(arm, colour, unit * 1.2)


def _foreground(sketch: Sketch) -> None:
    sketch.gradient([(GROUND, "#c8704a"), (GROUND + 18, "#8f4445")])
    sketch.box((0, GROUND - 0.5), (WIDTH, GROUND + 1.5), "#ffe2a8")
    random = Random(16)
    for _ in range(70):
        centre = random.uniform(0, WIDTH), GROUND + random.uniform(5, 13)
        size = random.uniform(1, 3)
        sketch.ellipse(centre, size * 1.7, size * 0.7, random.choice(("#8f4445", "#dc9260")))
    edge = [(x, GROUND + 15 + random.uniform(-2, 2)) for x in range(0, WIDTH + 1, 24)]
    sketch.polygon([*edge, (WIDTH, HEIGHT), (0, HEIGHT)], _EARTH)
    sketch.gradient([(GROUND + 18, _EARTH), (HEIGHT + 1, INK)])
