"""How soon `review` can save a gradebook: `python -m tests.benchmarks.gradebook [CLASS]`.

The baseline is the end of the same job, when the solver has given every verdict. The class is
measured as it is, and with a student who hands in hard puzzles.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from course.grading.controller.checking import DEFAULT_SECONDS
from course.grading.controller.review.jobs import check_class
from course.grading.controller.students import student_folders
from course.grading.model.report import Inputs
from course.grading.model.review.review import Finished
from nonogram.model.formats.non import write_non
from tests.course.grading.made_up_class import make_class, moodle_zip, write
from tests.nonogram.model.solver.puzzles import clues_only, noise

ROUNDS, HARD_PUZZLES = 3, 2


def seconds_for(paths):
    """Until the files are read, and until they are solved."""
    started = time.perf_counter()
    inputs = Inputs(paths, student_folders(paths, None))
    job = check_class(inputs, {folder: set() for folder in inputs.folders}, DEFAULT_SECONDS)
    return [time.perf_counter() - started for news in job if isinstance(news, Finished)]


def measure(name, paths):
    read, solved = map(median, zip(*(seconds_for(paths) for _ in range(ROUNDS)), strict=True))
    print(f"{name}: {read:.1f} s, against {solved:.1f} s for every verdict ({read / solved:.2f}×)")


def main(given_class=None):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write(folder, {"made-up.zip": moodle_zip(make_class(folder / "made-up"))})
        hard = (write_non(clues_only(noise(seed, 80, 0.35))) for seed in range(HARD_PUZZLES))
        write(folder, {f"hard/zed/{number}.non": each for number, each in enumerate(hard)})
        path = Path(given_class) if given_class else folder / "made-up.zip"
        measure("The class", [path])
        measure(f"With {HARD_PUZZLES} hard puzzles", [path, folder / "hard"])


if __name__ == "__main__":
    main(*sys.argv[1:])
