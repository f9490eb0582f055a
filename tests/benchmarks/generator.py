"""Random puzzles: `python -m tests.benchmarks.generator`. Linux only, as is the game's start.

The whole command `generate`, Python's start included, against starting the game. They take turns.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from nonogram.model.making.generator import generate
from tests.benchmarks.nonogram import GAME, start
from tests.desktop import desktop
from tests.programs import PROJECT

ROUNDS = 21


def time_command(folder, side, seed):
    options = [Path(folder, "out.txt"), f"--size={side}x{side}", f"--seed={seed}", "--force"]
    started = time.perf_counter()
    command = [sys.executable, "-m", "nonogram", "generate", *options]
    subprocess.run(command, cwd=PROJECT, check=True, capture_output=True)
    return time.perf_counter() - started


def time_model(side, seed):
    started = time.perf_counter()
    generate((side, side), Random(seed))
    return time.perf_counter() - started


def one_round(folder, seed):
    return {
        "starting the game": start(PROJECT, GAME)[0],
        "20×20, the whole command": time_command(folder, 20, seed),
        "20×20, the generator alone": time_model(20, seed),
        "200×200, the whole command": time_command(folder, 200, seed),
    }


def main():
    with desktop() as display, tempfile.TemporaryDirectory() as folder:
        os.environ.update(display, CANVAS_LABS_HOME=folder)
        rounds = [one_round(folder, seed) for seed in range(ROUNDS)]
    base = median(each["starting the game"] for each in rounds)
    for name in rounds[0]:
        times = [each[name] for each in rounds]
        print(
            f"{name}: median {median(times) * 1000:.0f} ms ({median(times) / base:.2f}×), "
            f"worst {max(times) * 1000:.0f} ms"
        )


if __name__ == "__main__":
    main()
