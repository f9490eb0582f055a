"""The things that stand about the bathhouse. Each is placed by the middle of its foot."""

from random import Random

from cannon.view.bubbles.art.masonry import draw_brass
from cannon.view.bubbles.art.palette import (
    BRASS,
    BRASS_DARK,
    MARBLE,
    MARBLE_SHADE,
    NAVY,
    TEAL,
    WHITE,
)
from common.model.geometry import Vector
from common.view.engine.sketch import Point, Sketch, blend, rounded

_SHADOW = "#6fb1c8"


def draw_fern(sketch: Sketch, x: float, y: float) -> None:
    sketch.ellipse((x, y - 2), 40, 7, _SHADOW)
    for number, (lean, length) in enumerate(((-38, 13), (36, 13), (-8, 15), (16, 12), (-22, 10))):
        tone, point = blend("#14804a", "#7be07a", number / 4), Vector(x, y - 58)
        for leaf in range(length):
            angle = 90 - lean * (0.3 + leaf / 9)
            stem, point = point, point + Vector.polar(8, angle)
            sketch.line([(stem.x, stem.y), (point.x, point.y)], tone, 2)
            for side in (-60 + 3 * leaf, 60 - 3 * leaf):
                tip = point + Vector.polar(8 + 16 * (1 - leaf / length), angle + side)
                middle, wide = (
                    (point + tip) * 0.5,
                    Vector.polar(3.6 - 2.2 * leaf / length, angle + side + 90),
                )
                blade = (point, middle + wide, tip, middle - wide)
                sketch.polygon([(each.x, each.y) for each in blade], tone)
    for inset, tone in ((0, MARBLE_SHADE), (5, MARBLE)):
        pot = [
            (-24, -62),
            (24 - inset, -62),
            (40 - inset, -38),
            (20 - inset, 0),
            (-20, 0),
            (-40, -38),
        ]
        sketch.polygon(rounded([(x + across, y + down) for across, down in pot]), tone)
    zigzag = [(x - 28 + 7 * step, y - 40 + 9 * (step % 2)) for step in range(9)]
    sketch.line(zigzag, "#2579ff", 2.5)
    draw_brass(sketch, (x - 28, y - 67), (x + 28, y - 58), 4)


def draw_bench(sketch: Sketch, x: float, y: float) -> None:
    """With towels and a flask of soap."""
    sketch.ellipse((x, y - 2), 66, 7, _SHADOW)
    for side in (-44, 44):
        sketch.line([(x + side * 0.9, y - 40), (x + side, y - 5)], "#b9814a", 8)
    sketch.line([(x - 41, y - 19), (x + 41, y - 19)], "#b9814a", 4)
    sketch.box((x - 60, y - 48), (x + 60, y - 36), "#b9814a", 4)
    sketch.box((x - 60, y - 48), (x + 60, y - 40), "#e7b97f", 4)
    for number, tone in enumerate(("#ff8f9c", WHITE, "#ffe07a")):
        left, top = x - 54 + number * 2, y - 63 - 15 * number
        sketch.box((left, top), (x + 12 - number, top + 15), blend(tone, NAVY, 0.2), 7)
        sketch.box((left, top), (x + 12 - number, top + 12.5), tone, 6)
        sketch.line([(left + 14, top + 7), (x + 10 - number, top + 7)], blend(tone, NAVY, 0.2), 1.2)
    sketch.box((x + 31, y - 92), (x + 41, y - 70), "#d9b8fa", 2)
    sketch.box((x + 21, y - 80), (x + 51, y - 48), "#b267f0", 10)
    sketch.line([(x + 27, y - 71), (x + 27, y - 59)], "#f1e2ff", 3)
    draw_brass(sketch, (x + 28, y - 99), (x + 44, y - 90), 3)


def draw_cloud(sketch: Sketch, x: float, y: float, size: float) -> None:
    for across, up, radius in ((-0.5, 0.4, 0.36), (0, 0.6, 0.53), (0.52, 0.36, 0.33)):
        sketch.circle((x + across * size, y - up * size), radius * size, WHITE)
    sketch.box((x - size, y - 0.36 * size), (x + size, y), WHITE, size)


def draw_boat(sketch: Sketch, x: float, y: float, size: float) -> None:
    for shape, tone in (
        ([(0, -2.2), (0, -0.45), (-1, -0.45)], "#ff7a6b"),
        ([(0.15, -1.8), (0.85, -0.45), (0.15, -0.45)], "#ffe07a"),
        ([(-1.05, -0.35), (1, -0.35), (0.7, 0), (-0.75, 0)], WHITE),
    ):
        sketch.polygon([(x + across * size, y + down * size) for across, down in shape], tone)


def _draw_foam(sketch: Sketch, centre: Point, width: float, height: float) -> None:
    """A heap, highest in the middle."""
    random = Random(3)
    count = int(width / 24)
    for layer in (1, 0.55, 0):
        for number in random.sample(range(count), count):
            across = 2 * (number + random.random()) / count - 1
            x = centre[0] + across * width / 2
            y = centre[1] - height * layer * (1 - across**2) * random.uniform(0.75, 1)
            size = random.uniform(15, 27) * (1 - 0.3 * abs(across))
            sketch.circle((x, y), size, "#b5e2f2")
            sketch.circle((x - size * 0.1, y - size * 0.14), size * 0.86, WHITE)


def draw_bath(sketch: Sketch, x: float, y: float) -> None:
    def placed(points: list[Point]) -> list[Point]:
        return [(x + across, y + down) for across, down in points]

    sketch.ellipse((x, y - 4), 190, 14, _SHADOW)
    tap = rounded(placed([(172, -140), (172, -226), (170, -250), (122, -250), (120, -216)]), False)
    sketch.line(tap, BRASS_DARK, 14)
    sketch.line([(across - 1, down - 1) for across, down in tap], BRASS, 9)
    sketch.line(placed([(120, -204), (120, -160)]), "#d9f7ff", 8)
    draw_brass(sketch, (x + 109, y - 218), (x + 131, y - 206), 3)
    for side in (-1, 1):
        foot = [(96, -50), (140, -50), (130, -24), (152, 0), (120, 2), (112, -22)]
        sketch.polygon(rounded(placed([(side * across, down) for across, down in foot])), BRASS)
    for ring in range(12):
        inset, tone = ring * 2.2, blend(blend(MARBLE_SHADE, TEAL, 0.15), MARBLE, ring / 11)
        right = [(196 - inset, -146), (196 - inset, -146), (170 - inset * 1.4, -22 - inset)]
        left = [(-170 + inset / 3, -22 - inset), (-196 + inset / 3, -146), (-196 + inset / 3, -146)]
        sketch.polygon(rounded(placed([*right, (0, -22 - inset), *left])), tone)
    _draw_foam(sketch, (x - 12, y - 156), 340, 52)
    sketch.box((x - 208, y - 154), (x + 208, y - 132), MARBLE_SHADE, 11)
    sketch.box((x - 208, y - 154), (x + 208, y - 137), WHITE, 9)
    sketch.box((x - 140, y - 156), (x - 72, y - 66), "#ff8f9c", 7)
    for down in (-92, -82):
        sketch.box((x - 140, y + down), (x - 72, y + down + 4), WHITE)
