"""Notice that the player has gone to another window."""

from common.view.controls.later import Later
from common.view.dialogs import Action
from common.view.window import Window

_MILLISECONDS_TO_COME_BACK = 500


class FocusWatch:
    def __init__(self, window: Window, on_lost: Action) -> None:
        self.is_waiting = False
        self._window = window
        self._on_lost = on_lost
        self._check_later = Later(window, self._check)
        window.bind("<FocusOut>", lambda _: self._report(), add=True)

    def wait_a_moment(self) -> None:
        """When a dialog closes, the desktop may take the keyboard from its window for a moment."""
        self.is_waiting = True
        self._check_later.start(_MILLISECONDS_TO_COME_BACK)

    def _check(self) -> None:
        self.is_waiting = False
        if self._window.focus_get() is not self._window:
            self._on_lost()

    def _report(self) -> None:
        if not self.is_waiting:
            self._on_lost()
