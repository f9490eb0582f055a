"""A dark X theme, set as a user sets it: with xrdb."""

import subprocess
import sys

import pytest

from tests.programs import PROJECT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only X11 has such themes.")

# It prints the colours of every widget, and of the file names, in Tk's dialogs and in ours.
PROGRAM = """
from tkinter import Entry, filedialog, messagebox, ttk
from common.language import Language
from common.view.dialogs import Dialog
from common.view.file_dialogs import translate_file_dialogs
from common.view.window import make_root

def tell(name):
    for option, *_, value in map(root.tk.splitlist, root.tk.splitlist(call(name, "configure"))):
        if option.endswith(("ground", "highlightcolor")) and "disabled" not in option:
            print(name, option, value)
    if call("winfo", "class", name) == "Canvas":
        for item in root.tk.splitlist(call(name, "find", "withtag", "text")):
            print(name, "file name", call(name, "itemcget", item, "-fill"))
    for child in root.tk.splitlist(call("winfo", "children", name)):
        tell(child)

def look_and_cancel(dialog):
    if root.tk.eval("grab current") != dialog:
        return root.after(20, look_and_cancel, dialog)
    root.update_idletasks()
    tell(dialog)
    root.tk.eval(f"eval [wm protocol {dialog} WM_DELETE_WINDOW]")

root = make_root()
call = root.tk.call
translate_file_dialogs(root, Language.EN)
look_and_cancel(".__tk_filedialog")
filedialog.askopenfilename(initialdir="puzzles")
look_and_cancel(".__tk__messagebox")
messagebox.askyesno(message="Replace the file?")
ours = Dialog(root, "Heading", "Message")
for kind in (Entry, ttk.Entry, ttk.Spinbox):
    kind(ours.body)
tell(str(ours))
"""


def colours():
    command = [sys.executable, "-c", PROGRAM]
    return subprocess.check_output(command, cwd=PROJECT, text=True, timeout=120).splitlines()


@pytest.mark.parametrize(
    "theme", ["*foreground: white\n*background: black\n", "*Foreground: #eee\n*Background: #111\n"]
)
def test_every_dialog_looks_as_on_a_light_desktop(display, theme):
    light = colours()
    assert any("file name" in line for line in light)
    subprocess.run(["xrdb", "-nocpp", "-load"], input=theme, text=True, check=True)
    try:
        assert colours() == light
    finally:
        subprocess.run(["xrdb", "-remove"], check=True)
