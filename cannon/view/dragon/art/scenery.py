"""The moonlit sky, the sea, and the top of the wall with its two towers."""

from functools import lru_cache
from random import Random

from PIL import Image, ImageOps

from cannon.view.dragon.art.brush import (
    DARK_RED,
    GOLD,
    INK,
    PALE_GOLD,
    RED,
    dome,
    inked,
    moved,
    shine,
)
from cannon.view.dragon.art.houses import STONE, STONE_SHADE, logs, window
from common.model.arcade import HEIGHT, WIDTH
from common.view.engine.sketch import Point, Sketch, blend, rounded, symmetric

_HORIZON, WALKWAY, TOWN_TOP = 330, 490, 498
WALL, WALL_JOINT = "#565e92", "#474e80"
_MOON = 826, 222


def night(scale: float) -> Image.Image:
    return _night(scale).copy()


@lru_cache(maxsize=1)  # The menu, the board and the burning night share it.
def _night(scale: float) -> Image.Image:
    picture = _sky_and_sea(scale)
    picture.alpha_composite(_details(scale))
    return picture


def burning_night(scale: float) -> Image.Image:
    """The same, in the glow of a town that is lost."""
    picture = night(scale)
    reddened = ImageOps.colorize(
        picture.convert("L"), "#12030c", "#fff0b8", "#d4401c", midpoint=110
    )
    # The wall keeps its own colour, to match the town below it.
    above_wall = 0, 0, picture.width, round((WALKWAY - 9) * scale)
    picture.paste(reddened.crop(above_wall))
    return picture


def _sky_and_sea(scale: float) -> Image.Image:
    # Nothing here changes from side to side, so a narrow strip is painted and stretched.
    strip = Sketch(1, HEIGHT, scale, origin=(0, 0))
    strip.gradient([(0, "#090d2c"), (170, "#1a2260"), (280, "#37418a"), (_HORIZON, "#6a67a8")])
    strip.gradient(
        [(_HORIZON, "#2b5a94"), (380, "#17427a"), (WALKWAY, "#0b2450"), (HEIGHT + 1, WALL)]
    )
    column = strip.finish()
    picture = column.resize((round(WIDTH * scale), column.height), Image.Resampling.NEAREST)
    shine(picture, scale, _MOON, 190, "#c9d4ff", 0.6)
    return picture


def _details(scale: float) -> Image.Image:
    sketch, random = Sketch(WIDTH, HEIGHT, scale, origin=(0, 0)), Random(3)
    _stars(sketch, random)
    _moon(sketch)
    for centre, size in (
        ((130, 232), 1.2),
        ((455, 272), 0.8),
        ((905, 266), 0.9),
        ((640, 246), 0.55),
    ):
        _cloud(sketch, centre, size)
    for x, size in ((150, 1), (235, 0.55), (620, 0.4)):
        hill = rounded(
            [(-80, 0), (-40, -14), (-10, -30), (20, -12), (45, -16), (80, 0)], closed=False
        )
        sketch.polygon(moved(hill, (x, _HORIZON), size), "#2b3474")
    _waves(sketch, random)
    _boat(sketch, (500, 347))
    _battlement(sketch)
    _wooden_tower(sketch, 26)
    _stone_tower(sketch, WIDTH - 26)
    return sketch.finish()


def _stars(sketch: Sketch, random: Random) -> None:
    sparkle = [(0, -5), (1, -1), (5, 0), (1, 1), (0, 5), (-1, 1), (-5, 0), (-1, -1)]
    for number in range(150):
        star = random.uniform(0, WIDTH), random.uniform(62, 290)
        colour = blend("#fff4cf", "#4a5299", random.uniform(0, 0.5) + star[1] / 600)
        if number % 9:
            sketch.circle(star, random.uniform(0.5, 1.2), colour)
        else:
            sketch.polygon(moved(sparkle, star, random.uniform(0.7, 1.2)), colour)


def _moon(sketch: Sketch) -> None:
    x, y = _MOON
    sketch.circle(_MOON, 46, "#ece4bd")
    sketch.circle((x + 3, y - 2), 42, "#fdf7d8")
    for dx, dy, radius in ((-14, -14, 9), (16, 6, 11), (-10, 18, 6), (12, -22, 4), (-26, 4, 3.5)):
        sketch.circle((x + dx, y + dy), radius, "#ece4bd")


def _cloud(sketch: Sketch, centre: Point, size: float) -> None:
    puffs = [(-52, 0, 12), (-28, -8, 19), (4, -13, 23), (34, -5, 17), (56, 1, 10)]
    x, y = centre
    for drop, colour in ((0, "#8f97d2"), (2.5, "#474f9a")):  # The moon lights the upper edge.
        for dx, dy, radius in puffs:
            sketch.ellipse(
                (x + dx * size, y + dy * size + drop),
                radius * size * 1.2,
                radius * size * 0.9,
                colour,
            )
        sketch.line(moved([(-84, 5), (88, 5)], (x, y + drop), size), colour, 10 * size)
    curl = rounded(
        [(-26, 5), (8, 6), (18, -8), (6, -20), (-6, -12), (2, -4), (7, -10)], closed=False
    )
    sketch.line(moved(curl, centre, size), "#6971b8", 1.6)


def _waves(sketch: Sketch, random: Random) -> None:
    crest = symmetric([(-22, 0), (-12, 1.3), (-6, 0.2), (-2, -2.4), (0, -6)])
    for row in range(11):
        y, size = _HORIZON + 5 + row * 4 + row * row, 0.35 + row * 0.075
        x = random.uniform(-30, 30)
        while x < WIDTH:
            moonlit = max(0, 1 - abs(x - _MOON[0]) / 190)
            colour = blend(blend("#4a80ba", "#2b62a3", row / 10), "#cfe0f0", moonlit * 0.7)
            sketch.line(moved(crest, (x, y + random.uniform(-2, 2)), size), colour, 0.6 + size)
            x += random.uniform(70, 130) * size
    for y in range(_HORIZON + 2, 464, 5):  # The moon's path.
        x, half = _MOON[0] + random.gauss(0, 4 + (y - _HORIZON) / 8), random.uniform(8, 30)
        sketch.ellipse((x, y), half, 1.1, blend("#fdf7d8", "#4a80ba", (y - _HORIZON) / 170))


def _boat(sketch: Sketch, at: Point) -> None:
    sketch.line(moved([(0, 0), (0, -31)], at), INK, 1.2)
    for stripe in range(5):
        x = -10 + stripe * 4
        cloth = [(x, -28), (x + 4, -28), (x + 6, -18), (x + 4, -8), (x, -8), (x + 2, -18)]
        sketch.polygon(moved(cloth, at), "#b9bbdc" if stripe % 2 else "#96384f")
    hull = [(-20, -11), (-14, -4), (14, -4), (19, -14), (23, -12), (20, -10), (15, 2), (-14, 2)]
    sketch.polygon(moved(hull, at), "#221c3c")


def _battlement(sketch: Sketch) -> None:
    swallowtail = [(-10, 0), (-10, -19), (-5, -19), (0, -14), (5, -19), (10, -19), (10, 0)]
    for x in range(0, WIDTH + 1, 32):
        inked(sketch, moved(swallowtail, (x, WALKWAY - 8)), "#8f97c6", 1)
        sketch.line([(x + 8, WALKWAY - 25), (x + 8, WALKWAY - 10)], "#c3c9ec", 1.4)
        sketch.line([(x, WALKWAY - 17), (x, WALKWAY - 12)], "#3a4072", 2)
    sketch.box((0, WALKWAY - 9), (WIDTH, WALKWAY), "#7a82b4")
    sketch.box((0, WALKWAY - 2), (WIDTH, TOWN_TOP), "#c3c9ec")
    sketch.box((0, TOWN_TOP - 3), (WIDTH, TOWN_TOP), "#8f97c6")
    sketch.box((0, TOWN_TOP), (WIDTH, HEIGHT), WALL_JOINT)


def _wooden_tower(sketch: Sketch, x: float) -> None:
    logs(sketch, x, 48, 412, TOWN_TOP - 2)
    window(sketch, (x, 446), 5)
    sketch.line([(x, 330), (x, 304)], GOLD, 1.4)
    inked(sketch, [(x, 304), (x + 22, 307), (x + 14, 311), (x + 22, 315), (x, 316)], RED, 0.8)
    inked(sketch, [(x, 324), (x + 21, 396), (x + 33, 414), (x - 33, 414), (x - 21, 396)], DARK_RED)
    sketch.polygon([(x, 328), (x + 20, 396), (x + 31, 413), (x + 9, 413), (x + 6, 396)], "#b8353c")
    for y in range(348, 400, 12):
        half = (y - 324) * 0.29
        sketch.line([(x - half, y), (x + half, y)], "#5c1426", 1)


def _stone_tower(sketch: Sketch, x: float) -> None:
    for half, top, bottom in ((16, 372, 412), (24, 412, TOWN_TOP - 2)):
        inked(
            sketch,
            [(x - half, top), (x + half, top), (x + half, bottom), (x - half, bottom)],
            STONE,
        )
        sketch.box((x + half * 0.4, top + 1), (x + half - 1, bottom - 1), STONE_SHADE)
        inked(
            sketch,
            moved([(-half - 3, -2), (half + 3, -2), (half + 3, 3), (-half - 3, 3)], (x, top)),
            STONE,
            1,
        )
    window(sketch, (x, 394), 4.5)
    window(sketch, (x, 450), 5)
    dome(sketch, (x, 370), 20, GOLD, PALE_GOLD)
