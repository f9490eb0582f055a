"""Start an application's windows, or say in one sentence what this computer lacks."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from common.language import Language, Phrase
from common.view import text

if TYPE_CHECKING:
    import tkinter as tk

_INTERRUPTED = 130


def launch(language: Language, start: Callable[[tk.Tk], object], needs_pillow: bool = False) -> int:
    """Call `start` with a hidden root window, run until it quits, and return the exit status.

    `start` imports the views itself: they import Tk and Pillow, which may be missing.
    """
    if not _can_import("tkinter"):
        return _give_up(text.NO_TK.get(sys.platform, text.NO_TK["linux"]), language)
    if needs_pillow and not _can_import("PIL.ImageTk"):
        return _give_up(text.NO_PILLOW, language)

    import tkinter as tk

    from common.controller.errors import ErrorReporter
    from common.view.window import make_root

    try:
        root = make_root()
    except tk.TclError as error:
        return _give_up(text.NO_DISPLAY, language, cause=str(error).partition("\n")[0])

    reporter = ErrorReporter(root, language)
    root.report_callback_exception = reporter.report
    # Without this, Cmd+Q on macOS ends the process at once, and nothing is saved on the way out.
    root.createcommand("::tk::mac::Quit", root.quit)
    _keep_awake(root)
    root.after(0, start, root)  # As a callback, so that its exceptions are reported too.
    try:
        root.mainloop()
    except KeyboardInterrupt:
        reporter.interrupted = True
    finally:
        for call in root.tk.splitlist(root.tk.call("after", "info")):
            root.tk.call("after", "cancel", call)  # IDLE would go on to run them.
        root.destroy()
    return _INTERRUPTED if reporter.interrupted else int(reporter.failed)


def _keep_awake(root: tk.Tk) -> None:
    """Python notices Ctrl+C only between Tk's events, and an idle window gets none."""
    root.after(200, _keep_awake, root)


def _can_import(module: str) -> bool:
    try:
        import_module(module)
    except ImportError:
        return False
    return True


def _give_up(reason: Phrase, language: Language, **values: object) -> int:
    print(reason(language, **values), file=sys.stderr)
    return 1
