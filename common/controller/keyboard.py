"""Shortcuts that work on any keyboard layout and with Caps Lock.

Tk's own <Control-z> waits for the letter "z", which a Russian layout never sends.
"""

import sys
import tkinter as tk
from collections.abc import Callable

_SHIFT_BIT, _CONTROL_BIT, _MAC_COMMAND_BIT = 0x1, 0x4, 0x8

# The letters of a US keyboard, by the code of the physical key.
_X11_LETTERS = {
    first + offset: letter
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for offset, letter in enumerate(row)
}
_WINDOWS_LETTERS = {code: chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
_MAC_LETTERS = {
    **dict(enumerate("asdfhgzxcv")),
    **dict(enumerate("bqweryt", start=11)),
    **{31: "o", 32: "u", 34: "i", 35: "p", 37: "l", 38: "j", 40: "k", 45: "n", 46: "m"},
}
_SYNONYMS = {"kp_enter": "return", "kp_add": "plus", "equal": "plus", "kp_subtract": "minus"}


def key_name(keysym: str, keycode: int, platform: str = sys.platform) -> str:
    """Tk's name for a key in lower case, with the Latin letter in place of any other."""
    name = keysym.lower()
    if len(name) == 1 and name.isascii():
        return name
    if platform == "win32":
        letter = _WINDOWS_LETTERS.get(keycode)
    elif platform == "darwin":
        # A is key 0, which is also what keys without a code report.
        letter = _MAC_LETTERS.get(keycode >> 24) if keycode > 0xFF else None
    else:
        letter = _X11_LETTERS.get(keycode)
    return letter or _SYNONYMS.get(name, name)


class Keyboard:
    """The keys of one window. Bind names such as "space", "left", "x" or "ctrl+shift+z"."""

    def __init__(self, window: tk.Misc) -> None:
        self._actions: dict[str, Callable[[], object]] = {}
        window.bind("<KeyPress>", self._press, add=True)

    def bind(self, shortcut: str, action: Callable[[], object]) -> None:
        self._actions[shortcut] = action

    def _press(self, event: tk.Event) -> None:
        state = int(event.state)
        control = _CONTROL_BIT | (_MAC_COMMAND_BIT if sys.platform == "darwin" else 0)
        prefix = "ctrl+" if state & control else ""
        name = key_name(event.keysym, event.keycode)
        shifted = self._actions.get(f"{prefix}shift+{name}") if state & _SHIFT_BIT else None
        if action := shifted or self._actions.get(prefix + name):
            action()
