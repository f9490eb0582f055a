"""A whole picture in a small frame, with a caption."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from common.view.window import Window
from nonogram.model.formats.shades import Shades, Size, size_of
from nonogram.model.puzzle import Picture
from nonogram.view.app import colours
from nonogram.view.app.cell_image import fill_image
from nonogram.view.app.field import colours_of

_SIDE = 400
_AROUND = 300  # The height of the rest of a dialog.
_GREYS = [f"#{shade:02x}{shade:02x}{shade:02x}" for shade in range(256)]


class Preview(ttk.Frame):
    def __init__(self, parent: tk.Misc, window: Window, side: int = _SIDE) -> None:
        super().__init__(parent)
        width, height = window.room()
        self._side = min(window.px(side), height - window.px(_AROUND), width // 2 - window.px(40))
        self._image = tk.PhotoImage(master=self)
        self._caption = ttk.Label(self, font=window.font(13), foreground=colours.FADED_INK)
        self._caption.pack(anchor="w", pady=(0, window.px(4)))
        outer = self._side + 2 * window.px(4)
        canvas = tk.Canvas(self, width=outer, height=outer, highlightthickness=0)
        canvas.configure(background=colours.FAINT_LINE)
        canvas.create_image(outer // 2, outer // 2, image=self._image)
        canvas.pack()

    def show_picture(self, caption: str, picture: Picture) -> None:
        self.show(caption, colours_of(picture), size_of(picture))

    def show_shades(self, caption: str, shades: Shades, proportions: Size) -> None:
        self.show(caption, [[_GREYS[shade] for shade in row] for row in shades], proportions)

    def show(self, caption: str, rows: Sequence[Sequence[str]], proportions: Size) -> None:
        """`rows` holds colours. They are stretched to fill the frame one way or the other."""
        self._caption.configure(text=caption)
        width, height = (max(1, self._side * side // max(proportions)) for side in proportions)
        fill_image(self._image, rows, (width, height))


def side_by_side(parent: tk.Misc, window: Window) -> tuple[Preview, Preview]:
    row = ttk.Frame(parent)
    row.pack(pady=(0, window.px(10)))
    left, right = Preview(row, window), Preview(row, window)
    left.pack(side="left", padx=(0, window.px(14)))
    right.pack(side="left")
    return left, right
