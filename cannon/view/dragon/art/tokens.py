"""The little domes and hearts that count the hits left."""

from PIL import Image

from cannon.view.dragon.art.brush import GOLD, PALE_GOLD, inked, onion
from common.view.engine.sketch import Sketch, rounded, symmetric

_SPENT = "#343a6b"


def dome_token(scale: float, spent: bool) -> Image.Image:
    sketch = Sketch(20, 26, scale)
    sketch.box((-5.5, 3), (5.5, 12), _SPENT if spent else "#eceefc")
    inked(sketch, onion((0, 4), 7.6), _SPENT if spent else GOLD, 0.8)
    if not spent:
        sketch.polygon(onion((2.3, 1.7), 4.6, 0.6), PALE_GOLD)
        sketch.box((-1.2, 6), (1.2, 11), _SPENT, 1)
    return sketch.finish()


def heart_token(scale: float, spent: bool) -> Image.Image:
    sketch = Sketch(26, 26, scale * 0.88)
    side = rounded([(0, -4), (3, -11), (13, -9), (11, 2), (0, 11)], closed=False)
    inked(sketch, symmetric(side), _SPENT if spent else "#46c673")
    if not spent:
        sketch.ellipse((6, -4), 2.4, 2, "#c6f7c4")
    return sketch.finish()
