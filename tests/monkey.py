"""Seeded random real clicks, keys and window closes: `python -m tests.monkey APPLICATION COUNT`.

It fails on a traceback, a hang, a stray thread or process, or a lost score. Linux only.
The application runs from a temporary copy, and is started again whenever it quits.
"""

import faulthandler
import multiprocessing
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import threading
import tkinter as tk
from pathlib import Path
from random import Random
from tkinter import ttk

from common.controller.engine.session import Phase, Session
from common.controller.scoreboard import Scoreboard
from common.view.window import open_windows
from tests.desktop import desktop
from tests.user import canvas_texts, descendants

PROJECT = Path(__file__).resolve().parent.parent
KEYS = (
    "Return Return Return space space space Escape Tab Left Right Up Down x p h a f n plus minus "
    "F3 F5 F6 F7 F10 ctrl+z ctrl+y ctrl+r ctrl+shift+q BackSpace"
)
PAUSE_MILLISECONDS = 15


class Monkey:
    """Lives inside the application, so that it can see the windows and check the threads."""

    def __init__(self, seed, count):
        self.random = Random(seed)
        self.count = count
        self.done = 0
        self.session = None
        self.scores = {}  # What each scoreboard's file must hold.

    def watch(self):
        monkey, start_session, add_score, mainloop = (
            self,
            Session.__init__,
            Scoreboard.add,
            tk.Tk.mainloop,
        )

        def note_session(session, *arguments, **options):
            start_session(session, *arguments, **options)
            monkey.session = session

        def note_score(board, score):
            _, before = monkey.scores.get(board._file.path) or (None, board._file.load())
            monkey.scores[board._file.path] = board, board._ranking.ordered([*before, score])
            return add_score(board, score)

        def run(root):
            root.after(300, monkey.act, root)
            mainloop(root)

        Session.__init__, Scoreboard.add, tk.Tk.mainloop = note_session, note_score, run

    def act(self, root):
        faulthandler.dump_traceback_later(90, exit=True)
        # Tk's own file dialog has no Python widget. Random clicks there could save anywhere.
        in_file_dialog = "__tk" in str(root.tk.call("grab", "current"))
        if self.done >= self.count and not in_file_dialog:
            root.quit()
            return
        root.after(PAUSE_MILLISECONDS, self.act, root)
        self.done += 1
        assert [thread.name for thread in threading.enumerate()].count("timer") <= 1
        if in_file_dialog:
            self.xdotool("key", self.random.choice(["Escape", "Escape", "Return"]))
            return
        windows = open_windows(root)
        assert windows, "The application runs with no window."
        window = self.random.choice([*windows, *windows[-1:] * 5])
        actions = {self.click: 45, self.drag: 8, self.key: 40, self.close: 2, self.skip_ahead: 5}
        self.random.choices(list(actions), list(actions.values()))[0](window)

    def point(self, window):
        """Half of the time on some words, since those are where the buttons are."""
        widgets = [each for each in descendants(window) if each.winfo_viewable()] or [window]
        widget = self.random.choice([*widgets, *(w for w in widgets if isinstance(w, ttk.Button))])
        x, y = (
            self.random.randrange(side) for side in (widget.winfo_width(), widget.winfo_height())
        )
        if isinstance(widget, tk.Canvas) and canvas_texts(widget) and self.random.random() < 0.5:
            left, top, right, bottom = widget.bbox(self.random.choice(list(canvas_texts(widget))))
            x = min(max(0, (left + right) // 2), widget.winfo_width() - 1)
            y = min(max(0, (top + bottom) // 2), widget.winfo_height() - 1)
        return "mousemove", max(0, widget.winfo_rootx() + x), max(0, widget.winfo_rooty() + y)

    def click(self, window):
        self.xdotool(*self.point(window), "click", self.random.choice([1, 1, 1, 1, 3, 4, 5]))

    def drag(self, window):
        button = self.random.choice([1, 3])
        self.xdotool(
            *self.point(window), "mousedown", button, *self.point(window), "mouseup", button
        )

    def key(self, _):
        self.xdotool("key", self.random.choice(KEYS.split()))

    def close(self, window):
        window.tk.call("after", 0, window.protocol("WM_DELETE_WINDOW"))

    def skip_ahead(self, _):
        """Random keys would seldom finish a game, so its bot does, without waiting for ticks."""
        session = self.session
        if session and session.stage.winfo_exists() and session.phase is not Phase.READY:
            bot = session._arcade.bot(session.model, self.random)
            while session.model.ending is None:
                bot.step()
                session.model.step()
            for _ in range(100):
                session.model.step()

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], check=True)

    def check(self):
        # The thread that closes the sound device lives until the very exit.
        assert sum("close_device" not in each.name for each in threading.enumerate()) == 1
        assert not multiprocessing.active_children()
        for board, expected in self.scores.values():
            assert board._file.load() == expected


def one_run(application, seed, count):
    monkey = Monkey(int(seed), int(count))
    monkey.watch()
    sys.argv[1:] = ["--lang", monkey.random.choice(["ru", "en"])]
    if application == "nonogram" and monkey.random.random() < 0.6:
        Path("small.txt").write_text(monkey.random.choice(["#", "#.\n.#", "##\n#."]))
        sys.argv.append("small.txt")
    try:
        runpy.run_module(application, run_name="__main__")
    finally:
        monkey.check()
        print(monkey.done, len(monkey.scores))


def rampage(application, count):
    """Returns how many times the application was started, and in how many a score was saved."""
    done = runs = scored = 0
    with desktop() as display, tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "project")
        shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns(".*", "docs"))
        environment = os.environ | display | {"CANVAS_LABS_HOME": str(Path(folder, "home"))}
        while done < count:
            runs += 1
            program = (
                f"import tests.monkey as m; m.one_run({application!r}, {runs}, {count - done})"
            )
            command = [sys.executable, "-c", program]
            run = subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True)
            assert (run.returncode, run.stderr) == (0, ""), f"Seed {runs}:\n{run.stderr}"
            actions, boards = map(int, run.stdout.split())
            done, scored = done + actions, scored + bool(boards)
    return runs, scored


if __name__ == "__main__":
    runs, scored = rampage(sys.argv[1], int(sys.argv[2]))
    print(f"No fault in {sys.argv[2]} actions over {runs} runs, {scored} of which saved a score.")
