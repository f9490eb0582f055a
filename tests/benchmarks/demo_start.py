"""From the command to a moving `--demo`: `python -m tests.benchmarks.demo_start [ROUNDS]`.

A demo is timed until its window is on the screen and a frame after the first step is painted. The
baseline is an empty Tk window. Sound and most sprites come after that frame, so the frames of the
next two seconds are reported too.
"""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.nonogram import EMPTY
from tests.desktop import desktop
from tests.games import COMMANDS
from tests.programs import PROJECT

DEMO = """
import os, runpy, sys, time
from common.controller.engine.game_loop import GameLoop
frames = []
def draw(loop, draw=GameLoop.draw):
    draw(loop)
    if loop.model.steps and loop._stage.winfo_viewable():
        if not frames:
            loop._stage.update()
            print(flush=True)
        frames.append(time.perf_counter())
        if frames[-1] - frames[0] > 2:
            gap = max(later - earlier for earlier, later in zip(frames, frames[1:]))
            print((len(frames) - 1) / (frames[-1] - frames[0]), gap, flush=True)
            os._exit(0)
GameLoop.draw = draw
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


def start(folder, program, *arguments):
    """Seconds until its first line, and then the numbers that it prints after that."""
    started = time.perf_counter()
    command = [sys.executable, "-B", "-c", program, *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        return time.perf_counter() - started, *map(float, process.stdout.read().split())


def report(label, folder, rounds):
    print(label)
    for command in COMMANDS:
        arguments = *command.split(), "--demo", "--seed", "1"
        runs = [(*start(folder, EMPTY), *start(folder, DEMO, *arguments)) for _ in range(rounds)]
        empty, demo, rate, gap = map(median, zip(*runs, strict=True))
        print(
            f"  {command}: {demo * 1000:.0f} ms / {empty * 1000:.0f} ms = {demo / empty:.1f}×; "
            f"then {rate:.0f} frames a second, longest gap {gap * 1000:.0f} ms",
            flush=True,
        )


def main():
    rounds = int(sys.argv[1]) if sys.argv[1:] else 7
    with desktop() as display, tempfile.TemporaryDirectory() as folder:
        os.environ.update(display, CANVAS_LABS_HOME=folder, SDL_AUDIODRIVER="dummy")
        for name in ("cannon", "common", "duckdefense", "puzzles"):
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(PROJECT / name, Path(folder, name), ignore=ignore)
        report("First start, which compiles the source", folder, rounds)
        compileall.compile_dir(folder, quiet=1)
        report("Later starts; target 6×", folder, rounds)


if __name__ == "__main__":
    main()
