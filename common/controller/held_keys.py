"""Which keys are down. Moving on key presses alone would stutter, and stop at another key."""

import tkinter as tk
from functools import partial

from common.controller.keyboard import key_name, physical_key


class HeldKeys:
    """Keys are named as in Keyboard: "left", "right", "space"."""

    def __init__(self) -> None:
        # By code, because a name can change: with Shift, "1" is released as "exclam".
        self._held: dict[int, str] = {}
        self._releasing: set[int] = set()
        self._tapped: set[str] = set()

    def watch(self, window: tk.Misc) -> None:
        window.bind("<KeyPress>", self._press, add=True)
        window.bind("<KeyRelease>", partial(self._release, window.nametowidget(".")), add=True)
        # The release of a key goes to whichever window has the focus by then.
        window.bind("<FocusOut>", lambda _: self._clear(), add=True)

    def is_down(self, key: str) -> bool:
        """A tap shorter than a step counts too."""
        return key in self._held.values() or key in self._tapped

    def was_pressed(self, key: str) -> bool:
        """True for one step after the key goes down, and not for its auto-repeats."""
        return key in self._tapped

    @property
    def direction(self) -> int:
        """-1 for the left arrow, 1 for the right, 0 for neither or both."""
        return self.is_down("right") - self.is_down("left")

    def end_step(self) -> None:
        self._tapped.clear()

    def _clear(self) -> None:
        self._held.clear()
        self._tapped.clear()

    def _press(self, event: tk.Event) -> None:
        code = physical_key(event.keycode)
        self._releasing.discard(code)
        if code not in self._held:
            key = key_name(event.keysym, event.keycode)
            self._held[code] = key
            self._tapped.add(key)

    def _release(self, root: tk.Misc, event: tk.Event) -> None:
        # X11 repeats a held key as a release and a press together, so a release must wait
        # to see whether a press follows. The root waits, because this window may close first.
        self._releasing.add(physical_key(event.keycode))
        root.after_idle(self._finish_releases)

    def _finish_releases(self) -> None:
        for code in self._releasing:
            self._held.pop(code, None)
        self._releasing.clear()
