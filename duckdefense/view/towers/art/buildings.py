"""The sites, the towers that stand on them, and the towers' weapons."""

from collections.abc import Callable

from PIL import Image

from common.view.engine.sketch import Point, Sketch, blend, place, rounded, star, symmetric
from duckdefense.model.towers.shop import SITE_FEET
from duckdefense.model.towers.tower import FIREWORKS, SLINGSHOT, SNOW_GUN, Kind, height
from duckdefense.view.art.backdrop import backdrop
from duckdefense.view.art.pen import GOLD, INK, WHITE, outlined, oval, trimmed

PLATES = (12, 164), (176, 328), (340, 492), (504, 656), (668, 948)  # Two more than the classic.
COLOURS = {SLINGSHOT: "#4fb548", FIREWORKS: "#ec4a3c", SNOW_GUN: "#39b4ee"}
AIMS = range(15, 166, 15)  # The angles at which a weapon is painted.

_WOOD, _DARK_WOOD, _LIGHT_WOOD = "#b97a45", "#7d4a2a", "#e0ab6e"
_STONE, _DARK_STONE, _LIGHT_STONE = "#c3c6d6", "#9498b3", "#e6e8f2"


def shore(scale: float) -> Image.Image:
    """The classic backdrop, with a jetty at every site."""
    scene = backdrop(scale, PLATES).convert("RGBA")
    jetty = _jetty(scale)
    for foot in SITE_FEET:
        place(scene, scale, jetty, (foot.x, foot.y))
    return scene.convert("RGB")


def _jetty(scale: float) -> Image.Image:
    sketch = Sketch(120, 70, scale)
    for x in (-42, 42):
        outlined(sketch, _box(x - 4, 8, x + 4, 27), _DARK_WOOD, 1.2)
    outlined(sketch, symmetric([(40, -10), (52, 8), (52, 15)]), _WOOD)
    sketch.polygon(symmetric([(40, -10), (52, 8)]), _LIGHT_WOOD)
    for plank in range(-3, 4):
        sketch.line([(plank * 10, -9.5), (plank * 13, 8), (plank * 13, 14.5)], _DARK_WOOD, 0.9)
    sketch.line([(-52, 8), (52, 8)], _DARK_WOOD, 1)
    return sketch.finish()


def signpost(scale: float, is_lit: bool) -> Image.Image:
    """An empty site, with its foot in the middle. It is lit while some tower can be paid for."""
    sketch = Sketch(56, 124, scale)
    outlined(sketch, _box(-3, -20, 3, 1), _DARK_WOOD, 1.2)
    oval(sketch, (0, -36), 20, 20, GOLD if is_lit else _WOOD)
    sketch.circle((0, -36), 16.5, "#fff3b8" if is_lit else _LIGHT_WOOD)
    for arm in ([(-9, -36), (9, -36)], [(0, -45), (0, -27)]):
        sketch.line(arm, "#2f8f3c" if is_lit else _DARK_WOOD, 6)
    return trimmed(sketch.finish(), scale)


def tower(scale: float, kind: Kind, stars: int) -> Image.Image:
    """With its foot in the middle. It is of wood at first, and then of stone."""
    sketch = Sketch(84, 2 * height(stars) + 20, scale)
    top = 8 - height(stars)
    if stars == 1:
        _stilts(sketch, top)
    else:
        _walls(sketch, top, half=19 + 2 * stars, trim=GOLD if stars == 3 else _LIGHT_STONE)
    half = 3 + 6.5 * stars
    banner = symmetric([(half, top + 8), (half, top + 23), (0, top + 28)])
    outlined(sketch, banner, COLOURS[kind], 1)
    for number in range(stars):
        centre = (number - (stars - 1) / 2) * 13, top + 16.5
        sketch.polygon(star(5, 6.2, 2.8, centre=centre), "#fff3b8")
    return trimmed(sketch.finish(), scale)


def _stilts(sketch: Sketch, top: float) -> None:
    beams = [[(side * 19, -3), (-side * 15, top + 8)] for side in (-1, 1)]
    legs = [[(side * 22, 0), (side * 16, top + 4)] for side in (-1, 1)]
    for lines, colour, width in ((beams, _DARK_WOOD, 3.4), (legs, _WOOD, 5.5)):
        for line in lines:
            sketch.line(line, INK, width + 2.6)
            sketch.line(line, colour, width)
    outlined(sketch, _box(-25, top, 25, top + 8), _WOOD)
    sketch.box((-25, top), (25, top + 2.5), _LIGHT_WOOD)


def _walls(sketch: Sketch, top: float, half: float, trim: str) -> None:
    outlined(sketch, symmetric([(half - 1, top + 6), (half + 4, 2)]), _STONE)
    sketch.polygon([(-half + 1, top + 6), (-half + 8, top + 6), (-half + 6, 2), (-half - 4, 2)],
                   _DARK_STONE)  # fmt: skip
    for row, y in enumerate(range(-6, int(top) + 10, -8)):
        sketch.line([(-half - 1 + row / 2, y), (half + 1 - row / 2, y)], _DARK_STONE, 1)
        for x in range(-12 + row % 2 * 6, 20, 12):
            sketch.line([(x, y), (x, y + 7.5)], _DARK_STONE, 1)
    edge = half + 5
    battlement = [(edge - 9, top), (edge - 9, top - 7), (edge, top - 7), (edge, top + 4),
                  (edge - 4, top + 8)]  # fmt: skip
    outlined(sketch, symmetric(battlement), trim)
    sketch.polygon(symmetric([(edge, top + 4), (edge - 4, top + 8)]), blend(trim, INK, 0.25))


def weapon(scale: float, kind: Kind, degrees: int) -> Image.Image:
    """Drawn pointing up, and turned about its middle."""
    sketch = Sketch(80, 80, scale)
    _WEAPONS[kind](sketch)
    oval(sketch, (0, 0), 7, 7, "#59607d")
    sketch.circle((0, 0), 3, GOLD)
    return trimmed(sketch.finish(degrees - 90), scale)


def _slingshot(sketch: Sketch) -> None:
    fork = rounded([(-13, -35), (-12, -17), (0, -11), (12, -17), (13, -35)], closed=False)
    for colour, width in ((INK, 8.4), (_WOOD, 5.6), (_LIGHT_WOOD, 1.6)):
        sketch.line(fork, colour, width)
        sketch.line([(0, 0), (0, -12)], colour, width)
    for colour, width in ((INK, 4), (COLOURS[SLINGSHOT], 2.2)):
        sketch.line([(-15, -32), (-10, -31), (0, -21), (10, -31), (15, -32)], colour, width)
    oval(sketch, (0, -25), 3.8, 3.8, _STONE)


def _launcher(sketch: Sketch) -> None:
    outlined(sketch, symmetric([(0, -39), (7, -27)]), GOLD, 1.2)
    outlined(sketch, _box(-9, -25, 9, 4), COLOURS[FIREWORKS])
    for y in (-22, -12):
        sketch.polygon([(-9, y + 4), (9, y - 1), (9, y + 3), (-9, y + 8)], WHITE)
    outlined(sketch, _box(-11, -28, 11, -23), "#59607d", 1.2)


def _snow_gun(sketch: Sketch) -> None:
    oval(sketch, (0, -29), 9, 7, WHITE)
    outlined(sketch, symmetric([(14, -26), (7, -15), (9, -4), (9, 3)]), COLOURS[SNOW_GUN])
    sketch.line([(8, -23), (3.5, -15), (5, -7)], "#c6eefb", 2.2)
    for colour, width in ((INK, 7), ("#eafaff", 4.4)):
        sketch.line([(-13, -27), (13, -27)], colour, width)


_WEAPONS: dict[Kind, Callable[[Sketch], None]] = {
    SLINGSHOT: _slingshot,
    FIREWORKS: _launcher,
    SNOW_GUN: _snow_gun,
}


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
