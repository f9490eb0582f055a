"""The one exception hook: whatever goes wrong in a callback ends up here."""

import tkinter as tk
from types import TracebackType

from common.language import Language
from common.view import text
from common.view.dialogs import MessageDialog
from common.view.window import open_windows


class ErrorReporter:
    """Shows an unexpected exception in one dialog, and never in a stream of them."""

    def __init__(self, root: tk.Tk, language: Language) -> None:
        self.interrupted = False
        self._root = root
        self._language = language
        self._dialog: MessageDialog | None = None
        self._seen: set[tuple[type[BaseException], tuple[str, ...]]] = set()

    @property
    def failed(self) -> bool:
        return bool(self._seen)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt):  # Ctrl+C in the console is not a fault.
            self.interrupted = True
            self._root.quit()
            return
        import traceback  # Late, as it is slow to import.

        # A fault in a handler such as <Motion> comes back with every event.
        fault = (kind, tuple(traceback.format_tb(trace)))
        if fault in self._seen:
            return
        self._seen.add(fault)
        traceback.print_exception(kind, error, trace)
        if self._dialog is None or not self._dialog.winfo_exists():
            windows = open_windows(self._root)
            self._dialog = MessageDialog(
                windows[-1] if windows else self._root,
                self._language,
                text.UNEXPECTED_ERROR(self._language),
                f"{kind.__name__}: {error}",
                on_close=self._quit_if_nothing_is_left,
            )

    def _quit_if_nothing_is_left(self) -> None:
        if not open_windows(self._root):
            self._root.quit()
