"""The town as ten plots, one for each hit.

A plot is an opaque picture with its own piece of wall: Tk paints that far faster than a
building with soft edges.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from PIL import Image

from cannon.view.dragon.art.brush import ERASER, INK, inked, limb, moved, shine, tinted
from cannon.view.dragon.art.houses import belfry, cathedral, chapel, hut, mansion
from cannon.view.dragon.art.scenery import TOWN_TOP, WALL, WALL_JOINT
from common.model.arcade import HEIGHT
from common.model.geometry import Vector
from common.view.engine.sketch import Sketch, blend

_HEIGHT = HEIGHT - TOWN_TOP
_GROUND = _HEIGHT - 7  # From the top of a plot.
_RUIN_HEIGHT = 46


class Plot(NamedTuple):
    x: float
    width: float
    building: Callable[[Sketch, str], None]
    roof: str

    @property
    def centre(self) -> Vector:
        return Vector(self.x, TOWN_TOP + _HEIGHT / 2)


CATHEDRAL = Plot(436, 168, cathedral, "#2f6fd0")
HOUSES = (
    Plot(44, 88, hut, "#2c8f6b"),
    Plot(132, 88, belfry, "#b8353c"),
    Plot(220, 88, mansion, "#2c8f6b"),
    Plot(308, 88, hut, "#b8353c"),
    Plot(564, 88, mansion, "#b8353c"),
    Plot(652, 88, hut, "#2f6fd0"),
    Plot(740, 88, chapel, "#2c8f6b"),
    Plot(828, 88, mansion, "#2f6fd0"),
    Plot(916, 88, hut, "#b8353c"),
)
PLOTS = (*HOUSES, CATHEDRAL)


def plot_picture(scale: float, plot: Plot, burnt: bool) -> Image.Image:
    picture = _wall(scale, plot)
    middle = plot.width / 2
    if burnt:
        shine(picture, scale, (middle, _GROUND - 56), middle * 1.25, "#ff6a1f", 0.9)
    picture.alpha_composite(_ruin(scale, plot) if burnt else _building(scale, plot).finish())
    picture.alpha_composite(_street(scale, plot, burnt))
    return picture


def _sheet(scale: float, plot: Plot) -> Sketch:
    return Sketch(plot.width, _HEIGHT, scale, origin=(plot.width / 2, _GROUND))


def _wall(scale: float, plot: Plot) -> Image.Image:
    sketch, random, half = _sheet(scale, plot), Random(plot.x), int(plot.width / 2)
    sketch.gradient([(-_GROUND, WALL_JOINT), (-30, "#232a55"), (_HEIGHT, "#232a55")])
    for row, y in enumerate(range(-_GROUND + 2, -20, 11)):
        for x in range(-half - row % 2 * 11, half, 22):
            colour = blend(WALL, "#272e5a", row / 11 + random.uniform(0, 0.1))
            sketch.box((x + 1, y), (x + 21, y + 9), colour, 1.5)
    for side in (-1, 1):  # Half of a fir on each side hides the seam between two plots.
        for tier in range(5):
            bough = [(0, -22), (9 + tier * 2, 0), (-9 - tier * 2, 0)]
            inked(sketch, moved(bough, (side * half, -62 + tier * 13)), "#17494f", 0.8)
    return sketch.finish()


def _building(scale: float, plot: Plot) -> Sketch:
    sketch = _sheet(scale, plot)
    plot.building(sketch, plot.roof)
    return sketch


def _ruin(scale: float, plot: Plot) -> Image.Image:
    """The building with its top torn off, blackened, and with bare rafters."""
    sketch, random, half = _building(scale, plot), Random(plot.x), int(plot.width / 2)
    tear = [(x, -_RUIN_HEIGHT - random.uniform(-12, 14)) for x in range(-half, half + 8, 8)]
    sketch.polygon([*tear, (half, -_HEIGHT), (-half, -_HEIGHT)], ERASER)
    for x in range(-half + 22, half - 16, 21):
        limb(
            sketch, [(x, -34), (x * 0.6 + random.uniform(-9, 9), random.uniform(-88, -66))], INK, 2
        )
    ruin = tinted(sketch.finish(), "#1f0d10", 0.74)
    for _ in range(half // 7):
        ember = half + random.uniform(-0.55, 0.55) * half, _GROUND - random.uniform(10, 36)
        shine(ruin, scale, ember, 9, "#ff7a26", 0.9)
    return ruin


def _street(scale: float, plot: Plot, burnt: bool) -> Image.Image:
    sketch, half = _sheet(scale, plot), int(plot.width / 2)
    sketch.box((-half - 1, 0), (half + 1, _HEIGHT), "#141a38")
    stake = [(-2, 2), (-2, -12), (0, -16), (2, -12), (2, 2)]
    for x in (-half, -half + 5, -half + 10, half - 10, half - 5, half):
        inked(sketch, moved(stake, (x, 0)), "#3a2420" if burnt else "#7a4d2a", 0.8)
    return sketch.finish()
