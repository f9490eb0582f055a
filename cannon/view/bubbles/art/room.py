"""The room around the bubbles, its ceiling, and the tube."""

from PIL import Image

from cannon.model.bubbles.game import FIRST_CEILING
from cannon.model.bubbles.grid import FLOOR, LEFT_WALL, RIGHT_WALL
from cannon.model.bubbles.tube import PIVOT
from cannon.view.bubbles.art import masonry
from cannon.view.bubbles.art.masonry import draw_brass, draw_slab
from cannon.view.bubbles.art.palette import (
    ALARM,
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    NAVY,
    NICHE,
    TEAL,
    WHITE,
)
from cannon.view.bubbles.art.things import draw_bench, draw_boat, draw_cloud, draw_fern
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from common.view.engine.sketch import Sketch, blend

# Where the board puts its words and pictures.
LEFT_PLAQUE, RIGHT_PLAQUE = Vector(84, 108), Vector(WIDTH - 84, 108)
NEXT_PLACE = Vector(WIDTH / 2 + 104, 606)
CEILING_HEIGHT = FLOOR
BARREL_MIDDLE = 40  # From the pivot.
WARNING_FRAMES = 6

_NICHE_WIDTH = RIGHT_WALL - LEFT_WALL
_COLUMN = 34
_GLASS, _GLASS_EDGE = "#e9fbff", "#3d8fb0"


def room(scale: float) -> Image.Image:
    sketch = Sketch(WIDTH, HEIGHT, scale, origin=(0, 0))
    tones = blend(NICHE, WHITE, 0.3), blend(NICHE, TEAL, 0.12)
    masonry.draw_tiles(sketch, (LEFT_WALL, 0), (RIGHT_WALL, FLOOR), 46, tones, gloss=0.14)
    masonry.draw_floor(sketch, FLOOR)
    for left, right in ((0, LEFT_WALL - _COLUMN), (RIGHT_WALL + _COLUMN, WIDTH)):
        masonry.draw_wall(sketch, left, right, frieze=410, bottom=FLOOR)
        masonry.draw_window(sketch, (left + right) / 2, 236, 46, 372)
    draw_brass(sketch, (0, FLOOR), (WIDTH, FLOOR + 5))
    for left in (LEFT_WALL - _COLUMN, RIGHT_WALL):
        masonry.draw_column(sketch, left, left + _COLUMN, 0, FLOOR + 20)
    for plaque in (LEFT_PLAQUE, RIGHT_PLAQUE):
        _draw_plaque(sketch, plaque.x, plaque.y)
    draw_cloud(sketch, 70, 292, 20)
    draw_boat(sketch, 102, 340, 12)
    sketch.circle((WIDTH - 76, 274), 19, "#d5f3ee")
    sketch.circle((WIDTH - 76, 274), 14, "#fff3a8")
    draw_cloud(sketch, WIDTH - 98, 304, 17)
    draw_fern(sketch, 80, 610)
    draw_bench(sketch, WIDTH - 82, 610)
    _draw_stands(sketch)
    return sketch.finish().convert("RGB")


def ceiling(scale: float) -> Image.Image:
    """A shutter as tall as the room, so that it reaches the top however low it comes."""
    width, bottom = _NICHE_WIDTH, CEILING_HEIGHT
    sketch = Sketch(width, bottom, scale, origin=(0, 0))
    sketch.box((0, 0), (width + 1, bottom + 1), NAVY)
    size = width / 18
    for row in range(int(bottom / size * 2), -1, -1):  # Fish scales, each row over the one below.
        y = bottom - FIRST_CEILING - (int(bottom / size * 2) - row) * size / 2 - 8
        for column in range(19):
            x = (column + row % 2 / 2) * size
            tone = blend("#1463a5", "#2a9fd0", (column * 7 + row * 3) % 5 / 6)
            sketch.circle((x, y), size / 2 + 0.5, NAVY)
            sketch.circle((x, y - 0.5), size / 2 - 1, blend(tone, WHITE, 0.35))
            sketch.circle((x, y - 2.5), size / 2 - 1.5, tone)
    masonry.draw_waves(sketch, 0, width, bottom - FIRST_CEILING)
    draw_brass(sketch, (0, bottom - 11), (width + 1, bottom + 1))
    for rivet in range(18):
        sketch.circle(((rivet + 0.5) * size, bottom - 5), 1.8, BRASS_DARK)
    return sketch.finish().convert("RGB")


def barrel(scale: float, degrees: int) -> Image.Image:
    """The glass tube, about its own middle."""
    sketch = Sketch(76, 76, scale)

    def draw_part(back: float, front: float, left: float, right: float, colour: str) -> None:
        along, across = Vector.polar(1, degrees), Vector.polar(1, degrees + 90)
        ends = (back, left), (front, left), (front, right), (back, right)
        corners = (along * forward + across * aside for forward, aside in ends)
        sketch.polygon([(corner.x, corner.y) for corner in corners], colour)

    draw_part(-22, 20, 13, -13, _GLASS_EDGE)
    draw_part(-22, 20, 11.5, -11.5, "#a9e3f3")
    draw_part(-22, 20, 9, -4, _GLASS)
    draw_part(-22, 20, 7, 4, WHITE)
    for back, front, half in ((-20, -10, 16), (17, 25, 17)):
        draw_part(back, front, half, -half, BRASS_DARK)
        draw_part(back + 1, front - 1, half - 1, 3 - half, BRASS)
        draw_part(back + 1, front - 1, 9, 3, BRASS_LIGHT)
    return sketch.finish()


def warning(scale: float, frame: int) -> Image.Image:
    """The floor's edge, lit like a red-hot wire. Later frames are brighter."""
    sketch = Sketch(_NICHE_WIDTH - 12, 10, scale, origin=(0, 0))
    tone = blend(blend(ALARM, NAVY, 0.25), "#ff6d6d", frame / (WARNING_FRAMES - 1))
    sketch.box((0, 0), (_NICHE_WIDTH, 11), tone)
    for x in range(-10, int(_NICHE_WIDTH), 28):
        sketch.polygon([(x, 11), (x + 10, 0), (x + 22, 0), (x + 12, 11)], blend(tone, WHITE, 0.8))
    return sketch.finish().convert("RGB")


def banner(scale: float) -> Image.Image:
    """Behind the words of the warning."""
    sketch = Sketch(200, 34, scale)
    sketch.box((-99, -16), (99, 16), WHITE, 16)
    sketch.box((-97, -14), (97, 14), blend(ALARM, NAVY, 0.1), 14)
    return sketch.finish()


def _draw_plaque(sketch: Sketch, x: float, y: float) -> None:
    sketch.box((x - 72, y - 82), (x + 74, y + 87), TEAL, 16)
    draw_slab(sketch, (x - 73, y - 84), (x + 73, y + 84), 16)
    sketch.box((x - 68, y - 79), (x + 68, y + 77), NAVY, 12)
    sketch.line([(x - 48, y + 5), (x + 48, y + 5)], TEAL, 1.5)


def _draw_stands(sketch: Sketch) -> None:
    """The glass bulb that holds the loaded bubble, and the plate for the next one."""
    x, y = PIVOT.x, PIVOT.y
    sketch.ellipse((x, y + 31), 52, 7, "#6fb1c8")
    draw_brass(sketch, (x - 40, y + 22), (x + 40, y + 34), 6)
    draw_brass(sketch, (x - 28, y + 12), (x + 28, y + 24), 6)
    sketch.circle((x, y), 26, _GLASS_EDGE)
    sketch.circle((x, y), 24.5, _GLASS)
    sketch.circle((x + 1, y + 1), 22, NICHE)
    x, y = NEXT_PLACE.x, NEXT_PLACE.y
    sketch.box((x - 21, y - 21), (x + 128, y + 21), WHITE, 21)
    sketch.box((x - 19, y - 19), (x + 126, y + 19), NAVY, 19)
    sketch.circle((x, y), 16.5, NICHE)
