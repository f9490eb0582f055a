"""Fire, smoke and spray. What changes with time is painted in a few frames."""

import math
from random import Random

from PIL import Image

from cannon.model.dragon.balls import BALL_RADIUS
from cannon.view.dragon.art.brush import ERASER, moved, shine
from common.model.geometry import Vector
from common.view.sketch import Sketch, blend, hard_edged, rounded

FRAMES = 8
BALL_SIZES = 6

# From the rim to the core. A reflected ball changes colour, to show that it is no danger.
HOT = "#f0381c", "#ff9426", "#fff3b0"
COOL = "#2f8cff", "#7fdcff", "#ffffff"
GOLDEN = "#f2b632", "#ffe9a0", "#ffffff"
Colours = tuple[str, str, str]


def ball(scale: float, colours: Colours, size: int) -> Image.Image:
    """The last of the sizes is that of the model's ball."""
    radius = BALL_RADIUS * (size + 1) / BALL_SIZES
    sketch = Sketch(radius * 5, radius * 5, scale)
    for colour, share in zip(colours, (1, 0.8, 0.52), strict=True):
        sketch.circle((0, 0), radius * share, colour)
    return _glowing(sketch, scale, colours[0], 1)


def flames(scale: float, size: float, frame: int) -> Image.Image:
    sketch = Sketch(70 * size, 80 * size, scale)
    for colour, share in zip(HOT, (1, 0.72, 0.42), strict=True):
        for number, (x, height) in enumerate(((-18, 40), (17, 46), (-7, 68), (6, 56))):
            angle = (frame / FRAMES + number * 0.37) * math.tau
            tall, lean = height * share * (1 + 0.14 * math.sin(angle)), 5 * math.cos(angle)
            half = 15 * share
            left = rounded(
                [
                    (0, 0),
                    (-half * 1.2, -2),
                    (-half, -tall * 0.4),
                    (-lean - 2, -tall * 0.7),
                    (lean, -tall),
                ],
                closed=False,
            )
            right = rounded(
                [
                    (lean, -tall),
                    (3 - lean, -tall * 0.7),
                    (half, -tall * 0.4),
                    (half * 1.2, -2),
                    (0, 0),
                ],
                closed=False,
            )
            foot = x * (0.5 + share / 2) * size, (38 - 3 * (1 - share)) * size
            sketch.polygon(moved(left + right, foot, size), colour)
    return hard_edged(sketch.finish())


def smoke(scale: float, frame: int) -> Image.Image:
    radius, opacity = 7 + frame * 1.5, round(150 * (1 - frame / FRAMES))
    sketch = Sketch(radius * 3, radius * 2.6, scale)
    for x, y in ((-0.5, 0.2), (0.5, 0.3), (0, -0.3)):
        sketch.circle((x * radius, y * radius), radius * 0.85, f"#4a3f52{opacity:02x}")
    return sketch.finish()


def burst(scale: float, colours: Colours, radius: int, frame: int) -> Image.Image:
    """A flash, and sparks that fly apart and die."""
    sketch, random = Sketch(radius * 2.2, radius * 2.2, scale), Random(radius)
    age = (frame + 1) / FRAMES
    for number in range(26):
        ray = Vector.polar(radius * random.uniform(0.55, 1) * age**0.5, number * 360 / 26)
        spark = [(ray.x * share, ray.y * share) for share in (0.5 + 0.45 * age, 1)]
        sketch.line(spark, colours[number % 3], (1 + radius / 22) * (1.25 - age))
    for colour, share in zip(colours, (0.5, 0.4, 0.26), strict=True):
        if age < 0.5:
            sketch.circle((0, 0), radius * share * (1.1 - age * 1.6), colour)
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
