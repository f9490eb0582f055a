"""Cells as the pixels of an image, for when they are too small to be drawn one by one."""

import tkinter as tk
from collections.abc import Sequence
from functools import cache

from nonogram.model.puzzle import Position


class CellImage(tk.PhotoImage):
    """It remembers its cells' colours, so that a move repaints only the cells that it changed."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(master=parent)
        self._rows: list[list[str]] = []
        self._size = 0, 0

    def show(self, rows: list[list[str]], size: tuple[int, int]) -> None:
        if (rows, size) != (self._rows, self._size):
            self._rows, self._size = rows, size
            fill_image(self, rows, size)

    def paint(self, position: Position, colour: str) -> None:
        if not self._rows:  # Nothing is shown yet.
            return
        self._rows[position.row][position.column] = colour
        left, right = _pixels(position.column, len(self._rows[0]), self._size[0])
        top, bottom = _pixels(position.row, len(self._rows), self._size[1])
        if left < right and top < bottom:  # With more cells than pixels, some get none.
            self.tk.call(self, "put", colour, "-to", left, top, right, bottom)


def fill_image(image: tk.PhotoImage, rows: Sequence[Sequence[str]], size: tuple[int, int]) -> None:
    """Stretch or shrink the rows of colours to `size`."""

    @cache
    def as_bytes(colour: str) -> bytes:
        parts = image.tk.splitlist(image.tk.call("winfo", "rgb", ".", colour))
        return bytes(int(part) // 256 for part in parts)

    width, height = size
    picked = [x * len(rows[0]) // width for x in range(width)]

    @cache  # Rows repeat when they are stretched, and on a new board all are alike.
    def line_of(row: tuple[str, ...]) -> bytes:
        return b"".join([as_bytes(row[x]) for x in picked])

    pixels = b"".join(line_of(tuple(rows[y * len(rows) // height])) for y in range(height))
    image.configure(width=width, height=height)
    # Tk reads bytes in the PPM format many times quicker than a list of colours.
    image.put(b"P6 %d %d 255 " % size + pixels)


def _pixels(index: int, cells: int, pixels: int) -> tuple[int, int]:
    """Where a cell starts and ends in `fill_image`."""
    return -(-index * pixels // cells), -(-(index + 1) * pixels // cells)
