"""Explosions, smoke, dust, and the points that a kill earns."""

from random import Random

from PIL import Image

from cannon.view.cannon.art.palette import CREAM, EMBER, GOLD, INK, RED
from common.model.geometry import Vector
from common.view.engine.digits import write
from common.view.engine.sketch import Sketch, blend, hard_edged, rounded

EXPLOSION_FRAMES = 10
PUFF_FRAMES = 8
FLAME_FRAMES = 4
SMOKE, DUST = "#4a3050", "#ffe2b0"


def explosion(scale: float, radius: int, frame: int) -> Image.Image:
    """A ball of puffs that swells, cools from white to smoke, and falls apart."""
    sketch = Sketch(2.3 * radius, 2.3 * radius, scale)
    random = Random(radius)  # The same puffs in every frame.
    age = (frame + 1) / EXPLOSION_FRAMES
    spread = radius * (1 - (1 - age) ** 3)
    puffs = [
        (40 * number + random.uniform(-12, 12), random.uniform(0.8, 1.1)) for number in range(9)
    ]
    for degrees, size in puffs:
        tip = Vector.polar(spread * size, degrees + 20)
        tail = tip * (0.7 + 0.3 * age)
        sketch.line([(tail.x, tail.y), (tip.x, tip.y)], CREAM, 0.6 + 2.4 * (1 - age))
    layers = ((SMOKE, 1, 1.1), (RED, 0.9, 0.85), (EMBER, 0.8, 0.75), (GOLD, 0.62, 0.62))
    for colour, share, lifetime in (*layers, ("white", 0.4, 0.45)):
        left = max(0, 1 - (age / lifetime) ** 3)
        if left > (0 if colour == SMOKE else 0.45):  # A dying flame would only be specks.
            sketch.circle((0, 0), spread * share * 0.6 * left**1.5, colour)
            for degrees, size in puffs:
                centre = Vector.polar(spread * share * size * (0.42 + 0.3 * age), degrees)
                sketch.circle((centre.x, centre.y), spread * share * size * 0.36 * left, colour)
    return sketch.finish()


def reward(scale: float, points: int) -> Image.Image:
    sketch = Sketch(44, 24, scale)
    for colour, weight in ((INK, 3.6), (CREAM, 1.7)):
        write(sketch, f"+{points}", (0, 0), 14, colour, weight)
    return hard_edged(sketch.finish())


def puff(scale: float, colour: str, frame: int) -> Image.Image:
    """It grows and fades."""
    sketch = Sketch(52, 44, scale)
    age = frame / PUFF_FRAMES
    size = 6 + 9 * age
    for x, y, share in ((-0.7, 0.2, 0.8), (0.7, 0.25, 0.75), (0, -0.2, 1)):
        sketch.circle((x * size, y * size), size * share, f"{colour}{round(230 * (1 - age)):02x}")
    return sketch.finish()


def flame(scale: float, frame: int) -> Image.Image:
    sketch = Sketch(70, 100, scale)
    random = Random(frame)
    tongues = [(x, random.uniform(0.7, 1) * tall) for x, tall in ((-17, 42), (16, 46), (0, 62))]
    for colour, share in ((blend(RED, EMBER, 0.4), 1), (GOLD, 0.68), (CREAM, 0.36)):
        for x, height in tongues:
            width, tip = 15 * share, (x + random.uniform(-6, 6), 14 - height * share)
            sides = [(x + width, 10 - height * share / 4), (x + width, 16), (x - width, 16)]
            sketch.polygon(rounded([tip, tip, *sides, (x - width, sides[0][1])]), colour)
    return sketch.finish()
