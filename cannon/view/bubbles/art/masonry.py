"""What the bathhouse is built of: tiles, marble and brass."""

from random import Random

from cannon.view.bubbles.art.palette import (
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    MARBLE,
    MARBLE_SHADE,
    NAVY,
    SKY,
    TEAL,
    TURQUOISE,
    WHITE,
)
from common.model.arcade import HEIGHT, WIDTH
from common.view.engine.sketch import Point, Sketch, blend


def draw_tiles(
    sketch: Sketch,
    corner: Point,
    opposite: Point,
    size: float,
    tones: tuple[str, str],
    gloss: float,
) -> None:
    """Glazed tiles that go from the first tone at the top to the second, no two quite alike."""
    (left, top), (right, bottom), random = corner, opposite, Random(1)
    columns, rows = round((right - left) / size), round((bottom - top) / size)
    width, height = (right - left) / columns, (bottom - top) / rows
    for row in range(rows):
        y, tone = top + row * height, blend(*tones, row / rows)
        sketch.box((left, y), (right, y + height), blend(tone, NAVY, gloss * 0.6))
        for column in range(columns):
            x, glaze = left + column * width, blend(tone, WHITE, random.random() * gloss * 0.5)
            sketch.box((x + 0.5, y + 0.5), (x + width - 1, y + height - 1), glaze, 3)
            gleam = blend(glaze, WHITE, 0.28)
            sketch.box((x + 3, y + 3), (x + width * 0.55, y + 4.5), gleam, 1)
            sketch.box((x + 3, y + 3), (x + 4.5, y + height * 0.35), gleam, 1)


def draw_waves(sketch: Sketch, left: float, right: float, top: float) -> None:
    """A frieze, 30 high."""
    sketch.box((left, top), (right, top + 30), NAVY)
    count = round((right - left) / 30)
    for number in range(count):
        x = left + (number + 0.5) * (right - left) / count
        sketch.circle((x, top + 16), 9, WHITE)
        sketch.polygon([(x - 17, top + 24), (x - 7, top + 11), (x + 14, top + 24)], WHITE)
        sketch.circle((x + 5, top + 16.5), 5, NAVY)
    sketch.box((left, top + 22), (right, top + 26), WHITE)
    for y in (top - 2, top + 28):
        draw_brass(sketch, (left, y), (right, y + 4))


def draw_floor(sketch: Sketch, top: float) -> None:
    """A chequered floor whose lines meet far behind the wall."""

    def corner(column: int, depth: float) -> Point:
        return WIDTH / 2 + column * 46 * (1 + depth * 0.55), top + depth * (HEIGHT - top)

    depths = [0, 0.18, 0.4, 0.67, 1.01]
    for row in range(len(depths) - 1):
        far, near = depths[row : row + 2]
        for column in range(-11, 11):
            tone = blend(MARBLE if (row + column) % 2 else "#7fcfe3", TEAL, 0.22 * (1 - near))
            ends = [(column, far), (column + 1, far), (column + 1, near), (column, near)]
            sketch.polygon([corner(*end) for end in ends], tone)


def draw_brass(sketch: Sketch, corner: Point, opposite: Point, radius: float = 0) -> None:
    (left, top), (right, bottom) = corner, opposite
    height = bottom - top
    sketch.box(corner, opposite, BRASS_DARK, radius)
    sketch.box(corner, (right, bottom - height * 0.25), BRASS, radius)
    shine = (left + radius, top + height * 0.15), (right - radius, top + height * 0.35)
    sketch.box(*shine, BRASS_LIGHT)


def draw_slab(sketch: Sketch, corner: Point, opposite: Point, radius: float = 3) -> None:
    sketch.box(corner, opposite, MARBLE_SHADE, radius)
    sketch.box(corner, (opposite[0], opposite[1] - 3), MARBLE, radius)


def draw_column(sketch: Sketch, left: float, right: float, top: float, bottom: float) -> None:
    width = right - left
    for strip in range(12):
        tone = blend(MARBLE, MARBLE_SHADE, (abs(strip - 4) / 7) ** 1.5)
        sketch.box((left + width * strip / 12, top), (right, bottom), tone)
    for flute in (0.2, 0.4, 0.6, 0.8):
        x = left + width * flute
        sketch.line(
            [(x, top + 28), (x, bottom - 36)], blend(MARBLE, MARBLE_SHADE, 0.4 + flute / 2), 2
        )
    for y in (top + 12, bottom - 27):
        draw_brass(sketch, (left, y), (right, y + 7))
    draw_slab(sketch, (left, top), (right, top + 12))
    draw_slab(sketch, (left - 2, bottom - 20), (right + 2, bottom - 9), 5)
    draw_slab(sketch, (left - 6, bottom - 10), (right + 6, bottom + 2))


def draw_window(sketch: Sketch, x: float, top: float, radius: float, bottom: float) -> None:
    """An arch with the sea behind it."""
    spring, horizon = top + radius, bottom - (bottom - top) * 0.3
    for rim, tone in ((12, MARBLE_SHADE), (10, MARBLE), (2, MARBLE_SHADE), (0, SKY)):
        sketch.circle((x, spring), radius + rim, tone)
        sketch.box((x - radius - rim, spring), (x + radius + rim, bottom), tone)
    for y in range(int(spring), int(bottom)):
        sky = blend(SKY, "#f0fcff", min(1, (y - spring) / (horizon - spring)))
        sea = blend("#2596dc", "#63dce6", max(0, (y - horizon) / (bottom - horizon)))
        sketch.box((x - radius, y), (x + radius, y + 1), sky if y < horizon else sea)
    for across, down in ((-0.7, 0.3), (-0.35, 0.6), (0.3, 0.75)):
        start, level = x + across * radius, horizon + down * (bottom - horizon)
        sketch.line([(start, level), (start + 0.3 * radius, level)], "#c8f6fb", 1.5)
    draw_slab(sketch, (x - radius - 16, bottom), (x + radius + 16, bottom + 11))


def draw_wall(sketch: Sketch, left: float, right: float, frieze: float, bottom: float) -> None:
    draw_tiles(sketch, (left, 0), (right, frieze), 29, ("#3cc8dc", TURQUOISE), gloss=0.35)
    draw_tiles(sketch, (left, frieze + 30), (right, bottom), 29, (TEAL, "#0c6688"), gloss=0.3)
    draw_waves(sketch, left, right, frieze)
