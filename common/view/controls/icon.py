"""A window's icon, drawn in letters. It needs neither Pillow nor a picture file."""

import re
import tkinter as tk

# What each letter paints. A dot paints nothing.
_COLOURS = {
    "#": "#23272f",
    "w": "#ffffff",
    "s": "#9fd4f5",
    "b": "#2f6fb2",
    "g": "#3fae49",
    "y": "#ffd23f",
    "o": "#ff8a2a",
    "r": "#d8392f",
}


def set_icon(root: tk.Misc, drawing: str) -> None:
    """For every window that opens from now on. `drawing` is 16 rows of 16 letters."""
    image = tk.PhotoImage(master=root, width=16, height=16)
    for y, row in enumerate(drawing.split()):
        for run in re.finditer("[^.]+", row):  # One call for each pixel would be slow.
            image.put(([_COLOURS[letter] for letter in run[0]],), (run.start(), y))
    # Each desktop picks the size that it needs, and would blur one that it had to enlarge.
    root.winfo_toplevel().iconphoto(True, *(image.zoom(times) for times in (4, 3, 2, 1)))
