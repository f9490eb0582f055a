"""The cannon, whole and wrecked, and what it fires."""

from PIL import Image

from cannon.model.cannon.gun import BARREL_LENGTH, DOME, PIVOT
from cannon.view.cannon.art.palette import (
    CREAM,
    DARK_SAND,
    DARK_STEEL,
    EMBER,
    GOLD,
    INK,
    LIGHT_STEEL,
    RED,
    SAND,
    STEEL,
    outlined,
)
from common.model.geometry import Vector
from common.view.engine.sketch import Point, Sketch, blend, star

_PLATE, _DARK_PLATE, _LIGHT_PLATE = "#b8452f", "#842c2b", "#ee8a52"
_HUB = 0, PIVOT.y - DOME.centre.y


def barrel(scale: float, degrees: int) -> Image.Image:
    """Centred on its own middle. Turning its corners is far quicker than turning a picture."""
    sketch = Sketch(BARREL_LENGTH + 10, BARREL_LENGTH + 10, scale)
    end = BARREL_LENGTH / 2
    lit = 1 if degrees < 90 else -1  # The side that faces the sky.
    for start, stop, half_width, colour in (
        (-end, end - 2, 4.6, STEEL),
        (-end, -2, 6.6, DARK_STEEL),
        (end - 7, end, 6.4, DARK_STEEL),
        (-4, -1, 6.8, GOLD),
    ):
        sketch.polygon(_turned_box(start, stop, -half_width, half_width, degrees), colour)
    sketch.polygon(_turned_box(0, end - 8, 1.4 * lit, 3.2 * lit, degrees), LIGHT_STEEL)
    return outlined(sketch.finish(), scale)


def dome(scale: float, is_loaded: bool) -> Image.Image:
    """Centred on the ground under the pivot, like the model's DOME."""
    sketch = Sketch(120, 100, scale)
    radius = DOME.radius_x - 1
    sketch.circle((0, 0), radius, _LIGHT_PLATE)
    sketch.circle((-1.4, 1.4), radius - 1.8, _DARK_PLATE)
    sketch.circle((3, -1), radius - 5, _PLATE)
    for degrees in (28, 42, 56, 124, 138, 152):
        rivet = Vector.polar(radius - 9, degrees)
        sketch.circle((rivet.x, rivet.y), 1.3, _LIGHT_PLATE)
    sketch.circle(_HUB, 12.5, INK)
    sketch.circle(_HUB, 11.2, STEEL)
    sketch.circle(_HUB, 6.6, INK)
    sketch.circle(_HUB, 5, GOLD if is_loaded else _DARK_PLATE)
    _sandbags(sketch, SAND, [(-36, -18, 0, 18, 36), (-45, -27, -9, 9, 27, 45)])
    return outlined(sketch.finish(), scale)


def wreck(scale: float) -> Image.Image:
    sketch = Sketch(150, 100, scale)
    sketch.line([(4, -20), (34, -42), (54, -34)], STEEL, 9)
    sketch.line([(55, -39), (51, -28)], DARK_STEEL, 7)
    sketch.line([(22, -39), (28, -31)], GOLD, 3)
    torn = [(-43, 0), (-41, -15), (-35, -27), (-24, -38), (-22, -26), (-14, -31), (-8, -19)]
    torn += [(2, -26), (10, -18), (20, -31), (25, -24), (32, -30), (40, -16), (43, 0)]
    sketch.polygon(torn, INK)
    sketch.polygon([(x * 0.95, y * 0.86) for x, y in torn], _DARK_PLATE)
    for rivet in ((-34, -17), (-28, -24), (33, -18)):
        sketch.circle(rivet, 1.3, _LIGHT_PLATE)
    _sandbags(sketch, blend(SAND, INK, 0.25), [(-36, 30), (-54, -33, -9, 12, 45)])
    return outlined(sketch.finish(), scale)


def dynamite(scale: float, frame: int) -> Image.Image:
    sketch = Sketch(30, 52, scale)
    sketch.line([(0, -8), (1, -13), (4, -16)], CREAM, 1.2)
    for x in (-4.4, 0, 4.4):
        sketch.box((x - 2, -9), (x + 2, 9), RED, 1)
    sketch.box((-6.6, -1.5), (6.6, 1.5), CREAM)
    spark = 7.5 - 2 * frame
    sketch.polygon(star(6, spark, spark / 2, 30 * frame, centre=(4, -17)), GOLD)
    sketch.circle((4, -17), 2, "white")
    return outlined(sketch.finish(), scale)


def shell(scale: float, radius: float) -> Image.Image:
    """Smaller ones make its trail."""
    sketch = Sketch(2 * radius + 4, 2 * radius + 4, scale)
    sketch.circle((0, 0), radius + 1.3, INK if radius > 4 else "#ffc85788")
    sketch.circle((0, 0), radius, GOLD)
    sketch.circle((0, 0), radius * 0.65, "white")
    return sketch.finish()


def sight_dot(scale: float) -> Image.Image:
    sketch = Sketch(6, 6, scale)
    sketch.circle((0, 0), 2.2, _DARK_PLATE)
    return sketch.finish()


def flash(scale: float, frame: int) -> Image.Image:
    sketch = Sketch(44, 44, scale)
    radius = 20 - 7 * frame
    for share, colour in ((1, EMBER), (0.75, GOLD), (0.45, "white")):
        sketch.polygon(star(7, radius * share, radius * share / 2, 25 * frame), colour)
    return sketch.finish()


def _sandbags(sketch: Sketch, colour: str, rows: list[tuple[int, ...]]) -> None:
    sketch.box((-70, 2), (70, 60), "#00000000")  # Nothing shows below the ground.
    for y, row in zip((-9, -1), rows, strict=True):
        for x in row:
            sketch.box((x - 10, y - 5.4), (x + 10, y + 5.4), blend(DARK_SAND, INK, 0.6), 5)
            sketch.box((x - 9, y - 4.4), (x + 9, y + 4.4), blend(colour, _DARK_PLATE, 0.3), 4)
            sketch.box((x - 8, y - 4.4), (x + 8.6, y + 1.6), colour, 3)


def _turned_box(start: float, stop: float, low: float, high: float, degrees: int) -> list[Point]:
    along, across = Vector.polar(1, degrees), Vector.polar(1, degrees + 90)
    corners = ((start, low), (stop, low), (stop, high), (start, high))
    return [(each.x, each.y) for each in (along * a + across * b for a, b in corners)]
