"""Our solver against pbnsolve, and its memory: `python -m tests.benchmarks.solver PBNSOLVE`.

Both solvers get the same .non file, with clues but no goal, and must prove a solution unique or
find a second. pbnsolve's time includes starting its process; ours includes reading the file, with
an empty cache, but not Python's start or imports. A timeout counts as the whole limit.
"""

import argparse
import multiprocessing
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean, median

from nonogram.controller.background.solving import solve_within
from nonogram.controller.disk.opening import open_puzzle
from nonogram.model.formats.non import write_non
from nonogram.model.solver import sat
from nonogram.model.solver.line import settle
from tests.nonogram.model.solver.puzzles import (
    SURVEY,
    as_digits,
    clues_only,
    dom,
    meets_clues,
    noise,
    survey_answers,
)

LIMIT = 20
REPEATS = 5  # A run under a second is repeated, both solvers in turn, and the median counts.
SOLVERS = ("pbnsolve", "with [sat]", "without")
TOTAL_TARGET, MEAN_TARGET, MEGABYTES_TARGET = 0.25, 1, 500
# Grids of noise, as a side and the share that is filled. The first is about the fullest 200×200
# that is handed to SAT, and the second is not; the third is as big to SAT, and keeps it learning.
MEMORY_CASES = ((200, 0.02), (200, 0.5), (118, 0.4))


def puzzles():
    """Each name, puzzle, and verdict and grid where these are known beforehand."""
    for name, answer in survey_answers().items():
        puzzle = open_puzzle(SURVEY / f"{name}.non").puzzle
        yield name, puzzle, answer["verdict"], answer["solution"]
    for n in (8, 9):
        yield f"{n}-Dom", dom(n), "unique", None
    for seed in range(30):
        yield f"random-{seed}", noise(seed), None, None


def run_pbnsolve(binary, path):
    try:
        done = subprocess.run(
            [binary, "-u", "-b", path], capture_output=True, timeout=LIMIT, check=True
        )
    except subprocess.TimeoutExpired:
        return "unknown"
    words = done.stdout.splitlines()[-1].decode().split()
    return next((word for word in words if word in ("unique", "multiple")), "none")


def run_ours(path, use_sat):
    return solve_within(open_puzzle(path).puzzle, LIMIT, use_sat=use_sat)


def race(binary, path):
    """Each solver's answer, and its seconds."""
    runs = [
        lambda: run_pbnsolve(binary, path),
        lambda: run_ours(path, use_sat=True),
        lambda: run_ours(path, use_sat=False),
    ]
    answers, times = [None] * len(runs), [[] for _ in runs]
    for _ in range(REPEATS):
        for index, run in enumerate(runs):
            if not times[index] or times[index][0] < 1:
                settle.cache_clear()
                started = time.perf_counter()
                answers[index] = run()
                times[index].append(min(LIMIT, time.perf_counter() - started))
    return answers, [median(each) for each in times]


def is_wrong(outcome, puzzle, verdict, grid):
    if outcome.verdict.value == "unknown":
        return False
    solutions = {outcome.solution, outcome.other_solution} - {None}
    return (
        verdict not in ("unknown", outcome.verdict.value)
        or len(solutions) != {"unique": 1, "multiple": 2}.get(outcome.verdict.value)
        or not all(meets_clues(solution, puzzle) for solution in solutions)
        or (verdict == "unique" and grid not in (None, as_digits(outcome.solution)))
    )


def measure_speed(binary, folder):
    print(f"{'milliseconds':16}", *(f"{solver:>11}" for solver in SOLVERS), " verdict")
    table, wrong, unknown = [], [0, 0], [0, 0]
    for name, puzzle, verdict, grid in puzzles():
        path = folder / f"{name}.non"
        path.write_bytes(write_non(clues_only(puzzle)))
        (theirs, *ours), seconds = race(binary, path)
        table.append(seconds)
        for index, outcome in enumerate(ours):
            wrong[index] += is_wrong(outcome, puzzle, verdict or theirs, grid)
            unknown[index] += outcome.verdict.value == "unknown"
        verdicts = dict.fromkeys([theirs, *(outcome.verdict.value for outcome in ours)])
        print(f"{name:16}", *(f"{1000 * each:11.1f}" for each in seconds), "", "/".join(verdicts))
    totals = [sum(column) for column in zip(*table, strict=True)]
    slow = [row for row in table if row[0] >= 0.01]
    print(f"{'total':16}", *(f"{1000 * total:11.1f}" for total in totals))
    met = []
    for index in (1, 2):
        total = totals[index] / totals[0]
        mean, mean_of_all = (
            geometric_mean(row[index] / row[0] for row in rows) for rows in (slow, table)
        )
        print(
            f"\n{SOLVERS[index]}: {wrong[index - 1]} wrong, {unknown[index - 1]} unknown\n"
            f"  total time: {total:.2f}× pbnsolve's\n"
            f"  geometric mean, {len(slow)} puzzles where it needs 10 ms or more: {mean:.2f}×\n"
            f"  geometric mean, all {len(table)} puzzles: {mean_of_all:.2f}×"
        )
        met.append(total <= TOTAL_TARGET and mean <= MEAN_TARGET)
    return met[0] and not any(wrong) and not unknown[0]


def solve_large(side, filled):
    import resource

    outcome = solve_within(clues_only(noise(0, side, filled)), LIMIT)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return outcome.verdict.value, outcome.seconds, peak * (1 if sys.platform == "darwin" else 1024)


def measure_memory():
    if sys.platform == "win32":
        print("Peak memory is not measured on Windows.\n")
        return True
    peaks = []
    for side, filled in MEMORY_CASES:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            verdict, seconds, peak = pool.apply(solve_large, [side, filled])
        peaks.append(peak / 1e6)
        case = f"{side}×{side}, {filled:3.0%} filled"
        print(f"{case}: {peaks[-1]:3.0f} MB, {verdict} after {seconds:.2f} s")
    print()
    return max(peaks) < MEGABYTES_TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pbnsolve", type=Path, help="the path of a pbnsolve binary")
    parser.add_argument("--only", choices=["speed", "memory"])
    options = parser.parse_args()
    if not options.pbnsolve.is_file():
        parser.error(f"there is no file {options.pbnsolve}")
    if not sat.is_installed():
        parser.error("the extra [sat] is not installed")
    if not survey_answers():
        parser.error(f"the survey's puzzles are not in {SURVEY}")
    # Memory goes first: on Linux a child's peak starts from its parent's.
    met = options.only == "speed" or measure_memory()
    if options.only != "memory":
        with tempfile.TemporaryDirectory() as folder:
            met &= measure_speed(options.pbnsolve.resolve(), Path(folder))
    print(
        f"\nTargets with [sat] (every verdict right, total {TOTAL_TARGET}×, mean {MEAN_TARGET}×, "
        f"under {MEGABYTES_TARGET} MB), as far as measured: {'met' if met else 'MISSED'}"
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
