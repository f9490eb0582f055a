"""Shortcuts that work on any keyboard layout and with Caps Lock.

Tk's own <Control-z> waits for the letter "z", which a Russian layout never sends.
"""

import string
import sys
import tkinter as tk
from collections.abc import Callable

_SHIFT_BIT = 0x1
_CONTROL_BITS = 0x4 | 0x8 if sys.platform == "darwin" else 0x4  # Command serves too on macOS.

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
# A modifier that switches the layout is called ISO_Next_Group, so only its code tells which it is.
_X11_MODIFIERS = {37: "ctrl", 105: "ctrl", 50: "shift", 62: "shift"}
# Tk 8.6 calls a key "minus", where Tk 9 gives its character, "-". These are in ASCII order.
_SIGNS = """exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright
    asterisk plus comma minus period slash colon semicolon less equal greater question at
    bracketleft backslash bracketright asciicircum underscore grave braceleft bar braceright
    asciitilde"""
_SIGN_NAMES = dict(zip(string.punctuation, _SIGNS.split(), strict=True))
_SYNONYMS = {
    "control_l": "ctrl",
    "control_r": "ctrl",
    "shift_l": "shift",
    "shift_r": "shift",
    "iso_left_tab": "tab",
    "kp_enter": "return",
    # The keypad's arrows, with Num Lock off.
    **{f"kp_{arrow}": arrow for arrow in ("left", "right", "up", "down")},
    "kp_add": "plus",
    "equal": "plus",
    "kp_subtract": "minus",
}


def key_name(keysym: str, keycode: int) -> str:
    """Tk 8.6's name for a key in lower case, with the Latin letter in place of any other."""
    name = _SIGN_NAMES.get(keysym.lower(), keysym.lower())
    if len(name) == 1 and name.isascii():
        return name
    if sys.platform == "win32":
        physical = _WINDOWS_LETTERS.get(keycode)
    elif sys.platform == "darwin":
        # A is key 0, which is also what keys without a code report.
        physical = _MAC_LETTERS.get(keycode >> 24) if keycode > 0xFF else None
    else:
        physical = _X11_LETTERS.get(keycode) or _X11_MODIFIERS.get(keycode)
    return _SYNONYMS.get(name) or physical or name


def physical_key(keycode: int) -> int:
    """The same number for a key's press and its release, even if Shift went down in between."""
    # On macOS the lower bits hold the character and the modifiers.
    return keycode >> 24 if sys.platform == "darwin" else keycode


class Keyboard:
    """The keys of one window, or of all. Bind names such as "space", "x" or "ctrl+shift+z".

    Without `repeats`, a key that is held down acts only once.
    """

    def __init__(self, window: tk.Misc, everywhere: bool = False, repeats: bool = True) -> None:
        self._window = window
        self._actions: dict[str, Callable[[], object]] = {}
        self._repeats = repeats
        self._down: dict[int, str] = {}  # Names, by physical key.
        self._last_release = ("", 0)
        bind = window.bind_all if everywhere else window.bind
        bind("<KeyPress>", self._press, add=True)
        bind("<KeyRelease>", self._release, add=True)
        bind("<FocusOut>", lambda _: self._down.clear(), add=True)

    def bind(self, shortcut: str, action: Callable[[], object]) -> None:
        self._actions[shortcut] = action

    def _press(self, event: tk.Event) -> str | None:
        name = key_name(event.keysym, event.keycode)
        # X11 repeats a key as a release and a press at one instant; others only press again.
        key = physical_key(event.keycode)
        repeated = key in self._down or (event.time and (name, event.time) == self._last_release)
        self._down[key] = name
        if repeated and not self._repeats:
            return self._stop_or_pass_on(name)
        # Where Ctrl+Shift switches the layout, one of the two is missing from the state.
        state = int(event.state)
        prefix = "ctrl+" if state & _CONTROL_BITS or "ctrl" in self._down.values() else ""
        shift = state & _SHIFT_BIT or "shift" in self._down.values()
        shifted = self._actions.get(f"{prefix}shift+{name}") if shift else None
        if action := shifted or self._actions.get(prefix + name):
            action()
        return self._stop_or_pass_on(name)

    def _release(self, event: tk.Event) -> str | None:
        name = key_name(event.keysym, event.keycode)
        self._down.pop(physical_key(event.keycode), None)
        self._last_release = name, event.time
        return self._stop_or_pass_on(name)

    def _stop_or_pass_on(self, name: str) -> str | None:
        """Tk passes a key on to further bindings, unless it is told to "break"."""
        opens_menu = name == "f10" and name in self._actions  # Windows' menu would take the keys.
        closed = not self._window.winfo_exists()  # Its bindings are gone with it.
        return "break" if opens_menu or closed else None
