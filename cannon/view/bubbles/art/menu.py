"""The menu's picture, and the colours of its buttons and of the cards."""

from PIL import Image

from cannon.model.bubbles.layout import Colour
from cannon.view.bubbles.art import masonry
from cannon.view.bubbles.art.bubble import draw_bubble
from cannon.view.bubbles.art.palette import NAVY, WHITE
from cannon.view.bubbles.art.things import draw_bath, draw_boat, draw_cloud
from common.model.arcade import HEIGHT, WIDTH
from common.view.sketch import Point, Sketch, place, polar
from common.view.stage import Look

_FLOOR = 560
_COLOURED: list[tuple[Point, float, Colour]] = [
    ((640, 356), 24, Colour.ORANGE),
    ((826, 322), 29, Colour.GREEN),
    ((578, 280), 43, Colour.BLUE),
    ((880, 212), 47, Colour.YELLOW),
    ((548, 118), 56, Colour.RED),
    ((850, 84), 38, Colour.PURPLE),
    ((700, 300), 19, Colour.WHITE),
]
_CLEAR: list[tuple[Point, float]] = [
    ((92, 96), 38),
    ((160, 56), 17),
    ((48, 176), 14),
    ((400, 84), 26),
    ((444, 146), 12),
    ((492, 232), 16),
    ((520, 366), 20),
    ((552, 204), 10),
    ((924, 128), 15),
    ((914, 322), 19),
    ((776, 382), 10),
    ((640, 42), 14),
]


def _menu_picture(scale: float) -> Image.Image:
    sketch = Sketch(WIDTH, HEIGHT, scale, origin=(0, 0))
    masonry.draw_wall(sketch, 0, WIDTH, frieze=398, bottom=_FLOOR)
    masonry.draw_floor(sketch, _FLOOR)
    masonry.draw_brass(sketch, (0, _FLOOR), (WIDTH, _FLOOR + 5))
    masonry.draw_window(sketch, 712, 56, 118, 350)
    draw_cloud(sketch, 690, 176, 52)
    draw_boat(sketch, 770, 280, 27)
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
