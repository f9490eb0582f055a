"""Fire, sparks and spray. What changes with time is painted in a few frames."""

import math
from random import Random

from PIL import Image

from cannon.model.dragon.balls import BALL_RADIUS
from cannon.view.dragon.art.brush import ERASER, moved, shine
from common.model.geometry import Vector
from common.view.engine.sketch import Point, Sketch, blend, hard_edged, rounded

FRAMES = 8
BALL_SIZES = 6

# From the rim to the core. A reflected ball changes colour, to show that it is no danger.
HOT = "#f0381c", "#ff9426", "#fff3b0"
COOL = "#2f8cff", "#7fdcff", "#ffffff"
GOLDEN = "#f2b632", "#ffe9a0", "#ffffff"
_Colours = tuple[str, str, str]


def ball(scale: float, colours: _Colours, size: int) -> Image.Image:
    """The last of the sizes is that of the model's ball."""
    radius = BALL_RADIUS * (size + 1) / BALL_SIZES
    sketch = Sketch(radius * 5, radius * 5, scale)
    for colour, share in zip(colours, (1, 0.8, 0.52), strict=True):
        sketch.circle((0, 0), radius * share, colour)
    return _glowing(sketch, scale, colours[0], 1)


def flames(scale: float, size: float, frame: int) -> Image.Image:
    sketch = Sketch(70, 80, scale * size)
    for colour, share in zip(HOT, (1, 0.72, 0.42), strict=True):
        for number, (x, height) in enumerate(((-18, 40), (17, 46), (-7, 68), (6, 56))):
            angle = (frame / FRAMES + number * 0.37) * math.tau
            tongue = _tongue(15, height * (1 + 0.14 * math.sin(angle)), 5 * math.cos(angle))
            sketch.polygon(moved(tongue, (x * (0.5 + share / 2), 35 + 3 * share), share), colour)
    return hard_edged(sketch.finish())


def _tongue(half: float, height: float, lean: float) -> list[Point]:
    def side(sign: int) -> list[Point]:
        bulge = [(0, 0), (sign * half * 1.2, -2), (sign * half, -height * 0.4)]
        return rounded([*bulge, (sign * 3 - lean, -height * 0.7), (lean, -height)], closed=False)

    return side(-1) + side(1)[::-1]


def sparks(scale: float, frame: int) -> Image.Image:
    """Embers that a fire throws up. They drift apart and die."""
    sketch, random, age = Sketch(44, 44, scale), Random(1), frame / FRAMES
    for number in range(7):
        x, y = (random.uniform(-1, 1) * (8 + 12 * age) for _ in range(2))
        sketch.circle((x, y), random.uniform(1.4, 2.4) * (1 - age * 0.7), HOT[1 + number % 2])
    return hard_edged(sketch.finish())


def burst(scale: float, colours: _Colours, radius: int, frame: int) -> Image.Image:
    """A flash, and sparks that fly apart and die."""
    sketch, random = Sketch(radius * 2.2, radius * 2.2, scale), Random(radius)
    age = (frame + 1) / FRAMES
    for number in range(26):
        ray = Vector.polar(radius * random.uniform(0.55, 1) * age**0.5, number * 360 / 26)
        spark = [(ray.x * share, ray.y * share) for share in (0.5 + 0.45 * age, 1)]
        sketch.line(spark, colours[number % 3], (1 + radius / 22) * (1.25 - age))
    if age < 0.5:
        rays = [Vector.polar(random.uniform(0.9, 1.3) if n % 2 else 0.6, n * 18) for n in range(20)]
        flash = [(ray.x * radius, ray.y * radius) for ray in rays]
        for colour, share in zip(colours, (0.6, 0.46, 0.3), strict=True):
            sketch.polygon(moved(flash, (0, 0), share * (1.1 - age * 1.4)), colour)
    return _glowing(sketch, scale, colours[1], 1 - age)


def splash(scale: float, size: float, frame: int) -> Image.Image:
    """Its middle is on the water."""
    sketch, age = Sketch(70, 96, scale * size), (frame + 1) / FRAMES
    foam = blend("#ffffff", "#6fa6d8", age**2)
    sketch.ellipse((0, 0), 10 + 22 * age, 2.5 + 4 * age, foam)
    sketch.ellipse((0, 0), 7 + 23 * age, 1 + 4.4 * age, ERASER)
    height = math.sin(age * 2.9)
    for x, tall in ((-10, 18), (10, 20), (-5, 28), (5, 26), (0, 38)):
        jet = [(x * 0.4 - 3, 1), (x * (0.8 + age), -tall * height), (x * 0.4 + 3, 1)]
        sketch.polygon(jet, foam)
        sketch.circle((x * (1 + 1.6 * age), -tall * height - 5), 2.4 - age * 1.2, foam)
    return sketch.finish()


def aim_dot(scale: float) -> Image.Image:
    sketch = Sketch(6, 6, scale)
    sketch.circle((0, 0), 2.4, COOL[1])
    return sketch.finish()


def landing_mark(scale: float) -> Image.Image:
    sketch = Sketch(20, 16, scale)
    sketch.line([(-6, -4), (0, 3), (6, -4)], HOT[1], 3)
    return sketch.finish()


def _glowing(sketch: Sketch, scale: float, colour: str, strength: float) -> Image.Image:
    thing = sketch.finish()
    picture, half = Image.new("RGBA", thing.size), thing.width / scale / 2
    shine(picture, scale, (half, half), half, colour, strength)
    picture.alpha_composite(thing)
    return picture
