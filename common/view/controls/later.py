"""A call that waits: Tk's `after`, safe against a second start and a window that closes."""

import tkinter as tk
from collections.abc import Callable

from common.view.window import when_destroyed


class Later:
    def __init__(self, widget: tk.Misc, action: Callable[[], object]) -> None:
        self._widget = widget
        self._action = action
        self._call = ""
        when_destroyed(widget, self.cancel)

    def start(self, milliseconds: int) -> None:
        """If it is waiting already, the wait begins anew."""
        self.cancel()
        self._call = self._widget.after(milliseconds, self._action)

    def cancel(self) -> None:
        if self._call:
            self._widget.after_cancel(self._call)
            self._call = ""
