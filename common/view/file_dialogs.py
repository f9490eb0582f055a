"""The system's dialogs for choosing a file. Unlike ours, they return only when answered."""

import tkinter as tk
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tkinter import filedialog

from common.language import Language
from common.view.stray_input import stray_input_filter
from common.view.theme import apply_theme
from common.view.window import Window


def ask_to_open(parent: Window, title: str, folder: Path, language: Language) -> Path | None:
    """Files of every extension are offered, because the content decides the format."""
    with _asking(parent, language):
        if name := filedialog.askopenfilename(parent=parent, title=title, initialdir=folder):
            return Path(name)
    return None


def ask_to_save(parent: Window, title: str, suggested: Path, language: Language) -> Path | None:
    """The dialog asks before a file is replaced. A bare name gets the suggested extension."""
    with _asking(parent, language):
        if name := filedialog.asksaveasfilename(
            parent=parent,
            title=title,
            initialdir=suggested.parent,
            initialfile=suggested.name,
            defaultextension=suggested.suffix,
        ):
            return Path(name)
    return None


@contextmanager
def _asking(parent: Window, language: Language) -> Iterator[None]:
    translate_file_dialogs(parent, language)
    with suppress(tk.TclError):  # The parent was closed under the dialog.
        yield
        # A double click on the dialog's button must not reach the window below.
        stray_input_filter(parent.nametowidget(".")).note_new_window()


def translate_file_dialogs(parent: tk.Misc, language: Language) -> None:
    """Windows and macOS have their own dialogs. On Linux, Tk's takes our language and look."""
    if parent.tk.call("tk", "windowingsystem") == "x11":
        parent.tk.call("::msgcat::mclocale", language.value)
        parent.tk.eval("::msgcat::mcload [file join $::tk_library msgs]")
        hidden = Window(parent, "")  # The parent may be the root, which knows no sizes or fonts.
        apply_theme(hidden)
        # Its list has a fixed size in pixels, which is three rows on a dense screen.
        parent.bind_class("TkFDialog", "<Map>", f"wm minsize %W {hidden.px(560)} {hidden.px(380)}")
        hidden.destroy()
