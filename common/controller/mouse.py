"""The mouse events that differ between Linux, Windows and macOS."""

import sys
import tkinter as tk
from collections.abc import Callable


def bind_right_click(widget: tk.Misc, handler: Callable[[tk.Event], object]) -> None:
    widget.bind("<Button-3>", handler)
    if sys.platform == "darwin":  # Tk 8.6 calls the right button 2 there, and Tk 9 calls it 3.
        widget.bind("<Button-2>", handler)
        widget.bind("<Control-Button-1>", handler)


def bind_wheel(widget: tk.Misc, handler: Callable[[int], object], modifier: str = "") -> None:
    """Call `handler` with 1 for a turn towards the user (down) and -1 for a turn away."""
    prefix = f"{modifier}-" if modifier else ""
    # Only the sign counts: a notch is 120 on Windows, but 1 or so on macOS.
    widget.bind(f"<{prefix}MouseWheel>", lambda event: handler(-1 if event.delta > 0 else 1))
    if sys.platform == "linux":  # Tk 8.6 on X11 reports the wheel as two buttons.
        widget.bind(f"<{prefix}Button-4>", lambda _: handler(-1))
        widget.bind(f"<{prefix}Button-5>", lambda _: handler(1))
