"""The check command on many files and on bad ones: `python -m tests.benchmarks.check`.

Every figure is of the whole command, with starting Python and its workers and with all three
reports. Memory is the peak of its largest process. CPU time, summed over its processes, is shown
too, as it suffers less from a busy computer. Neither is measured on Windows.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.nonogram.made_up_class import write

FEW, MANY, REPEATS = 300, 3000, 3
RATIO_TARGET, SECONDS_TARGET, MEGABYTES_TARGET = 11, 3, 1024
NEAR_LIMIT = 2_000_000  # Just under the size at which a file is refused unread.

BAD_FILES = {
    "oversized, 10 MB": lambda: b"#.#.#.#.#\n" * 1_000_000,
    "oversized, one long row": lambda: b"#." * (NEAR_LIMIT // 2),
    "oversized, many rows": lambda: b"#\n" * (NEAR_LIMIT // 2),
    "oversized, 1000×1000": lambda: (b"#." * 500 + b"\n") * 1000,
    "oversized JSON": lambda: b"[" + b"[1]," * (NEAR_LIMIT // 4) + b"[1]]",
    "oversized .non": lambda: b"width 1000000000\nheight 1000000000\nrows\n1\ncolumns\n1\n",
    "oversized XML": lambda: b"<puzzleset>" + b"<a/>" * (NEAR_LIMIT // 4) + b"</puzzleset>",
    "nested JSON": lambda: b"[" * (NEAR_LIMIT // 2) + b"]" * (NEAR_LIMIT // 2),
    "nested XML": lambda: b"<puzzleset>" + b"<a>" * (NEAR_LIMIT // 3),
    "binary": lambda: random.Random(0).randbytes(NEAR_LIMIT),
    "prose": lambda: "Жили-были дед да баба, and so on.\n".encode() * (NEAR_LIMIT // 52),
    "prose in one line": lambda: b"and so on " * (NEAR_LIMIT // 10),
}


def ordinary_picture(rng):
    """A few discs on a field of 10 to 25 cells a side."""
    width, height = rng.randint(10, 25), rng.randint(10, 25)
    discs = [(rng.randrange(width), rng.randrange(height), rng.uniform(2, 5)) for _ in range(6)]

    def is_black(x, y):
        return any((x - a) ** 2 + (y - b) ** 2 <= radius**2 for a, b, radius in discs)

    return ["".join(".#"[is_black(x, y)] for x in range(width)) for y in range(height)]


def run_check(path, scratch):
    """The command's entries, seconds, megabytes and CPU seconds."""
    outputs = ["--json", "--html", scratch / "report.html", "--csv", scratch / "report.csv"]
    command = [sys.executable, "-m", "nonogram", "check", "--lang", "en", path, *outputs]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        entries = json.load(process.stdout)["files"]
        peak = cpu = float("nan")
        if hasattr(os, "wait4"):
            usage = os.wait4(process.pid, 0)[2]
            peak, cpu = usage.ru_maxrss, usage.ru_utime + usage.ru_stime
    megabytes = peak / 1024 ** (2 if sys.platform == "darwin" else 1)
    return entries, time.perf_counter() - started, megabytes, cpu


def figures(seconds, cpu, megabytes):
    return f"{seconds:5.2f} s (CPU {cpu:5.2f} s) {megabytes:4.0f} MB"


def measure_scaling(scratch):
    rng = random.Random(0)
    times = {FEW: [], MANY: []}
    for count in times:
        write(scratch / str(count), {f"{n}.txt": ordinary_picture(rng) for n in range(count)})
    for _ in range(REPEATS):
        for count, spent in times.items():
            entries, seconds, megabytes, cpu = run_check(scratch / str(count), scratch)
            assert sum(not entry["error"] for entry in entries) == count
            spent.append(seconds)
            page = (scratch / "report.html").stat().st_size / 1024**2
            print(f"{count:5} files {figures(seconds, cpu, megabytes)}, a page of {page:.1f} MB")
    ratio = median(times[MANY]) / median(times[FEW])
    print(f"{MANY} files take {ratio:.1f}× as long as {FEW} (target: at most {RATIO_TARGET}×)")
    return ratio <= RATIO_TARGET


def measure_refusals(scratch):
    write(scratch, {"good": ["##", "#."]})
    _, baseline, megabytes, cpu = run_check(scratch / "good", scratch)
    print(f"{'a good 2×2 picture':24} {figures(baseline, cpu, megabytes)}")
    met = True
    for name, content in BAD_FILES.items():
        write(scratch, {"bad": content()})
        (entry,), seconds, megabytes, cpu = run_check(scratch / "bad", scratch)
        ratio = seconds / baseline
        print(f"{name:24} {figures(seconds, cpu, megabytes)} {ratio:4.1f}×  {entry['error']}")
        met &= bool(entry["error"]) and seconds < SECONDS_TARGET
        met &= not megabytes >= MEGABYTES_TARGET
    print(f"Target: each is refused in under {SECONDS_TARGET} s and {MEGABYTES_TARGET} MB\n")
    return met


def main():
    with tempfile.TemporaryDirectory() as folder:
        met = [measure_refusals(Path(folder)), measure_scaling(Path(folder))]
    print("All targets are met." if all(met) else "A target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
