"""Ducks, painted to fit the model's silhouettes. Headgear also tells the breeds apart."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PIL import Image

from common.view.engine.digits import write
from common.view.engine.sketch import Point, Sketch, blend, rounded
from duckdefense.model.duck import LEFT, PINK, PURPLE, RED, YELLOW, Breed
from duckdefense.model.silhouettes import SHOULDER
from duckdefense.view.art.pen import INK, WHITE, outlined, oval, trimmed

_ORANGE = "#ff9a2e"

# fmt: off
_BODY = rounded([
    (-45, -9), (-45, -9), (-33, -5), (-22, -5), (-6, -9), (8, -7), (15, -6), (13, -16), (17, -26),
    (30, -28), (39, -20), (37, -8), (29, -3), (28, 6), (22, 18), (2, 23), (-20, 20), (-34, 11),
    (-42, 3), (-42, 3), (-39, 1), (-39, 1), (-44, -3),
])
_BELLY = rounded([(26, 6), (21, 17), (2, 22), (-20, 19), (-33, 10), (-16, 13), (4, 12), (16, 3)])
_BILL = rounded([(34, -16), (41, -14), (50, -15), (52, -10), (45, -7), (33, -6), (32, -11)])
_FOOT = rounded([(-18, 16), (-28, 17), (-37, 15), (-37, 15), (-35, 20), (-37, 24), (-37, 24),
                 (-28, 22), (-19, 20)])
# The raised wing, from the shoulder: its leading edge, and then the tips of four feathers.
_WING = rounded([
    (3, 2), (8, -12), (2, -29), (-11, -40), (-30, -44), (-28, -37), (-22, -34), (-22, -34),
    (-30, -32), (-28, -25), (-21, -23), (-21, -23), (-27, -20), (-25, -13), (-18, -12), (-18, -12),
    (-24, -8), (-19, 1), (-8, 4),
])
_COVERTS = rounded([(2, 2), (7, -12), (1, -28), (-10, -38), (-16, -38), (-9, -26), (-11, -12),
                    (-14, 2)])
# fmt: on


def _blush(sketch: Sketch) -> None:
    sketch.ellipse((24, -9.5), 3.8, 2.6, "#ffab4f")


def _mask(sketch: Sketch) -> None:
    sketch.polygon(rounded([(13, -20), (26, -22), (38, -24), (37, -14), (27, -10), (13, -15)]), INK)


def _goggles(sketch: Sketch) -> None:
    cap = [(13, -7), (13, -18), (17, -27), (30, -29), (38, -21), (24, -20), (21, -7)]
    outlined(sketch, rounded(cap), "#8a5632", 1)
    sketch.line([(14, -17), (25, -17)], "#e8c48f", 2.6)
    oval(sketch, (30, -17), 6.2, 6.2, "#ffd98a")


def _helmet(sketch: Sketch) -> None:
    dome = [(13, -16), (13, -16), (14, -25), (25, -30), (36, -26), (38, -22), (38, -22)]
    outlined(sketch, rounded(dome), "#8f9db3", 1)
    sketch.line(rounded([(17, -22), (20, -25), (25, -26)], closed=False), "#e3ebf7", 1.5)
    sketch.line([(13.5, -16), (38, -22.5)], INK, 2.4)
    sketch.line([(20, -17), (24, -5)], INK, 1.3)


class _Plumage(NamedTuple):
    colour: str
    shade: str
    headgear: Callable[[Sketch], None]


_PLUMAGES = {
    YELLOW: _Plumage("#ffd93b", "#f2a51e", _blush),
    RED: _Plumage("#ec4a3c", "#a92a35", _mask),
    PURPLE: _Plumage("#9160dd", "#5c39a8", _goggles),
    PINK: _Plumage("#ff92c4", "#e0559a", _helmet),
}


def flying(scale: float, breed: Breed, direction: int, wing_lift: float) -> Image.Image:
    sketch = _duck(scale, breed, wing_lift)
    sketch.ellipse((30, -16.5), 3.9, 4.4, WHITE)
    sketch.ellipse((31.2, -16.3), 2.2, 2.8, INK)
    sketch.circle((31.8, -17.5), 0.8, WHITE)
    return trimmed(sketch.finish(mirrored=direction == LEFT), scale)


def tumbling(scale: float, breed: Breed, direction: int, degrees: int) -> Image.Image:
    """Head over heels, in the direction of its flight."""
    image = _dazed(scale, breed).rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
    if direction == LEFT:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return trimmed(image, scale)


def badge(scale: float, clicks_left: int) -> Image.Image:
    sketch = Sketch(26, 22, scale)
    oval(sketch, (0, 0), 11 if clicks_left > 9 else 9, 9, WHITE)
    write(sketch, str(clicks_left), (0, 0), 9.5, INK)
    return trimmed(sketch.finish(), scale)


def feather(scale: float, breed: Breed, degrees: int) -> Image.Image:
    colour, shade, _ = _PLUMAGES[breed]
    sketch = Sketch(20, 10, scale)
    outlined(sketch, rounded([(-6, 0), (-2, -4), (8, -2), (8, -2), (3, 4)]), colour, 0.7)
    sketch.line([(-8, 1.5), (4, -1)], shade, 1)
    return trimmed(sketch.finish(degrees), scale)


@cache
def _dazed(scale: float, breed: Breed) -> Image.Image:
    sketch = _duck(scale, breed, wing_lift=0.7)
    sketch.circle((30, -16), 4.8, WHITE)
    sketch.line([(27.5, -18.5), (32.5, -13.5)], INK, 1.6)
    sketch.line([(27.5, -13.5), (32.5, -18.5)], INK, 1.6)
    return sketch.finish()


def _duck(scale: float, breed: Breed, wing_lift: float) -> Sketch:
    """All but its eye."""
    colour, shade, headgear = _PLUMAGES[breed]
    sketch = Sketch(110, 90, scale * breed.size)
    outlined(sketch, _FOOT, _ORANGE, 1.2)
    outlined(sketch, _BODY, colour)
    sketch.polygon(_BELLY, blend(colour, WHITE, 0.5))
    sketch.line([(-39, 1), (-31, 4)], shade, 1.2)
    sketch.line(rounded([(16, -5), (21, -1), (27.5, -1)], closed=False), WHITE, 2.4)
    outlined(sketch, _BILL, _ORANGE, 1.2)
    sketch.line(rounded([(35, -11), (40, -9.5), (49, -11)], closed=False), "#b8500f", 1)
    headgear(sketch)

    def lifted(points: list[Point]) -> list[Point]:
        return [(x, SHOULDER + y * wing_lift) for x, y in points]

    outlined(sketch, lifted(_WING), shade, 1.3)
    sketch.polygon(lifted(_COVERTS), blend(colour, WHITE, 0.2))
    return sketch
