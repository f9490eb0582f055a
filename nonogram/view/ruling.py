"""The lines between cells, which run on through the clues."""

import tkinter as tk

from nonogram.view import colours
from nonogram.view.geometry import Axis


def draw_ruling(canvas: tk.Canvas, axis: Axis, length: int, width: int, upright: bool) -> None:
    """Every fifth line is heavier, which helps with counting."""
    for index in range(axis.first, axis.first + axis.shown + 1):
        at = axis.edge(index)
        ends = (at, 1, at, length - 1) if upright else (1, at, length - 1, at)
        if index % 5 == 0 or index == axis.total:
            canvas.create_line(ends, fill=colours.HEAVY_LINE, width=width + 1, tags="heavy")
        else:
            canvas.create_line(ends, fill=colours.THIN_LINE, width=width)
    canvas.tag_raise("heavy")
