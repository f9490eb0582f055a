"""A mountain lake at sunrise, painted from the sky to the nearest reed."""

import math
from functools import cache
from random import Random

from PIL import Image

from common.model.arcade import HEIGHT, WIDTH
from common.view.engine.sketch import Point, Sketch, blend, rounded

_SHORE = 512
_SUN = 610, 424
_HAZE = "#ffe6bd"

# Valleys and peaks by turns.
# fmt: off
_FAR_RANGE = [(-60, 450), (70, 352), (150, 410), (250, 318), (350, 420), (420, 384), (560, 478),
              (700, 420), (740, 440), (850, 338), (915, 392), (970, 362), (1060, 450)]
_NEAR_HILLS = [(-80, 420), (60, 420), (190, 474), (330, 440), (520, 500), (680, 492), (800, 446),
               (920, 452), (1040, 430)]
# fmt: on


@cache  # The menu and the board share it.
def landscape(scale: float) -> Image.Image:
    random = Random(7)  # Its own, so that the picture is always the same.
    sketch = Sketch(WIDTH, HEIGHT, scale, origin=(0, 0))
    sketch.gradient([(0, "#3f8fdc"), (190, "#74bdf0"), (340, "#bfe3f2"), (440, _HAZE)])
    sketch.gradient([(440, _HAZE), (_SHORE, "#ffcf9e")])
    sketch.circle(_SUN, 56, "#fff1c9")
    sketch.circle(_SUN, 42, "#fffbe9")
    _mountains(sketch, random)
    hills = rounded(_NEAR_HILLS, closed=False)
    sketch.polygon([*hills, (WIDTH, _SHORE), (0, _SHORE)], "#7fb0b4")
    _forest(sketch, random, "#5a9a98", height=46, gap=8)
    _forest(sketch, random, "#35787c", height=32, gap=10)
    _lake(sketch, random)
    _bank(sketch, random)
    return sketch.finish()


def _mountains(sketch: Sketch, random: Random) -> None:
    sketch.polygon([*_FAR_RANGE, (WIDTH, _SHORE), (0, _SHORE)], "#a9b4dc")
    for index in range(1, len(_FAR_RANGE) - 1, 2):
        left, (x, y), right = _FAR_RANGE[index - 1 : index + 2]
        away, lit = (left, right) if x < _SUN[0] else (right, left)
        ridge = [(x + random.uniform(-14, 14), y + (_SHORE - y) * n / 5) for n in range(1, 6)]
        slope_end = away[0] + (away[0] - x) * (_SHORE - away[1]) / (away[1] - y), _SHORE
        sketch.polygon([(x, y), *ridge, slope_end], "#919fd0")
        if y < 370:
            for foot, colour in ((away, "#dde3f8"), (lit, "#fff8f0")):
                edge = x + (foot[0] - x) * 27 / (foot[1] - y)
                hem = [((x + 3 * edge) / 4, y + 34), ((x + edge) / 2, y + 26)]
                sketch.polygon([(x, y), (edge, y + 27), *hem, ridge[0]], colour)


def _forest(sketch: Sketch, random: Random, colour: str, height: float, gap: int) -> None:
    """It thins out under the sun."""
    for x in range(0, WIDTH + gap, gap):
        tall = height * random.uniform(0.6, 1.1) * min(1.3, 0.25 + abs(x - _SUN[0]) / 330)
        for tier in range(3):
            top, half = _SHORE - tall * (1 - tier / 4), tall * (0.15 + tier * 0.06)
            bottom = top + tall / 2
            sketch.polygon([(x, top), (x + half, bottom), (x - half, bottom)], colour)
    sketch.box((0, _SHORE - 4), (WIDTH, _SHORE), colour)


def _lake(sketch: Sketch, random: Random) -> None:
    sketch.gradient([(_SHORE, "#b9e2df"), (548, "#62b7d3"), (HEIGHT, "#2c7fb3")])
    for row in range(0, 22, 3):  # The forest's reflection.
        y, reach = _SHORE + 1.0 + row, 70 + row * 15 + random.uniform(-25, 25)
        colour = blend("#4c9097", "#7cc2d4", row / 24)
        sketch.line([(0, y), (_SUN[0] - reach, y)], colour, 3.2)
        sketch.line([(_SUN[0] + reach, y), (WIDTH + 99, y)], colour, 3.2)
    for y in range(_SHORE + 4, 590, 7):  # The sun's.
        x, half = _SUN[0] + random.uniform(-12, 12), random.uniform(22, 46) - (y - _SHORE) / 5
        sketch.line(
            [(x - half, y), (x + half, y)], blend("#fffbe9", "#8fd0e2", (y - _SHORE) / 110), 2.6
        )
    for _ in range(46):
        x, y = random.uniform(0, WIDTH), random.uniform(540, 615)
        sketch.line([(x, y), (x + random.uniform(10, 36), y)], "#86cbe2", 1.4)
    for x, y, size in (
        (250, 584, 20),
        (286, 594, 14),
        (218, 597, 12),
        (742, 588, 18),
        (708, 597, 12),
    ):
        sketch.ellipse((x, y + 1.5), size + 1, size / 3.4, "#24709a")
        sketch.ellipse((x, y), size, size / 3.4, "#58ad62")
        sketch.line([(x, y), (x + size * 0.7, y + size / 5)], "#2f7f62", 1.3)
        if size > 15:
            for lean in (-8, 8, -4, 4, 0):
                petal = [(x - 4, y), (x + lean, y - 12 + abs(lean) * 0.6), (x + 4, y)]
                sketch.polygon(petal, "#ffffff" if lean % 8 == 0 else "#ffd9e8")


def _bank(sketch: Sketch, random: Random) -> None:
    """Three rows of grass, darker towards the viewer, with reeds at both ends."""
    for row, colour in enumerate(("#5fa84e", "#3d8a45", "#24633c")):
        for inset in range(10 + row * 9, 140 - row * 25, 36):
            for x in (inset + random.uniform(-9, 9), WIDTH - inset + random.uniform(-9, 9)):
                height = random.uniform(150, 180) - row * 28 - inset / 2.2
                _reed(sketch, random, (x, HEIGHT), height, colour)
        ground = [(x, _ground(x) + row * 13) for x in range(-4, WIDTH + 8, 4)]
        sketch.polygon([*ground, (WIDTH, HEIGHT + 40), (0, HEIGHT + 40)], colour)
        for foot in ground:
            _blade(sketch, foot, random.uniform(7, 22), random.uniform(-8, 8), colour)
    for _ in range(26):
        x = random.uniform(0, WIDTH)
        centre = x, _ground(x) + random.uniform(4, 26)
        sketch.circle(centre, 2.6, "#fffbe9")
        sketch.circle(centre, 1.1, "#ffc63a")


def _ground(x: float) -> float:
    return 620 - 42 * (2 * x / WIDTH - 1) ** 4 + 3 * math.sin(x / 47)


def _reed(sketch: Sketch, random: Random, foot: Point, height: float, colour: str) -> None:
    (x, y), lean = foot, random.uniform(-14, 14)
    sketch.line([foot, (x + lean, y - height)], colour, 2)
    head = [(x + lean * share, y - height * share) for share in (0.78, 0.92)]
    sketch.line(head, "#74452b", 7)
    sketch.line([(x + 1.5, y) for x, y in head], "#a06a40", 2)
    for side in (-1, 1):
        _blade(
            sketch, foot, height * random.uniform(0.6, 0.9), side * random.uniform(14, 40), colour
        )


def _blade(sketch: Sketch, foot: Point, height: float, lean: float, colour: str) -> None:
    (x, y), half = foot, 2 + height / 50
    tip, bend = (x + lean, y - height), y - height * 0.65
    sides = [(x - half, y + 3), (x - half + lean / 5, bend), tip, tip, (x + half + lean / 5, bend)]
    sketch.polygon(rounded([*sides, (x + half, y + 3)], closed=False), colour)
