"""Find what several students handed in: pictures, however turned or framed, and unread files."""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from course.grading.model.checklist import Student
from course.grading.model.entries import Refused, Skip, Solved
from nonogram.model.formats.writing import Rows, rows_of


class Likeness(Enum):
    SAME = "same"
    MIRRORED = "mirrored"
    ROTATED = "rotated"
    MIRRORED_AND_ROTATED = "mirrored_and_rotated"


class Copy(NamedTuple):
    entry: Solved
    likeness: Likeness  # To the first copy of its group, which need not be the original.


def shared_pictures(entries: Iterable[Solved]) -> list[list[Copy]]:
    groups: dict[Rows, list[tuple[Solved, Rows]]] = defaultdict(list)
    for entry in entries:
        if entry.student and entry.picture:
            rows = _trimmed(rows_of(entry.picture))
            # All eight views of a picture have the same smallest view, so it can be their key.
            groups[min(_views(rows))].append((entry, rows))
    shared = []
    for group in groups.values():
        if len({entry.student for entry, _ in group}) > 1:
            views = _views(group[0][1])
            shared.append([Copy(entry, views[rows]) for entry, rows in group])
    return shared


def identical_files(students: Iterable[Student]) -> list[list[Refused | Skip]]:
    """Among those that may be puzzles. Everybody's tools write the same settings and icons."""
    groups: dict[str, list[Refused | Skip]] = defaultdict(list)
    for student in students:
        files: list[Refused | Skip] = [*student.refused, *student.suspects]
        for file in files:
            if file.details.digest:
                groups[file.details.digest].append(file)
    return [group for group in groups.values() if len({file.student for file in group}) > 1]


class Partners:
    """Who shares something with whom."""

    def __init__(self, groups: Iterable[Iterable[Path | None]]) -> None:
        self._groups: dict[Path, list[dict[Path, None]]] = defaultdict(list)
        for group in groups:
            members = dict.fromkeys(filter(None, group))  # A set that keeps its order.
            for student in members:
                self._groups[student].append(members)

    def of(self, student: Path) -> list[Path]:
        everyone: dict[Path, None] = {}
        for members in self._groups.get(student, []):
            everyone.update(members)
        everyone.pop(student, None)
        return list(everyone)


def _views(rows: Rows) -> dict[Rows, Likeness]:
    """Where a symmetrical picture makes two views equal, the simpler name is kept."""
    quarter = _turned(rows)
    half = _turned(quarter)
    three_quarters = _turned(half)
    return {
        _mirrored(quarter): Likeness.MIRRORED_AND_ROTATED,
        _mirrored(three_quarters): Likeness.MIRRORED_AND_ROTATED,
        quarter: Likeness.ROTATED,
        half: Likeness.ROTATED,
        three_quarters: Likeness.ROTATED,
        _mirrored(half): Likeness.MIRRORED,
        _mirrored(rows): Likeness.MIRRORED,
        rows: Likeness.SAME,
    }


def _turned(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*reversed(rows), strict=True)))


def _mirrored(rows: Rows) -> Rows:
    return tuple(row[::-1] for row in rows)


def _trimmed(rows: Rows) -> Rows:
    """Without its empty margins: adding one is the easiest way to change a picture's size."""
    filled = [number for number, row in enumerate(rows) if "#" in row]
    left = min(rows[number].index("#") for number in filled)
    right = max(row.rfind("#") for row in rows)
    return tuple(row[left : right + 1] for row in rows[filled[0] : filled[-1] + 1])
