"""Opening a nonogram file, against a release: `python -m tests.benchmarks.opening [ROUNDS]`.

Each round starts both versions on each file, and stops them once the board is painted. A figure is
the median of the rounds' ratios. With Valgrind installed, instructions are counted too: other
programs change the times, but not that count. Linux only, and it needs the project's git history.
"""

import compileall
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from nonogram.model.formats.non import write_non
from nonogram.model.formats.writing import write_png
from nonogram.model.reader import read_puzzle
from tests.benchmarks.nonogram import GAME
from tests.desktop import desktop
from tests.programs import PROJECT

RELEASE = "1efafe8"
PACKAGES = "common", "nonogram", "puzzles"
# Valgrind is so slow that the solver's process, due after the first paint, would start before it.
WITHOUT_TIMERS = """
import tkinter
def after(widget, ms, *call, after=tkinter.Misc.after):
    return after(widget, ms if ms == "idle" or ms < 100 else 1_000_000, *call)
tkinter.Misc.after = after
"""


def write_files(folder):
    drawn = (PROJECT / "puzzles/locomotive.txt").read_text(encoding="utf-8")
    puzzle = read_puzzle(drawn.encode())
    digits = "\n".join(" ".join("01"[black] for black in row) for row in puzzle.picture)
    files = {
        "drawn.txt": drawn.encode(),
        "digits.txt": f"Locomotive\n{puzzle.width} {puzzle.height}\n{digits}".encode(),
        "clues.non": write_non(puzzle),
        "pixels.png": write_png(puzzle),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return [folder / name for name in files]


def copy_versions(folder):
    old, new = folder / "old", folder / "new"
    archive = folder / "old.tar"
    subprocess.run(["git", "archive", "-o", archive, RELEASE, *PACKAGES], cwd=PROJECT, check=True)
    shutil.unpack_archive(archive, old)
    for name in PACKAGES:
        shutil.copytree(PROJECT / name, new / name, ignore=shutil.ignore_patterns("__pycache__"))
    compileall.compile_dir(folder, quiet=1)
    return old, new


def run(command, version):
    """What it wrote to standard error. Every start has an empty data folder."""
    with tempfile.TemporaryDirectory() as home:
        variables = {**os.environ, "CANVAS_LABS_HOME": home, "PYTHONHASHSEED": "0"}
        ended = subprocess.run(command, cwd=version, env=variables, capture_output=True, check=True)
    assert ended.stdout, "No window was shown."
    return ended.stderr.decode()


def seconds(version, file):
    """Elapsed, and of the processor."""

    def clocks():
        import resource

        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.perf_counter(), used.ru_utime + used.ru_stime

    started = clocks()
    assert not run([sys.executable, "-c", GAME, file], version), "The file was refused."
    return [now - then for now, then in zip(clocks(), started, strict=True)]


def instructions(version, file):
    valgrind = "valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"
    report = run([*valgrind, sys.executable, "-c", WITHOUT_TIMERS + GAME, file], version)
    return int(re.search(r"I +refs: +([\d,]+)", report)[1].replace(",", ""))


def report(file, old, new, rounds):
    pairs = []
    for number in range(rounds):
        times = {each: seconds(each, file) for each in ((old, new) if number % 2 else (new, old))}
        pairs.append((times[old], times[new]))
    figures = []
    for at, clock in enumerate(["elapsed", "processor"] if rounds else []):
        ratio = median(now[at] / then[at] for then, now in pairs)
        figures.append(f"{clock} {median(now[at] for _, now in pairs) * 1000:.0f} ms, {ratio:.2f}×")
    if shutil.which("valgrind"):
        then, now = instructions(old, file), instructions(new, file)
        figures.append(f"instructions {now / 1e6:.0f} million, {now / then:.3f}×")
    print(f"{file.name}: {'; '.join(figures)}", flush=True)


def main():
    rounds = int(sys.argv[1]) if sys.argv[1:] else 30
    with desktop() as display, tempfile.TemporaryDirectory() as folder:
        os.environ.update(display)
        old, new = copy_versions(Path(folder))
        for file in write_files(Path(folder)):
            report(file, old, new, rounds)


if __name__ == "__main__":
    main()
