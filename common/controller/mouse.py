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
    """Call `handler` with 1 for a turn towards the user (down) and -1 for a turn away.

    A touchpad sends many small movements, and they add up to turns.
    """
    prefix = f"{modifier}-" if modifier else ""
    # Windows counts 120 for a notch of the wheel. A touchpad on macOS counts pixels.
    notch = 120 if sys.platform == "win32" else 48
    moved = 0

    def add_up(event: tk.Event) -> None:
        nonlocal moved
        moved -= (event.delta + 0x8000) % 0x10000 - 0x8000  # Up or down: the low 16 bits, signed.
        while abs(moved) >= notch:
            turn = 1 if moved > 0 else -1
            moved -= turn * notch
            handler(turn)

    if tk.TkVersion >= 9:
        widget.bind(f"<{prefix}TouchpadScroll>", add_up)
    if sys.platform == "win32":  # Tk 8.6 reports a touchpad there as parts of a notch.
        widget.bind(f"<{prefix}MouseWheel>", add_up)
    else:  # Only the sign counts: a notch may be 1, 120 or anything between.
        widget.bind(f"<{prefix}MouseWheel>", lambda event: handler(-1 if event.delta > 0 else 1))
    if sys.platform == "linux":  # Tk 8.6 on X11 reports the wheel as two buttons.
        widget.bind(f"<{prefix}Button-4>", lambda _: handler(-1))
        widget.bind(f"<{prefix}Button-5>", lambda _: handler(1))
