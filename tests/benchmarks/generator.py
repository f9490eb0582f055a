"""Random puzzles: `python -m tests.benchmarks.generator`. Linux only, as is the game's start.

The whole command `generate`, Python's start included, against starting the game. They take turns.
Then what each level asks of a player.
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

from nonogram.model.making.generator import generate
from nonogram.model.solver.deductions import run_line_logic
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


def time_model(side, seed, level="normal"):
    started = time.perf_counter()
    generate((side, side), Random(seed), level)
    return time.perf_counter() - started


def one_round(folder, seed):
    return {
        "starting the game": start(PROJECT, GAME)[0],
        "20×20, the whole command": time_command(folder, 20, seed),
        "20×20, the generator alone": time_model(20, seed),
        "20×20, easy, the generator alone": time_model(20, seed, "easy"),
        "20×20, hard, the generator alone": time_model(20, seed, "hard"),
        "100×100, hard, the generator alone": time_model(100, seed, "hard"),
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
    for side, level in product((10, 20), ("easy", "normal", "hard")):
        puzzles = (generate((side, side), Random(seed), level) for seed in range(ROUNDS))
        logic = list(map(run_line_logic, puzzles))
        passes, left = median(x.passes for x in logic), median(len(x.unsettled) for x in logic)
        print(f"{side}×{side}, {level}: line logic makes {passes} passes, and leaves {left} cells")


if __name__ == "__main__":
    main()
