"""Seeded pictures of the kinds that people draw freely, with no thought of fairness."""

import math
from random import Random

from PIL import Image, ImageDraw


def outline(seed, side=40):
    """Lines one cell thick: a few closed shapes and open strokes."""
    random = Random(seed)
    image = Image.new("1", (side, side))
    pen = ImageDraw.Draw(image)
    for _ in range(random.randint(2, 4)):
        pen.polygon(_blob(random, side), outline=1)
    for _ in range(random.randint(1, 3)):
        pen.line([(random.randrange(side), random.randrange(side)) for _ in range(3)], fill=1)
    return _picture(image)


def silhouette(seed, side=40):
    """Filled shapes, with thin limbs and small holes."""
    random = Random(seed)
    image = Image.new("1", (side, side))
    pen = ImageDraw.Draw(image)
    for _ in range(random.randint(2, 4)):
        pen.polygon(_blob(random, side, largest=0.25), fill=1)
    for _ in range(random.randint(2, 5)):
        ends = [(random.randrange(side), random.randrange(side)) for _ in range(2)]
        pen.line(ends, fill=1, width=random.randint(1, 2))
    for _ in range(random.randint(2, 5)):
        x, y = random.randrange(side), random.randrange(side)
        pen.ellipse((x, y, x + 2, y + 2), fill=0)
    return _picture(image)


def _blob(random, side, largest=0.4):
    x, y = (random.uniform(0.2, 0.8) * side for _ in range(2))
    across, down = (random.uniform(0.1, largest) * side for _ in range(2))
    lobes, phase, depth = random.randint(2, 5), random.uniform(0, math.tau), random.uniform(0, 0.3)
    angles = [math.tau * step / 24 for step in range(24)]
    radii = [1 + depth * math.sin(lobes * angle + phase) for angle in angles]
    return [
        (x + across * radius * math.cos(angle), y + down * radius * math.sin(angle))
        for angle, radius in zip(angles, radii, strict=True)
    ]


def _picture(image):
    columns = range(image.width)
    return tuple(tuple(bool(image.getpixel((x, y))) for x in columns) for y in range(image.height))
