"""The nonogram's window: `python -m tests.benchmarks.nonogram`. Linux only, for the memory.

A click and a move of the pointer, each with its repaint, on a half-filled 200×200 board (as it
opens, and zoomed out to the whole) against the same on 10×10; and the start-up time and memory of
the window's process against an empty Tk window's.
"""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

from common.language import Language
from common.view.window import make_root
from nonogram.controller.commands.whole_game import full_application
from nonogram.model.board import Cell
from tests.desktop import desktop
from tests.programs import PROJECT
from tests.user import User

ROUNDS, CLICKS, STARTS = 5, 200, 15

# Both programs are stopped at the same point: their window is on the screen and painted.
PROBE = """
import os, sys, tkinter
def mainloop(root, n=0):
    def look():
        if not any(each.winfo_viewable() for each in [root, *root.winfo_children()]):
            return root.after(1, look)
        root.update()
        print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
        os._exit(0)
    root.after(1, look)
    root.tk.mainloop()
tkinter.Tk.mainloop = mainloop
"""
EMPTY = PROBE + "tkinter.Tk().mainloop()"
GAME = PROBE + "import runpy; runpy.run_module('nonogram', run_name='__main__', alter_sys=True)"


def write_noise(folder, side):
    random, path = Random(side), Path(folder, f"{side}.txt")
    path.write_text("\n".join("".join(random.choices("#.", k=side)) for _ in range(side)))
    return path


@cache
def x_server():
    return int(subprocess.check_output(["pgrep", "-P", str(os.getpid()), "Xvfb"]))


def clocks():
    """The time, and the processor time of the game and the X server, which load changes less."""
    server_clock = ~x_server() << 3 | 2  # How Linux numbers the clock of another process.
    return time.perf_counter(), time.process_time() + time.clock_gettime(server_clock)


def time_input(user, path, whole):
    """Seconds by both clocks for each click, and for each move of the pointer to another cell."""
    application, random = full_application(user.root, Language.EN), Random(0)
    application.open(path)
    if user.window() is not application.window:
        user.press_button(user.window(), "Start over")
    game, sheet = application.game, application.window.sheet
    positions = game.board.puzzle.positions()
    game.change(dict.fromkeys(random.sample(positions, len(positions) // 2), Cell.BLACK))
    if whole:
        application.window.toggle_whole_board()
    user.wait(1.5)  # The solver's process has counted the solutions, and the board is saved.
    rows, columns = sheet.geometry.rows, sheet.geometry.columns

    def timed(*events):
        started = clocks()
        for event in events:
            sheet.field.event_generate(event, x=x, y=y)
        user.root.update()  # It repaints, and waits for the X server.
        return [now - then for now, then in zip(clocks(), started, strict=True)]

    clicks, moves = [], []
    for _ in range(CLICKS):
        x, y = (
            columns.middle(random.choice(columns.visible)),
            rows.middle(random.choice(rows.visible)),
        )
        moves.append(timed("<Motion>"))
        clicks.append(timed("<Button-1>", "<ButtonRelease-1>"))
    assert not game.model.paused
    application.window.destroy()
    return clicks, moves


def start(folder, program, *arguments):
    """Seconds and megabytes."""
    started = time.perf_counter()
    command = [sys.executable, "-B", "-c", program, *map(str, arguments)]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as process:
        kilobytes = int(process.stdout.readline())
        return time.perf_counter() - started, kilobytes / 1024


def report_input(small, large):
    boards = {"10×10": (small, False), "200×200": (large, False), "whole 200×200": (large, True)}
    user, clicks, moves = User(make_root()), defaultdict(list), defaultdict(list)
    for board in [*boards] * ROUNDS:
        new_clicks, new_moves = time_input(user, *boards[board])
        clicks[board] += new_clicks
        moves[board] += new_moves
    for name, times in [("click", clicks), ("pointer move", moves)]:
        for board, (at, clock) in product(boards, enumerate(["elapsed", "processor"])):
            base, this = (median(each[at] for each in times[key]) for key in ("10×10", board))
            print(f"{name}, {board}, {clock}: {this * 1000:.2f} ms ({this / base:.2f}×)")


def report_starts(label, folder, large):
    programs = {
        "empty Tk window": [EMPTY],
        "chooser": [GAME],
        "30×20": [GAME, "puzzles/locomotive.txt"],
        "200×200": [GAME, large],
    }
    rounds = [[start(folder, *program) for program in programs.values()] for _ in range(STARTS)]
    medians = [list(map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
    base_seconds, base_memory = medians[0]
    for name, (seconds, memory) in zip(programs, medians, strict=True):
        print(
            f"{label}, {name}: {seconds * 1000:.0f} ms ({seconds / base_seconds:.2f}×), "
            f"{memory:.1f} MB ({memory / base_memory:.2f}×)"
        )


def main():
    with desktop() as display, tempfile.TemporaryDirectory() as folder:
        os.environ.update(display, CANVAS_LABS_HOME=folder)
        small, large = write_noise(folder, 10), write_noise(folder, 200)
        for name in ("common", "nonogram", "puzzles"):
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(PROJECT / name, Path(folder, name), ignore=ignore)
        report_starts("first start", folder, large)  # Python has yet to compile the source.
        compileall.compile_dir(folder, quiet=1)
        report_starts("later start", folder, large)
        report_input(small, large)


if __name__ == "__main__":
    main()
