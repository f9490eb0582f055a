"""How soon `review` can save a gradebook: `python -m tests.benchmarks.gradebook OLDER [CLASS]`.

OLDER is a checkout of release c6700ee. Each round runs the review window's job, first there and
then here, until it says that the class is finished. CPU time is summed over its processes, except
on Windows. The class is measured as it is, and with a student who hands in hard puzzles.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from nonogram.model.formats.non import write_non
from tests.course.grading.made_up_class import make_class, moodle_zip, write
from tests.nonogram.model.solver.puzzles import clues_only, noise
from tests.programs import PROJECT

ROUNDS, HARD_PUZZLES, TARGET = 3, 6, 0.2
JOB = """
import os, sys, time
started = time.perf_counter()
from pathlib import Path
from course.grading.controller.students import student_folders
from course.grading.controller.review.jobs import check_class
from course.grading.model.review.review import Finished
paths = list(map(Path, sys.argv[1:]))
news = check_class(paths, student_folders(paths), 10, {options})
next(each for each in news if isinstance(each, Finished))
print(time.perf_counter() - started, sum(os.times()[:4]))
"""


def seconds_in(checkout, options, paths):
    """By the clock, and of CPU."""
    command = [sys.executable, "-c", JOB.format(options=options), *paths]
    return list(map(float, subprocess.check_output(command, cwd=checkout).split()))


def measure(name, older, paths):
    rounds = [
        seconds_in(older, "", paths) + seconds_in(PROJECT, "results_first=True", paths)
        for _ in range(ROUNDS)
    ]
    old_clock, old_cpu, clock, cpu = map(median, zip(*rounds, strict=True))
    print(f"{name}: {clock:.1f} s against {old_clock:.1f} s ({clock / old_clock:.2f}×),", end=" ")
    print(f"CPU {cpu:.1f} s against {old_cpu:.1f} s ({cpu / old_cpu:.2f}×)")
    return clock / old_clock <= TARGET


def main(older, given_class=None):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write(folder, {"made-up.zip": moodle_zip(make_class(folder / "made-up"))})
        hard = (write_non(clues_only(noise(seed, 80, 0.35))) for seed in range(HARD_PUZZLES))
        write(folder, {f"hard/zed/{number}.non": each for number, each in enumerate(hard)})
        path = Path(given_class).resolve() if given_class else folder / "made-up.zip"
        met = [
            measure("The class", older, [path]),
            measure(f"With {HARD_PUZZLES} hard puzzles", older, [path, folder / "hard"]),
        ]
    print(f"Target: at most {TARGET}×.", "It is met." if all(met) else "It is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
