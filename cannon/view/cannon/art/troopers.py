"""Paratroopers in the air and on the ground. A picture's middle is the middle of the man."""

import math
from collections.abc import Sequence

from PIL import Image

from cannon.view.cannon.art.palette import (
    CREAM,
    DARK_STEEL,
    DARK_TEAL,
    GOLD,
    INK,
    LIGHT_TEAL,
    RED,
    TEAL,
    outlined,
)
from common.view.engine.sketch import Point, Sketch, blend

OPENING_FRAMES = 5
SWAY = (0, 2, 4, 5, 4, 2, 0, -2, -4, -5, -4, -2)  # Degrees, frame by frame.
STRIDE_FRAMES = 6
FLAG_FRAMES = 4

_SKIN = "#ffcf9e"
_GORES = 5  # The stripes of a canopy.
_ARMS_UP = ((-7, -12), (7, -12))


def falling(scale: float, frame: int) -> Image.Image:
    """Before the parachute opens, he kicks."""
    sketch = Sketch(30, 38, scale)
    kick = 2 * frame
    _man(sketch, [(-10, -9 + kick), (10, -7 - kick)], [(-7, 13 - kick), (7, 11 + kick)])
    return outlined(sketch.finish(), scale)


def hanging(scale: float, opening: int, sway: int) -> Image.Image:
    """`opening` goes from 1, a streamer, to OPENING_FRAMES, a full canopy."""
    share = opening / OPENING_FRAMES
    radius, hem = 25 * share, -18 - 10 * share
    lines, solid = Sketch(56, 102, scale), Sketch(56, 102, scale)
    for edge in (-1, -0.4, 0.4, 1):
        lines.line([(edge * radius, hem), (math.copysign(6, edge), -11)], INK, 0.8)
    _canopy(solid, hem, radius, 20)
    _man(solid, _ARMS_UP, [(-3, 14), (3, 14)])
    return Image.alpha_composite(lines.finish(sway), outlined(solid.finish(sway), scale))


def empty_canopy(scale: float, frame: int) -> Image.Image:
    """It folds up over OPENING_FRAMES frames."""
    share = 1 - frame / OPENING_FRAMES
    sketch = Sketch(56, 46, scale)
    _canopy(sketch, 8, 12 + 13 * share, 20 * share)
    return outlined(sketch.finish(frame * 5), scale)


def standing(scale: float, facing: int) -> Image.Image:
    sketch = Sketch(34, 38, scale)
    _man(sketch, [(1, 3), (7, 0)], [(-3, 14), (3, 14)])
    sketch.line([(-3, 3), (12, -3)], DARK_STEEL, 2.2)
    return outlined(sketch.finish(mirrored=facing < 0), scale)


def walking(scale: float, facing: int, frame: int) -> Image.Image:
    """With a bundle of dynamite."""
    sketch = Sketch(34, 38, scale)
    turn = 2 * math.pi * frame / STRIDE_FRAMES
    stride, lift = 7 * math.cos(turn), 3 * math.sin(turn)
    feet = [(-stride, 14 - max(0, lift)), (stride, 14 - max(0, -lift))]
    _man(sketch, [(-3 + stride / 2, 4), (8, 1)], feet)
    sketch.box((8, -5), (13, 4), RED, 1)
    sketch.box((8, -1.4), (13, 0.4), CREAM)
    return outlined(sketch.finish(mirrored=facing < 0), scale)


def cheering(scale: float, facing: int) -> Image.Image:
    sketch = Sketch(34, 38, scale)
    _man(sketch, [(-10, -13), (10, -13)], [(-5, 14), (5, 14)])
    return outlined(sketch.finish(mirrored=facing < 0), scale)


def flag_bearer(scale: float, facing: int, frame: int) -> Image.Image:
    sketch = Sketch(92, 112, scale)
    sketch.line([(10, 15), (10, -51)], CREAM, 1.8)
    phase = 2 * math.pi * frame / FLAG_FRAMES
    wave = [(11 + x, math.sin(x / 5 - phase) * x / 12) for x in range(0, 33, 2)]
    for top, bottom, colour in ((-50, -29, TEAL), (-42, -37, GOLD)):
        edges = [(x, y + top) for x, y in wave] + [(x, y + bottom) for x, y in reversed(wave)]
        sketch.polygon(edges, colour)
    _man(sketch, [(-10, -13 + 2 * (frame // 2)), (10, -4)], [(-4, 14), (4, 14)])
    return outlined(sketch.finish(mirrored=facing < 0), scale)


def tally(scale: float, landed: int, places: int) -> Image.Image:
    """A row of helmets, lit for those who have landed."""
    sketch = Sketch(30 * places, 28, scale)
    lit = RED if landed >= places - 1 else GOLD
    for place in range(places):
        x, colour = 30 * (place - (places - 1) / 2), lit if place < landed else "#5d3a56"
        sketch.ellipse((x, 3), 7, 8, blend(colour, INK, 0.35))
        sketch.polygon(_arch(x, 1, 10, 12), colour)
        sketch.line([(x - 11, 1), (x + 11, 1)], colour, 2.5)
    return sketch.finish()


def _man(sketch: Sketch, hands: Sequence[Point], feet: Sequence[Point]) -> None:
    for hip, (x, y) in zip((-2, 2), feet, strict=True):
        sketch.line([(hip, 4), ((hip + x) / 2 + 1, 9), (x, y)], DARK_TEAL, 3.8)
        sketch.line([(x - 0.5, y + 0.4), (x + 1.6, y + 0.4)], INK, 3)
    sketch.box((-5, -6), (5, 6), TEAL, 3)
    sketch.box((-5, 2.6), (5, 4.4), GOLD)
    for shoulder, hand in zip((-4, 4), hands, strict=True):
        sketch.line([(shoulder, -3.5), hand], LIGHT_TEAL, 2.8)
        sketch.circle(hand, 1.7, _SKIN)
    sketch.circle((0.4, -9.4), 4.3, _SKIN)
    sketch.polygon(_arch(0, -10.4, 5.6, 6), DARK_TEAL)
    sketch.line([(-2.6, -13.6), (0, -14.8)], LIGHT_TEAL, 1.1)
    sketch.circle((2.4, -8.8), 0.8, INK)


def _canopy(sketch: Sketch, hem: float, radius: float, height: float) -> None:
    sketch.polygon(_arch(0, hem, radius, height), CREAM)
    sketch.polygon(_arch(0, hem, radius * 3 / _GORES, height), TEAL)
    sketch.polygon(_arch(0, hem, radius / _GORES, height), CREAM)
    for gore in range(_GORES):  # Bites out of the hem: a sketch's colours replace what is there.
        x = radius * (2 * gore + 1 - _GORES) / _GORES
        sketch.ellipse((x, hem + 0.5), radius / _GORES, height / 7, "#00000000")


def _arch(x: float, base: float, radius: float, height: float) -> list[Point]:
    angles = [math.pi * step / 24 for step in range(25)]
    return [(x + radius * math.cos(each), base - height * math.sin(each)) for each in angles]
