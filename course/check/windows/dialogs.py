"""Stand-ins for the system's own dialogs, which take no generated events.

Each refuses the options that the real one refuses, and returns what it returns.
"""

import tkinter as tk
from collections.abc import Callable
from tkinter import commondialog
from typing import Any

# The buttons of each type of message box: the first agrees, and the second does not.
_BUTTONS = {
    "ok": ["ok"],
    "okcancel": ["ok", "cancel"],
    "yesno": ["yes", "no"],
    "yesnocancel": ["yes", "no", "cancel"],
    "retrycancel": ["cancel", "retry"],
    "abortretryignore": ["abort", "ignore", "retry"],
}
_NO_WINDOW = ".no_such_window"


class Dialogs:
    def __init__(self, stay_open: Callable[[], object]) -> None:
        self.files: list[str] = []  # The answers to the dialog that asks for a file. "" is Cancel.
        self.times_asked = 0  # For a file.
        self.messages: list[str] = []  # The words of each message box.
        self.errors: list[str] = []  # Those of them that had the icon of an error.
        self.agrees = True  # The answer to a question.
        self._stay_open = stay_open
        dialog_class: Any = commondialog.Dialog
        dialog_class.show = lambda dialog, **options: self._show(dialog, options)

    def _show(self, dialog: Any, options: dict[str, object]) -> object:
        tkinter: Any = tk  # A program with no window yet gets a hidden one for the dialog's time.
        dialog.options.update(options)
        dialog._fixoptions()
        master = dialog.master or tkinter._get_temp_root()
        try:
            _refuse_bad_options(master, dialog.command, dialog.options)
            answer = self._answer(master, dialog.command, dialog.options)
            self._stay_open()
            return dialog._fixresult(master, answer)
        finally:
            tkinter._destroy_temp_root(master)

    def _answer(self, master: tk.Misc, command: str, options: dict[str, Any]) -> object:
        if command == "tk_messageBox":
            parts = [options.get(part) for part in ("title", "message", "detail")]
            self.messages.append("\n".join(str(part) for part in parts if part is not None))
            if options.get("icon") == "error":
                self.errors.append(self.messages[-1])
            buttons = _BUTTONS[options.get("type") or "ok"]
            return buttons[0] if self.agrees else buttons[:2][-1]
        if command == "tk_getOpenFile":
            self.times_asked += 1
            if self.files and (path := self.files.pop(0)):
                return (path,) if options.get("multiple") else path
        # This is Cancel. On Linux, Tk's own dialogs give an empty tuple for it.
        return () if master.tk.call("tk", "windowingsystem") == "x11" else ""


def _refuse_bad_options(master: Any, command: str, options: dict[str, Any]) -> None:
    try:  # The real dialog reads its options, but cannot open over a window that does not exist.
        master.tk.call(command, *master._options(options), "-parent", _NO_WINDOW)
    except tk.TclError as error:
        if _NO_WINDOW not in str(error):
            raise
    # It would have looked at these later.
    master.tk.call("winfo", "toplevel", options.get("parent") or ".")
    if options.get("filetypes"):
        master.tk.call("::tk::FDGetFileTypes", master._options({"of": options["filetypes"]})[1])
    kind, default = options.get("type") or "ok", options.get("default")
    if kind not in _BUTTONS:
        raise tk.TclError(f'bad -type value "{kind}": must be {", ".join(_BUTTONS)}')
    if default and default not in _BUTTONS[kind]:
        raise tk.TclError(f'invalid default button "{default}"')
