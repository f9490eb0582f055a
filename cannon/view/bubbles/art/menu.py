"""The menu's picture, and the colours of its buttons and of the cards."""

from PIL import Image

from cannon.model.bubbles.layout import Colour
from cannon.view.bubbles.art import masonry
from cannon.view.bubbles.art.bubble import draw_bubble
from cannon.view.bubbles.art.palette import NAVY, WHITE
from cannon.view.bubbles.art.things import draw_bath
from common.model.arcade import HEIGHT, WIDTH
from common.view.engine.sketch import Point, Sketch, place, polar
from common.view.engine.stage import Look

_FLOOR = 560
# They keep clear of the wall above the bath, where the menu hangs the chosen layout.
_COLOURED: list[tuple[Point, float, Colour]] = [
    ((92, 92), 48, Colour.RED),
    ((196, 110), 24, Colour.ORANGE),
    ((268, 66), 38, Colour.YELLOW),
    ((356, 116), 29, Colour.GREEN),
    ((438, 70), 36, Colour.PURPLE),
    ((468, 196), 26, Colour.BLUE),
    ((478, 320), 17, Colour.WHITE),
]
_CLEAR: list[tuple[Point, float]] = [
    ((178, 42), 17),
    ((44, 186), 20),
    ((28, 36), 12),
    ((356, 44), 15),
    ((426, 146), 12),
    ((470, 264), 14),
    ((490, 366), 10),
    ((936, 30), 15),
]


def _menu_picture(scale: float) -> Image.Image:
    sketch = Sketch(WIDTH, HEIGHT, scale, origin=(0, 0))
    masonry.draw_wall(sketch, 0, WIDTH, frieze=398, bottom=_FLOOR)
    masonry.draw_floor(sketch, _FLOOR)
    masonry.draw_brass(sketch, (0, _FLOOR), (WIDTH, _FLOOR + 5))
    masonry.draw_slab(sketch, (66, 252), (434, 560), 22)
    sketch.box((72, 258), (428, 551), NAVY, 17)
    draw_bath(sketch, 712, 616)
    for centre, radius, colour in _COLOURED:
        draw_bubble(sketch, centre, radius, colour)
    picture = sketch.finish()
    for centre, radius in _CLEAR:
        place(picture, scale, _clear_bubble(scale, radius), centre)
    return picture.convert("RGB")


def _clear_bubble(scale: float, radius: float) -> Image.Image:
    """A soap film is seen mostly at its edge."""
    sketch = Sketch(2 * radius + 2, 2 * radius + 2, scale)
    for ring in range(16):
        sketch.circle((0, 0), radius * (1 - ring / 36), f"#ffffff{int(40 + 190 * 0.72**ring):02x}")
    for start, end, colour in ((105, 160, WHITE), (290, 335, "#ffd9f6")):
        gleam = [polar(radius * 0.68, angle) for angle in range(start, end, 5)]
        sketch.line(gleam, colour, radius * 0.13)
    return sketch.finish()


LOOK = Look(
    _menu_picture,
    title=WHITE,
    card=NAVY,
    ink=WHITE,
    accent="#ffe27a",
    button="#1565a3",
    hover="#2287cf",
)
