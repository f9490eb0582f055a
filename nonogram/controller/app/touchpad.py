"""Scrolling with two fingers. Tk 8.6 reports that as a wheel, but Tk 9 has an event of its own."""

import tkinter as tk
from collections.abc import Callable

_STEP = 24  # Pixels.


def bind_touchpad(
    widget: tk.Misc,
    handler: Callable[[int, int], object],
    step: Callable[[], tuple[int, int]] = lambda: (_STEP, _STEP),
    modifier: str = "",
) -> None:
    """Call `handler(down, right)` with whole steps. `step()` gives their height and width.

    A touchpad sends many events of a few pixels each, so what is left over waits for the next.
    """
    left_down = left_right = 0

    def scroll(event: tk.Event) -> None:
        nonlocal left_down, left_right
        # Two distances are packed into one number. Both are positive towards the top left.
        left_down -= _signed_half(event.delta)
        left_right -= _signed_half(event.delta >> 16)
        height, width = step()
        down, right = int(left_down / height), int(left_right / width)
        left_down, left_right = left_down - down * height, left_right - right * width
        if down or right:
            handler(down, right)

    if tk.TkVersion >= 9:
        widget.bind(f"<{modifier}-TouchpadScroll>" if modifier else "<TouchpadScroll>", scroll)


def _signed_half(number: int) -> int:
    """The low 16 bits, as a number from -32768 to 32767."""
    return (number + 0x8000) % 0x10000 - 0x8000
