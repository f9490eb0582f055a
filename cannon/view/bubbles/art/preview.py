"""A layout in a frame, for the menu."""

from functools import cache
from random import Random

from PIL import Image

from cannon.model.bubbles.grid import COLUMNS, DIAMETER, RADIUS
from cannon.model.bubbles.layout import Colour, Layout, random_layout
from cannon.view.bubbles.art import masonry
from cannon.view.bubbles.art.bubble import draw_bubble
from cannon.view.bubbles.art.palette import NAVY, NICHE, TEAL
from common.model.arcade import WIDTH
from common.view.engine.sketch import Sketch, place, rounded

_SIZE = 0.64  # Of the real thing.
_WIDTH, _HEIGHT = (COLUMNS * DIAMETER + RADIUS) * _SIZE + 44, 312
_CEILING = 30
_QUESTION_MARK = [(-20, 216), (-14, 198), (16, 198), (22, 222), (0, 234), (0, 248)]


def preview(layout: Layout | None, scale: float) -> Image.Image:
    """With no layout, it shows one example of the random ones, over a question mark."""
    sketch = Sketch(_WIDTH, _HEIGHT, scale, origin=(0, 0))
    masonry.draw_slab(sketch, (0, 0), (_WIDTH - 1, _HEIGHT - 1), 22)
    sketch.box((6, 6), (_WIDTH - 7, _HEIGHT - 10), NAVY, 17)
    sketch.box((16, 16), (_WIDTH - 17, _HEIGHT - 20), NICHE, 8)
    masonry.draw_brass(sketch, (16, 16), (_WIDTH - 17, _CEILING))
    if layout is None:
        hook = [(_WIDTH / 2 + x, y) for x, y in _QUESTION_MARK]
        sketch.line(rounded(hook, closed=False), TEAL, 11)
        sketch.circle((_WIDTH / 2, 268), 7, TEAL)
    picture = sketch.finish()
    for cell, colour in (layout or random_layout(Random(1))).bubbles.items():
        centre = _WIDTH / 2 + (cell.x - WIDTH / 2) * _SIZE, _CEILING + cell.depth * _SIZE
        place(picture, scale, _small_bubble(scale, colour), centre)
    return picture


@cache
def _small_bubble(scale: float, colour: Colour) -> Image.Image:
    sketch = Sketch(DIAMETER + 2, DIAMETER + 2, scale * _SIZE)
    draw_bubble(sketch, (0, 0), RADIUS, colour)
    return sketch.finish()
