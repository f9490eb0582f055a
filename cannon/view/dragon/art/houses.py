"""The town's buildings. Each stands on the point (0, 0), and reaches up from it."""

from cannon.view.dragon.art.brush import (
    DARK_GOLD,
    GOLD,
    INK,
    PALE_GOLD,
    dome,
    inked,
    limb,
    moved,
    onion,
)
from common.view.engine.sketch import Point, Sketch, blend

STONE, STONE_SHADE = "#eceefc", "#bcc2e6"
_WOOD, _DARK_WOOD, _LIGHT_WOOD = "#96602f", "#4f2c1c", "#d9a35c"
_CANDLE = "#ffd45e"


def hut(sketch: Sketch, roof: str) -> None:
    """A log house with a carved gable."""
    inked(sketch, [(14, -52), (14, -76), (22, -76), (22, -52)], STONE_SHADE)
    logs(sketch, 0, 58, -42, 0)
    inked(sketch, [(-32, -42), (0, -76), (32, -42)], _LIGHT_WOOD)
    for x in range(-20, 21, 8):
        sketch.line([(x, -43), (x, -73 + abs(x) * 1.06)], _WOOD, 0.8)
    limb(sketch, [(-36, -39), (0, -78), (36, -39)], roof, 6)
    for step in range(1, 7):
        for side in (-1, 1):
            sketch.circle((side * step * 5.4, -78 + step * 5.85), 1, PALE_GOLD)
    limb(sketch, [(0, -80), (0, -88), (5, -86)], _LIGHT_WOOD, 2.5)  # A horse's head on the ridge.
    window(sketch, (0, -53), 3.2)
    for x in (-13, 13):
        sketch.box((x - 10, -28), (x + 10, -12), roof, 1)
        sketch.polygon([(x - 9, -29), (x, -36), (x + 9, -29)], STONE)
        window(sketch, (x, -20), 4.2)


def mansion(sketch: Sketch, roof: str) -> None:
    """A terem: a stone floor, a wooden one, and a roof like a keel."""
    _stone_walls(sketch, 33, -32, 0)
    _door(sketch, 0, 7)
    logs(sketch, 0, 52, -68, -32)
    for x in (-20, 20):
        window(sketch, (x, -15), 3.5)
    for x in (-15, 0, 15):
        window(sketch, (x, -50), 3.5)
    limb(sketch, [(-34, -32), (34, -32)], roof, 3.5)
    inked(sketch, onion((0, -66), 23, 1.45), roof)
    inked(sketch, onion((0, -67), 14, 1.4), _LIGHT_WOOD, 1)
    window(sketch, (0, -78), 3.2)
    sketch.circle((0, -118), 2.2, GOLD)


def chapel(sketch: Sketch, roof: str) -> None:
    _drum(sketch, 0, -78, -50, 9)
    dome(sketch, (0, -78), 16, roof, blend(roof, "#ffffff", 0.4))
    inked(sketch, [(-31, -42), (-11, -57), (11, -57), (31, -42)], roof)
    _stone_walls(sketch, 27, -42, 0)
    for x in (-18, 0, 18):
        inked(sketch, onion((x, -37), 7.5, 1.15), STONE, 1)
    sketch.line([(-26, -36), (26, -36)], DARK_GOLD, 2)
    _door(sketch, 0, 7)
    for x in (-17, 17):
        window(sketch, (x, -24), 3)


def belfry(sketch: Sketch, roof: str) -> None:
    """A wooden tower with a tent roof."""
    logs(sketch, 0, 44, -46, 0)
    _door(sketch, 0, 6)
    window(sketch, (0, -34), 3)
    sketch.box((-17, -68), (17, -46), INK)
    sketch.polygon([(-7, -51), (-4, -56), (-3, -63), (3, -63), (4, -56), (7, -51)], GOLD)
    for x in (-16, 16):
        limb(sketch, [(x, -47), (x, -68)], _LIGHT_WOOD, 2.5)
    limb(sketch, [(-24, -46), (24, -46)], roof, 3)
    inked(sketch, [(-27, -66), (-16, -75), (0, -114), (16, -75), (27, -66)], roof)
    sketch.polygon([(0, -111), (15, -75), (24, -67), (6, -67)], blend(roof, "#ffffff", 0.2))
    dome(sketch, (0, -109), 6.5, GOLD, PALE_GOLD)


def cathedral(sketch: Sketch, roof: str) -> None:
    for x, top, radius in (
        (-56, -58, 11),
        (56, -58, 11),
        (-32, -72, 13),
        (32, -72, 13),
        (0, -82, 19),
    ):
        _drum(sketch, x, top, -36, radius * 0.62)
        colour, shine = (roof, blend(roof, "#ffffff", 0.4)) if abs(x) == 32 else (GOLD, PALE_GOLD)
        dome(sketch, (x, top), radius, colour, shine)
    for x, top in ((-54, -30), (54, -30), (-28, -42), (28, -42), (0, -46)):  # Arched bays.
        for grow, colour in ((2.6, INK), (1.5, DARK_GOLD), (0, STONE)):
            sketch.box((x - 14 - grow, top - 12 - grow), (x + 14 + grow, 20), colour, 14)
        sketch.box((x - 10, top - 7), (x + 10, 20), STONE_SHADE, 10)
        sketch.box((x - 8, top - 6), (x + 10, 20), "#dde0f6", 9)
        window(sketch, (x, top + 8), 3.2)
    _door(sketch, 0, 9)


def logs(sketch: Sketch, x: float, width: float, top: int, bottom: int) -> None:
    left, right = x - width / 2, x + width / 2
    sketch.box((left, top), (right, bottom), _DARK_WOOD)
    for y in range(top + 3, bottom, 6):
        sketch.line([(left, y), (right, y)], _WOOD, 4.6)
        sketch.line([(left, y - 1), (right, y - 1)], "#b27a3f", 1.2)
        for end in (left, right):
            sketch.circle((end, y), 3.5, _DARK_WOOD)
            sketch.circle((end, y), 2.4, _LIGHT_WOOD)


def window(sketch: Sketch, centre: Point, half: float) -> None:
    x, y = centre
    for grow, colour in ((1.3, INK), (0, _CANDLE)):
        sketch.box(
            (x - half - grow, y - half * 1.6 - grow), (x + half + grow, y + half), colour, half
        )
        sketch.box((x - half - grow, y), (x + half + grow, y + half * 1.6 + grow), colour)
    sketch.line(moved([(0, -1.5), (0, 1.5)], centre, half), DARK_GOLD, 0.8)
    sketch.line(moved([(-0.9, 0), (0.9, 0)], centre, half), DARK_GOLD, 0.8)


def _stone_walls(sketch: Sketch, half: float, top: float, bottom: float, x: float = 0) -> None:
    inked(sketch, [(x - half, top), (x + half, top), (x + half, bottom), (x - half, bottom)], STONE)
    sketch.box((x - half + 0.6, top + 0.6), (x - half * 0.65, bottom), STONE_SHADE)


def _drum(sketch: Sketch, x: float, top: float, bottom: float, half: float) -> None:
    _stone_walls(sketch, half, top, bottom, x)
    window(sketch, (x, top + 10), half / 4.5)


def _door(sketch: Sketch, x: float, half: float) -> None:
    sketch.box((x - half - 2, -half * 3 - 2), (x + half + 2, 20), DARK_GOLD, half + 2)
    sketch.box((x - half, -half * 3), (x + half, 20), _DARK_WOOD, half)
    sketch.line([(x, -half * 3 + 1), (x, 0)], INK, 0.8)
