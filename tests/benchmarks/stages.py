"""The speed and the verdicts of the check of a student's lab: `python -m tests.benchmarks.stages`.

With no file, it times our labs, and then tries mistakes that are in no guide. With files, it tries
only their cases. A case is a heading, `=== LAB BASE WORDS`, and a diff as in MISTAKES.
BASE is the right lab that the diff changes (ours, other or plain_tk), or `new` for an empty folder.
A case is a mistake, unless its WORDS start with `right:`. Put a line of text before the first case.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common.language import Language
from course.check.contracts import CONTRACTS
from course.check.stages import check_stages, is_whole
from course.folder.starter import start_folder
from tests import guides
from tests.course.check.folders import LABS, start_own_check
from tests.desktop import desktop
from tests.programs import PROJECT

MISTAKES = PROJECT / "tests/course/check/unlisted_mistakes.diff"
QUICK_SECONDS = 2  # For a stage without windows, apart from its random games.


def time_our_labs():
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import tkinter; tkinter.Tk().update()"], check=True)
    baseline = time.perf_counter() - started
    print(f"Baseline, Python opening an empty window: {baseline:.2f} s")
    slowest = 0
    for lab, contract in CONTRACTS.items():
        with tempfile.TemporaryDirectory() as folder:
            LABS["ours"](lab, Path(folder))
            results = list(check_stages(lab, Path(folder), Language.EN))
        assert is_whole(lab, results), results[-1]
        assert sum(each.long_seconds > 0 for each in results) <= 1, "Random games run once."
        models = [each for each in results if not contract.has_windows(each.number)]
        quick = [each.seconds - each.long_seconds for each in models]
        slowest, whole = max(slowest, *quick), sum(each.seconds for each in results)
        print(
            f"{lab}: stages without windows {', '.join(f'{each:.2f}' for each in quick)} s,",
            f"random games {sum(each.long_seconds for each in results):.1f} s,",
            f"whole {whole:.1f} s ({whole / baseline:.0f} baselines)",
            flush=True,
        )
    print(f"Slowest stage without windows: {slowest:.2f} s, of {QUICK_SECONDS} s allowed.")


def put_case(heading, diff, folder):
    lab, base, *_ = heading.split()
    {**LABS, "new": start_folder}[base](lab, folder)
    guides.apply_solution(folder, diff)


def verdict_on(folder):
    """On a display of its own, since side by side the labs would take each other's keys."""
    with desktop() as display, start_own_check(folder, env=os.environ | display) as check:
        output, _ = check.communicate()
    assert check.returncode in (0, 1), output
    assert "Traceback (most" not in output, output  # A crash of the check catches no mistake.
    return check.returncode == 0, output


def try_cases(cases, jobs, shows_all):
    right = {heading for heading in cases if heading.split()[2:3] == ["right:"]}
    misjudged = set()
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(jobs) as pool:
        folders = [Path(name, str(number)) for number in range(len(cases))]
        for (heading, diff), folder in zip(cases.items(), folders, strict=True):
            put_case(heading, diff, folder)  # A diff that does not apply stops it at the start.
        for heading, (is_passed, output) in zip(cases, pool.map(verdict_on, folders), strict=True):
            if is_passed != (heading in right):
                misjudged.add(heading)
                print("Missed:" if is_passed else "Refused:", heading, flush=True)
            if not is_passed and (shows_all or heading in right):
                print(f"=== {heading}\n{output}", flush=True)
    mistakes = cases.keys() - right
    print(f"Caught {len(mistakes - misjudged)} of {len(mistakes)} mistakes.")
    print(f"Passed {len(right - misjudged)} of {len(right)} right labs.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--speed", action="store_true", help="only time our labs")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="cases at a time")
    parser.add_argument("--messages", action="store_true", help="show what each failure said")
    options = parser.parse_args()
    os.environ["LANGUAGE"] = "en"
    if not options.files:
        with desktop() as display:
            os.environ.update(display)
            time_our_labs()
    if not options.speed:
        files = options.files or [MISTAKES]
        cases = {name: diff for file in files for name, diff in guides.diffs_in(file).items()}
        jobs = options.jobs if sys.platform == "linux" else 1  # Elsewhere there is one display.
        try_cases(cases, jobs, options.messages)


if __name__ == "__main__":
    main()
