"""Bubbles, their glyphs, and how they burst."""

from PIL import Image

from cannon.model.bubbles.grid import RADIUS
from cannon.model.bubbles.layout import Colour
from cannon.view.bubbles.art.palette import BUBBLES, NAVY, NICHE, WHITE
from common.model.geometry import Vector
from common.view.engine.sketch import Point, Sketch, blend, hard_edged, rounded, star, symmetric

BURST_FRAMES = 8


# A shape for each colour, for players who cannot tell the colours apart. Each is about 2 wide.
_GLYPHS: dict[Colour, list[Point]] = {
    Colour.RED: rounded(symmetric([(0, -0.4), (0.4, -1.05), (1.2, -0.7), (0.95, 0.2), (0, 1.05)])),
    Colour.ORANGE: [(0, -1.05), (1, 0.7), (-1, 0.7)],
    Colour.YELLOW: star(5, 1.2, 0.55),
    Colour.GREEN: [(-0.75, -0.75), (0.75, -0.75), (0.75, 0.75), (-0.75, 0.75)],
    Colour.BLUE: rounded(symmetric([(0, -1.2), (0.5, -0.4), (1, 0.4), (0.45, 1.1)])),
    Colour.PURPLE: star(4, 1.25, 0.45),
    Colour.WHITE: star(12, 0.62, 0.62),
}


def _draw_ball(sketch: Sketch, centre: Point, radius: float, colour: str) -> None:
    """Shaded in ever smaller, lighter circles, with a window's gleam at the upper left."""
    x, y = centre
    shade, light = blend(colour, NAVY, 0.24), blend(colour, WHITE, 0.3)
    sketch.circle(centre, radius, blend(colour, NAVY, 0.5))
    sketch.circle(centre, radius * 0.94, shade)
    sketch.circle((x + radius * 0.05, y + radius * 0.07), radius * 0.8, blend(colour, WHITE, 0.4))
    rings = max(12, int(radius))
    for ring in range(rings):
        share = ring / rings
        tone = (
            blend(shade, colour, share * 4) if share < 0.25 else blend(colour, light, share - 0.25)
        )
        lift = radius * (0.06 + 0.25 * share)
        sketch.circle((x - lift * 0.7, y - lift), radius * 0.86 * (1 - share), tone)
    gleam = [Vector(x, y) + Vector.polar(radius * 0.7, angle) for angle in range(108, 153, 4)]
    sketch.line([(point.x, point.y) for point in gleam], WHITE, radius * 0.17)
    spark = Vector(x, y) + Vector.polar(radius * 0.7, 174)
    sketch.circle((spark.x, spark.y), radius * 0.07, WHITE)


def draw_bubble(sketch: Sketch, centre: Point, radius: float, colour: Colour) -> None:
    paint = BUBBLES[colour]
    _draw_ball(sketch, centre, radius, paint)
    dark, light = blend(paint, NAVY, 0.4), blend(paint, WHITE, 0.85)
    pale = colour in (Colour.YELLOW, Colour.WHITE)
    ink = {Colour.YELLOW: "#b97400", Colour.WHITE: "#8795b8"}.get(colour, light)
    size = radius * 0.38
    for drop, tone in ((radius * 0.06, light if pale else dark), (0, ink)):
        x, y = centre[0], centre[1] + drop
        sketch.polygon(
            [(x + across * size, y + down * size) for across, down in _GLYPHS[colour]], tone
        )


def bubble(scale: float, colour: Colour, radius: float = RADIUS) -> Image.Image:
    sketch = Sketch(2 * radius + 2, 2 * radius + 2, scale)
    draw_bubble(sketch, (0, 0), radius, colour)
    return _blended_with_wall(sketch.finish())


def burst(scale: float, colour: Colour, frame: int) -> Image.Image:
    """The bubble flashes, tears into a ring, and flies apart in drops."""
    sketch = Sketch(4 * RADIUS, 4 * RADIUS, scale)
    paint, share = BUBBLES[colour], frame / BURST_FRAMES
    if frame == 0:
        _draw_ball(sketch, (0, 0), RADIUS * 1.08, blend(paint, WHITE, 0.5))
    elif share < 0.6:
        radius, width = RADIUS * (1 + share * 0.7), 6 * (0.65 - share)
        sketch.circle((0, 0), radius + 0.8, blend(paint, NAVY, 0.35))
        sketch.circle((0, 0), radius, blend(paint, WHITE, 0.4))
        sketch.circle((0, 0), radius - width, "#00000000")
        sketch.polygon(star(4, RADIUS * (0.9 - share), RADIUS * 0.15), WHITE)
    for number in range(10 if frame else 0):
        far = number % 2
        drop = Vector.polar(RADIUS * (0.8 + share * (0.7 + 0.45 * far)), 36 * number + 10)
        size = (4.6 - 1.4 * far) * (1.1 - share)
        sketch.circle((drop.x, drop.y), size, blend(paint, NAVY, 0.25))
        sketch.circle((drop.x - size / 4, drop.y - size / 4), size / 2.5, blend(paint, WHITE, 0.7))
    return _blended_with_wall(sketch.finish())


def dot(scale: float, colour: Colour) -> Image.Image:
    """One of the aiming line."""
    sketch = Sketch(10, 10, scale)
    sketch.circle((0, 0), 4, blend(BUBBLES[colour], NAVY, 0.5))
    sketch.circle((0, 0), 3, BUBBLES[colour])
    return _blended_with_wall(sketch.finish())


def target(scale: float, colour: Colour) -> Image.Image:
    """A dashed ring in the cell where the shot will settle."""
    sketch = Sketch(2 * RADIUS, 2 * RADIUS, scale)
    for width, tone in ((4, blend(BUBBLES[colour], NAVY, 0.5)), (2.2, BUBBLES[colour])):
        for start in range(0, 360, 45):
            dash = [Vector.polar(RADIUS - 4, start + turn) for turn in (0, 10, 20)]
            sketch.line([(point.x, point.y) for point in dash], tone, width)
    return _blended_with_wall(sketch.finish())


def crosshair(scale: float) -> Image.Image:
    """Marks a click whose shot is still to come. Two colours show against any bubble."""
    sketch = Sketch(56, 56, scale)
    ring = [Vector.polar(16, degrees) for degrees in range(0, 361, 10)]
    ticks = [[Vector.polar(reach, degrees) for reach in (10, 24)] for degrees in range(0, 360, 90)]
    for width, colour in ((6, NAVY), (2.8, WHITE)):
        for line in (ring, *ticks):
            sketch.line([(point.x, point.y) for point in line], colour, width)
    return sketch.finish()


def _blended_with_wall(image: Image.Image) -> Image.Image:
    """Tk is slow at soft edges. An edge mixed with the wall's colour is hard, but looks soft."""
    mixed = Image.alpha_composite(Image.new("RGBA", image.size, NICHE), image)
    mixed.putalpha(image.getchannel("A").point(lambda alpha: min(255, 3 * alpha)))
    return hard_edged(mixed)
