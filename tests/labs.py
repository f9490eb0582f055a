"""The five plain labs, and which files each of them loads."""

import subprocess
import sys
from pathlib import Path

from tests.programs import PROJECT

LABS = {  # By the name of the guide.
    "nonogram": ["nonogram.lab"],
    "duckdefense": ["duckdefense.lab"],
    "bubbles": ["cannon.lab", "14"],
    "dragon": ["cannon.lab", "15"],
    "cannon": ["cannon.lab", "16"],
}

# Put before a program, this chooses a picture when asked, and ends once a drawing has shown.
UNTIL_DRAWN = f"""
import tkinter as tk
from tkinter import filedialog

filedialog.askopenfilename = lambda **_: {str(PROJECT / "puzzles/heart.txt")!r}

def _is_drawn(widget):
    drawn = isinstance(widget, tk.Canvas) and widget.winfo_viewable() and widget.find_all()
    return drawn or any(map(_is_drawn, widget.winfo_children()))

def _mainloop(root, _=0, run=tk.Misc.mainloop):
    def look():
        root.after(300, root.quit) if _is_drawn(root) else root.after(20, look)
    look()
    run(root)
    assert _is_drawn(root)
    print("A window was drawn.")

tk.Misc.mainloop = _mainloop
"""


def run_bare(program, *arguments, cwd=PROJECT):
    """What a program prints, on a Python with nothing installed. It must report no error."""
    command = [sys.executable, "-S", "-E", "-X", "utf8", "-c", program, *arguments]
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=90)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def loaded_files(lab, cwd=PROJECT):
    """Start the lab, and list the project's files that it has loaded, from the project's root."""
    module, *arguments = LABS[lab]
    program = f"""{UNTIL_DRAWN}
import runpy, sys
try:
    runpy.run_module({module!r}, run_name="__main__")
finally:
    print(*(getattr(each, "__file__", "") for each in list(sys.modules.values())), sep="\\n")
"""
    paths = map(Path, run_bare(program, *arguments, cwd=cwd).splitlines())
    ours = {path.relative_to(cwd).as_posix() for path in paths if path.is_relative_to(cwd)}
    return {module.replace(".", "/") + ".py"} | {path for path in ours if ".venv" not in path}


def own_files(lab):
    return {path for path in loaded_files(lab) if not path.startswith("common/")}
