"""Digits drawn as strokes, for numbers that move: Tk moves a picture faster than a text."""

from collections.abc import Sequence

from common.view.engine.sketch import Point, Sketch, rounded

# Strokes in a box 4 wide and 8 high. A point given twice stays a sharp corner.
_GLYPHS: dict[str, Sequence[Point]] = {
    "0": [(2, 0), (4, 0), (4, 8), (0, 8), (0, 0), (2, 0)],
    "1": [(0.6, 1.6), (2.6, 0), (2.6, 0), (2.6, 8)],
    "2": [(0, 1.6), (0.6, 0), (4, 0), (4, 3.6), (0, 8), (0, 8), (4, 8)],
    "3": [(0.2, 0.8), (1, 0), (3.8, 0), (3.8, 3.6), (1.4, 3.8), (1.4, 3.8), (4, 4), (4, 8), (1, 8),
          (0, 7)],
    "4": [(3.2, 8), (3.2, 0), (3.2, 0), (-0.3, 5.8), (-0.3, 5.8), (4.3, 5.8)],
    "5": [(3.7, 0), (0.5, 0), (0.5, 0), (0.3, 3.5), (0.3, 3.5), (4, 2.8), (4, 8), (1, 8), (0, 7.2)],
    "6": [(3.4, 0), (0, 0.4), (0, 8), (4, 8), (4, 3.2), (1, 3.2), (0.2, 4.8)],
    "7": [(0, 0), (4, 0), (4, 0), (1.4, 8)],
    "8": [(2, 3.7), (0.2, 3), (0.2, 0), (3.8, 0), (3.8, 3), (0, 4.4), (0, 8), (4, 8), (4, 4.4),
          (2, 3.7)],
    "9": [(0.6, 8), (4, 7.6), (4, 0), (0, 0), (0, 4.8), (3, 4.8), (3.8, 3.2)],
    "+": [(0, 4), (4, 4), (4, 4), (2, 4), (2, 4), (2, 2), (2, 2), (2, 6)],
    "-": [(0.5, 4), (4, 4)],
}  # fmt: skip
_ADVANCE = 6.4


def write(
    sketch: Sketch, digits: str, centre: Point, height: float, colour: str, weight: float = 1.7
) -> None:
    """Unlike canvas text, these lie among the sprites, and look the same on every system."""
    unit = height / 8
    for place, digit in enumerate(digits):
        left = (place - (len(digits) - 1) / 2) * _ADVANCE - 2
        stroke = [
            (centre[0] + (left + x) * unit, centre[1] + (y - 4) * unit) for x, y in _GLYPHS[digit]
        ]
        sketch.line(rounded(stroke, closed=False), colour, weight * unit)
