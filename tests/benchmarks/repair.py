"""How much Repair changes in seeded 40×40 drawings: `python -m tests.benchmarks.repair`.

The baseline fills one random unsettled cell after another, until line logic gets through. Times
are the processor's, as multiples of the baseline's on the same drawings.
"""

import sys
import time
from random import Random
from statistics import median

from nonogram.model.making.drawing import with_flipped
from nonogram.model.making.repair import repair
from nonogram.model.puzzle import Puzzle
from nonogram.model.solver.deductions import run_line_logic
from tests.nonogram.model.making.sketches import outline, silhouette

SEEDS = range(20)
MEDIAN_TARGET, WORST_TARGET = 0.02, 0.05


def repaired(picture):
    *_, result = repair(picture, Random(0))
    return result.picture


def filled_at_random(picture):
    puzzle, random = Puzzle.from_picture(picture), Random(0)
    while unsettled := run_line_logic(puzzle).unsettled:
        whites = [cell for cell in unsettled if not puzzle.picture[cell.row][cell.column]]
        puzzle = with_flipped(puzzle, [random.choice(whites)])
    return puzzle.picture


def measure(method, pictures):
    """The share of cells changed in each picture, and the seconds for all."""
    started = time.process_time()
    results = [method(picture) for picture in pictures]
    seconds = time.process_time() - started
    if any(run_line_logic(Puzzle.from_picture(result)).unsettled for result in results):
        sys.exit(f"{method.__name__} left a picture that is not solvable line by line.")
    return list(map(share_changed, pictures, results)), seconds


def share_changed(before, after):
    cells = list(zip(sum(before, ()), sum(after, ()), strict=True))
    return sum(old != new for old, new in cells) / len(cells)


def main():
    print(
        f"{'':12}{'unfair':>8}{'median':>8}{'worst':>8}{'baseline: median':>18}{'worst':>8}  time"
    )
    everything = []
    for draw in (outline, silhouette):
        pictures = [draw(seed) for seed in SEEDS]
        shares, seconds = measure(repaired, pictures)
        baseline, baseline_seconds = measure(filled_at_random, pictures)
        everything += shares
        print(
            f"{draw.__name__:12}{sum(map(bool, shares)):5}/{len(shares)}"
            f"{median(shares):8.1%}{max(shares):8.1%}{median(baseline):18.1%}{max(baseline):8.1%}"
            f"  ×{seconds / baseline_seconds:.1f} ({seconds / len(pictures):.1f} s each)"
        )
    print(f"All {len(everything)} are solvable line by line afterwards.")
    figures = [
        ("Median", median(everything), MEDIAN_TARGET),
        ("Worst", max(everything), WORST_TARGET),
    ]
    for name, share, target in figures:
        print(f"{name}: {share:.1%}, target {target:.0%}: {'met' if share <= target else 'MISSED'}")
    return int(any(share > target for _, share, target in figures))


if __name__ == "__main__":
    sys.exit(main())
