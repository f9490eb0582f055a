"""The stand-ins for Tk's dialogs behave as the real ones were seen to, on Linux and in Wine."""

import sys
import tkinter as tk
from tkinter import colorchooser, commondialog, filedialog, messagebox

import pytest

from course.check.windows.dialogs import Dialogs

WRONG = [
    (filedialog.askopenfilename, {"filetypes": ["*.txt"]}),
    (filedialog.askopenfilename, {"filetypes": ("Text files", "*.txt")}),
    (filedialog.askopenfilename, {"filetypes": [("Text", "*.txt", "*.non")]}),
    (filedialog.askopenfilename, {"folder": "puzzles"}),
    (filedialog.askdirectory, {"filetypes": [("Text", "*.txt")]}),
    (messagebox.showinfo, {"text": "Victory"}),
    (messagebox.showinfo, {"icon": "star"}),
    (messagebox.showinfo, {"type": "maybe"}),
    (messagebox.showinfo, {"default": "no"}),
    (colorchooser.askcolor, {"initialcolor": "reddish"}),
]


@pytest.fixture
def dialogs(root, monkeypatch):
    monkeypatch.setattr(commondialog.Dialog, "show", commondialog.Dialog.show)
    return Dialogs(stay_open=lambda: None)


@pytest.mark.parametrize(("ask", "options"), WRONG)
def test_what_the_real_dialog_refuses_is_refused(root, request, ask, options):
    with pytest.raises(tk.TclError):
        ask(parent=root, **options)
    request.getfixturevalue("dialogs")
    with pytest.raises(tk.TclError):
        ask(parent=root, **options)


def test_a_file_is_chosen_and_then_the_choice_is_cancelled(root, dialogs):
    dialogs.files += ["a.txt", "b c.txt", ""]
    kinds = [("Мои рисунки", "*.txt *.non"), ["All", ("*",)]]
    assert filedialog.askopenfilename(parent=root, filetypes=kinds, initialdir="none") == "a.txt"
    assert filedialog.askopenfilenames(parent=root) == ("b c.txt",)
    for ask in (filedialog.askopenfilename, filedialog.asksaveasfilename, filedialog.askdirectory):
        assert ask(parent=root) == (() if sys.platform == "linux" else "")
    assert filedialog.askopenfile(parent=root) is None
    assert colorchooser.askcolor(parent=root) == (None, None)


@pytest.mark.parametrize("agrees", [True, False])
def test_a_question_is_answered_whatever_its_words(root, dialogs, agrees):
    dialogs.agrees = agrees
    for ask in (messagebox.askyesno, messagebox.askokcancel, messagebox.askyesnocancel):
        assert ask("Title", "Точно?", parent=root) is agrees
    assert messagebox.showerror("Title", 5, parent=root) == "ok"
    assert dialogs.messages == [*["Title\nТочно?"] * 3, "Title\n5"]
    assert dialogs.errors == ["Title\n5"]
