"""What the towers fire, and the marks that building and firing leave."""

from PIL import Image

from common.view.engine.sketch import Point, Sketch, polar, star
from duckdefense.model.towers.tower import FIREWORKS, SLINGSHOT, Kind
from duckdefense.view.art.marks import FRAMES, burst
from duckdefense.view.art.pen import GOLD, INK, WHITE, outlined, oval, trimmed

HEADINGS = range(0, 360, 15)  # The angles at which a shot is painted.

_ICE = "#2a8fd6"


def shot(scale: float, kind: Kind, degrees: int) -> Image.Image:
    """Drawn flying to the right."""
    sketch = Sketch(52, 20, scale)
    if kind is FIREWORKS:
        sketch.polygon([(-9, -4), (-25, 0), (-9, 4)], "#ff8a1e")
        sketch.polygon([(-9, -2), (-18, 0), (-9, 2)], "#fff3b8")
        outlined(sketch, [(-11, -6), (-5, -3.5), (6, -3.5), (6, 3.5), (-5, 3.5), (-11, 6)],
                 "#ec4a3c", 1.1)  # fmt: skip
        outlined(sketch, [(6, -5), (15, 0), (6, 5)], GOLD, 1.1)
    else:
        radius, colour = (4, "#9498b3") if kind is SLINGSHOT else (6.5, WHITE)
        sketch.polygon([(0, -radius), (-22, 0), (0, radius)], "#e3f4ff")
        oval(sketch, (0, 0), radius, radius, colour)
    return trimmed(sketch.finish(degrees), scale)


def arrival(scale: float, kind: Kind, frame: int) -> Image.Image:
    """A shot bursts as wide as its blast."""
    if not kind.blast:
        return burst(scale * 0.7, frame)
    sketch = Sketch(2 * kind.blast + 20, 2 * kind.blast + 20, scale)
    reach = kind.blast * ((frame + 1) / FRAMES) ** 0.6
    size = 1 - 0.6 * frame / FRAMES
    if kind is FIREWORKS:
        for number, degrees in enumerate(range(0, 360, 20)):
            far = reach * (1, 0.62)[number % 2]
            colour = ("#ff4f6e", GOLD, "#ff8a1e", WHITE)[number % 4]
            sketch.line(
                [polar(far * (1 - size / 2), degrees), polar(far, degrees)], colour, 4 * size
            )
            sketch.polygon(star(4, 9 * size, 3.4 * size, centre=polar(far, degrees)), colour)
    else:
        for degrees in range(0, 360, 45):
            _snowflake(sketch, polar(reach, degrees), 8 * size)
            sketch.circle(polar(reach * 0.6, degrees + 22), 5 * size, WHITE)
    return trimmed(sketch.finish(), scale)


def frost(scale: float) -> Image.Image:
    """Worn by a duck that the snow has slowed."""
    sketch = Sketch(44, 34, scale)
    _snowflake(sketch, (5, -1), 11)
    _snowflake(sketch, (-13, 6), 6)
    return trimmed(sketch.finish(), scale)


def _snowflake(sketch: Sketch, centre: Point, radius: float) -> None:
    for colour, width in ((_ICE, radius / 5 + 2.2), (WHITE, radius / 5)):
        for degrees in range(30, 390, 60):
            sketch.line([centre, polar(radius, degrees, centre)], colour, width)
            fork = polar(radius * 0.55, degrees, centre)
            twigs = [polar(radius * 0.35, degrees + turn, fork) for turn in (-55, 55)]
            sketch.line([twigs[0], fork, twigs[1]], colour, width * 0.8)


def dust(scale: float, frame: int) -> Image.Image:
    """Around a tower that has just been built or sold."""
    sketch = Sketch(150, 130, scale)
    share = frame / FRAMES
    puffs = [polar(24 + 30 * share, degrees) for degrees in range(-30, 211, 30)]
    for colour, rim in (("#b9a88f", 1.4), ("#fffbe9", 0)):
        for number, centre in enumerate(puffs):
            sketch.circle(centre, (15 - 3 * (number % 2)) * (1 - share) + rim, colour)
    return trimmed(sketch.finish(), scale)


def reach_dot(scale: float) -> Image.Image:
    sketch = Sketch(10, 10, scale)
    sketch.circle((0, 0), 3.8, INK)
    sketch.circle((0, 0), 2.8, WHITE)
    return trimmed(sketch.finish(), scale)
