"""Keep from a window the clicks and keys that were meant for the one before it.

Those are the second half of a double click, a key that is still held, and the shots of a player
who has not noticed yet that the game is over. Any other press works at once.
"""

import math
import sys
import time
import tkinter as tk
from functools import cache
from typing import NamedTuple

# A canvas item with this tag is a button, such as Next, that the next window has in the same place.
STEP_BUTTON = "step-button"

_TAG = "StrayInput"
_FIRE_KEYS = ("space", "Return", "KP_Enter")
_SAME_PLACE = 12  # Pixels. A hand slips a little between the two halves of a double click.
# In seconds: the time to notice a new window, the slowest double click, and the longest wait
# before a held key starts to repeat.
_REACTION, _DOUBLE_CLICK, _REPEAT_DELAY = 0.3, 0.5, 1.1


class _Press(NamedTuple):
    """The latest press of one key or mouse button."""

    window: tk.Misc | None  # The window that it was meant for; None once another has opened.
    seconds: float
    place: tuple[int, int]
    number: int  # How many presses that window has had.
    stray: bool
    released_at: float | None = None


class StrayInputFilter:
    def __init__(self, root: tk.Misc) -> None:
        self._root = root
        self._on_x11 = root.tk.call("tk", "windowingsystem") == "x11"
        self._presses: dict[tuple[str, int], _Press] = {}
        self._opened_at = -math.inf
        self._pointer_at_opening = (0, 0)
        self._last_click_stepped = False
        root.bind_class(_TAG, "<KeyPress>", self._press_key)
        root.bind_class(_TAG, "<KeyRelease>", self._release_key)
        root.bind_class(_TAG, "<FocusIn>", lambda _: self._find_lost_releases())
        for button in (1, 2, 3):
            root.bind_class(_TAG, f"<ButtonPress-{button}>", self._press_button)
            root.bind_class(_TAG, f"<ButtonRelease-{button}>", self._release_button)

    def protect(self, widget: tk.Misc | str) -> None:
        """Tk runs a widget's bindings tag by tag, and stops at one that returns "break"."""
        # A widget that Tk made by itself comes as a bare name.
        if isinstance(widget, tk.Misc) and _TAG not in widget.bindtags():
            widget.bindtags((_TAG, *widget.bindtags()))

    def note_new_window(self) -> None:
        self._opened_at = time.monotonic()
        self._pointer_at_opening = self._root.winfo_pointerxy()
        self._presses = {key: press._replace(window=None) for key, press in self._presses.items()}

    def _press_key(self, event: tk.Event) -> str | None:
        key, stray = ("key", event.keycode), False
        if last := self._press_in_another_window(key, event):
            gap = event.time / 1000 - last.seconds
            if self._on_x11:  # It repeats a held key as a release and a press at one instant.
                held = last.released_at == event.time / 1000
            else:
                held = last.released_at is None and gap < _REPEAT_DELAY
            firing = event.keysym in _FIRE_KEYS and last.number > 1
            stray = held or (firing and (gap < _DOUBLE_CLICK or self._age() < _REACTION))
        return self._note_press(key, event, stray)

    def _release_key(self, event: tk.Event) -> None:
        if last := self._presses.get(("key", event.keycode)):
            self._presses["key", event.keycode] = last._replace(released_at=event.time / 1000)

    def _find_lost_releases(self) -> None:
        """Tk drops a release that comes between two windows, and that key would seem held."""
        if sys.platform == "win32":
            import ctypes

            for (kind, code), press in self._presses.items():
                if kind == "key" and not ctypes.windll.user32.GetAsyncKeyState(code) & 0x8000:
                    self._presses[kind, code] = press._replace(released_at=press.seconds)

    def _press_button(self, event: tk.Event) -> str | None:
        button, place = ("button", event.num), (event.x_root, event.y_root)
        too_soon = self._age() < _REACTION
        stray = too_soon and math.dist(place, self._pointer_at_opening) < _SAME_PLACE
        if last := self._press_in_another_window(button, event):
            gap = event.time / 1000 - last.seconds
            double = gap < _DOUBLE_CLICK and math.dist(place, last.place) < _SAME_PLACE
            stray = stray or double or (too_soon and last.number > 1)
        steps = is_on_step_button(event)
        if steps and self._last_click_stepped:
            stray = False
        self._last_click_stepped = steps
        return self._note_press(button, event, stray)

    def _release_button(self, event: tk.Event) -> str | None:
        # A ttk button acts on a release alone, if the mouse came in with the button down.
        last = self._presses.get(("button", event.num))
        return "break" if event.time and last and last.stray else None

    def _press_in_another_window(self, key: tuple[str, int], event: tk.Event) -> _Press | None:
        last = self._presses.get(key)
        return last if last and last.window is not event.widget.winfo_toplevel() else None

    def _note_press(self, key: tuple[str, int], event: tk.Event, stray: bool) -> str | None:
        if not event.time:  # A program made this event, with event_generate.
            return None
        window, last = None if stray else event.widget.winfo_toplevel(), self._presses.get(key)
        if stray:
            count = last.number if last else 0
        else:
            count = last.number + 1 if last and last.window is window else 1
        place = event.x_root, event.y_root
        self._presses[key] = _Press(window, event.time / 1000, place, count, stray)
        return "break" if stray else None

    def _age(self) -> float:
        return time.monotonic() - self._opened_at


def is_on_step_button(event: tk.Event) -> bool:
    canvas, box = event.widget, (event.x, event.y, event.x, event.y)
    if not isinstance(canvas, tk.Canvas):
        return False
    return any(STEP_BUTTON in canvas.gettags(item) for item in canvas.find_overlapping(*box))


@cache
def stray_input_filter(root: tk.Misc) -> StrayInputFilter:
    """The one filter that all of a program's windows share."""
    return StrayInputFilter(root)
