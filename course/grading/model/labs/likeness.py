"""Whose code is like whose. A likeness is a reason to look, and proves no copying."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from course.grading.model.labs.fingerprint import runs_in
from course.grading.model.labs.lab import Code, Similar

LEAST_SHARE = 0.3  # Labs that were written apart have under 0.2, and disguised copies over 0.6.
_LEAST_RUNS = 100  # About 25 lines. There are few ways to write less.


class Side(NamedTuple):
    """One of two files that are shown side by side."""

    path: str
    source: str
    common_lines: set[int]


def similar_labs(
    students: Mapping[Path, Code], names: Mapping[Path, str], ours: Mapping[str, Code]
) -> dict[Path, list[Similar]]:
    """The share is of the smaller program, so that adding code hides nothing."""
    runs: dict[Path | str, frozenset[int]] = {who: code.runs for who, code in students.items()}
    runs |= {name: code.runs for name, code in ours.items()}
    # Each run that two programs have gets a bit. Then a pair is compared in one operation.
    counts = Counter(run for each in runs.values() for run in each)
    shared = {run: bit for bit, run in enumerate(run for run in counts if counts[run] > 1)}
    bits = {who: sum(1 << shared[run] for run in runs[who] if run in shared) for who in runs}
    found: dict[Path | str, list[Similar]] = {who: [] for who in runs}
    programs = [(who, bits[who], len(runs[who])) for who in runs]
    for (one, its_bits, size), (other, other_bits, other_size) in combinations(programs, 2):
        common = (its_bits & other_bits).bit_count()
        if common >= _LEAST_RUNS and (share := common / min(size, other_size)) >= LEAST_SHARE:
            for who, to in (one, other), (other, one):
                found[who].append(Similar(to, share, names[to] if isinstance(to, Path) else ""))
    return {who: _most_alike_first(found[who]) for who in students}


def _most_alike_first(similar: list[Similar]) -> list[Similar]:
    """Our own labs share code, so only the nearest of them is kept."""
    ordered = sorted(similar, key=lambda each: -each.share)
    of_ours = [each for each in ordered if isinstance(each.to, str)]
    return [each for each in ordered if each not in of_ours[1:]]


def side_by_side(one: Code, other: Code) -> list[tuple[Side, Side]]:
    """Each file that has common code, with the other's nearest file. The most alike come first."""
    common = one.runs & other.runs

    def files_of(code: Code) -> list[tuple[Side, set[int]]]:
        files = []
        for path, source in code.sources.items():
            found = [(run, lines) for run, lines in runs_in(source) if run in common]
            marked = {line for _, lines in found for line in lines}
            files.append((Side(path, source, marked), {run for run, _ in found}))
        return files

    theirs = files_of(other) or [(Side("", "", set()), set())]  # Not every lab of ours is at hand.
    return [
        (side, max(theirs, key=lambda file: len(file[1] & runs))[0])
        for side, runs in sorted(files_of(one), key=lambda file: -len(file[1]))
        if runs
    ]
