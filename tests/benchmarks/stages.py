"""How many mistakes the check of a student's lab catches: `python -m tests.benchmarks.stages`.

Each is planted in a right lab, and none is in a guide. The right labs are timed first.
"""

import os
import tempfile
import time
from pathlib import Path

from course.check.contracts import CONTRACTS
from tests import guides
from tests.course.check.folders import LABS, run_check
from tests.desktop import desktop
from tests.programs import PROJECT

MISTAKES = guides.diffs_in(PROJECT / "tests/course/check/unlisted_mistakes.diff")


def passes(lab, whose, diff=""):
    with tempfile.TemporaryDirectory() as folder:
        LABS[whose](lab, Path(folder))
        guides.apply_solution(Path(folder), diff)
        return run_check(lab, folder)[0] == 0


def main():
    for lab in CONTRACTS:
        started = time.perf_counter()
        assert passes(lab, "ours")
        print(f"{lab}: {time.perf_counter() - started:.1f} s", flush=True)
    missed = [each for each, diff in MISTAKES.items() if passes(*each.split()[:2], diff)]
    print(f"Caught {len(MISTAKES) - len(missed)} of {len(MISTAKES)}.", *missed, sep="\nMissed: ")


if __name__ == "__main__":
    with desktop() as display:
        os.environ.update(display, LANGUAGE="en")
        main()
