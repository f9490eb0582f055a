"""Find what several students handed in: pictures, however turned or framed, and unread files."""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from course.grading.model.entries import Refused, Skip, Solved
from nonogram.model.formats.writing import Rows, rows_of

MOST_NAMES = 4  # In a sentence.


class Likeness(Enum):
    SAME = "same"
    MIRRORED = "mirrored"
    ROTATED = "rotated"
    MIRRORED_AND_ROTATED = "mirrored_and_rotated"


class Copy(NamedTuple):
    entry: Solved
    likeness: Likeness  # To the first copy of its group, which need not be the original.


class Others(NamedTuple):
    first_names: tuple[str, ...] = ()
    total: int = 0


class Partners(NamedTuple):
    """The classmates with whom a student has something in common."""

    by_name: Others = Others()
    by_picture: Others = Others()
    by_file: Others = Others()


NO_PARTNERS = Partners()


def shared_pictures(entries: Iterable[Solved]) -> list[list[Copy]]:
    groups: dict[Rows, list[tuple[Solved, Rows]]] = defaultdict(list)
    for entry in entries:
        if entry.student and entry.picture:
            rows = trimmed(rows_of(entry.picture))
            # All eight views of a picture have the same smallest view, so it can be their key.
            groups[min(views_of(rows))].append((entry, rows))
    shared = []
    for group in groups.values():
        if len({entry.student for entry, _ in group}) > 1:
            views = views_of(group[0][1])
            shared.append([Copy(entry, views[rows]) for entry, rows in group])
    return shared


def identical_files(unread: Iterable[Refused | Skip]) -> list[list[Refused | Skip]]:
    groups: dict[str, list[Refused | Skip]] = defaultdict(list)
    for file in unread:
        if file.details.digest:
            groups[file.details.digest].append(file)
    return [group for group in groups.values() if len({file.student for file in group}) > 1]


def others_in(groups: Iterable[Iterable[str]]) -> dict[str, Others]:
    """By name: who else is in that student's groups.

    A whole class may share a file, so nobody's list is written out. A group is also a number
    with a bit for each member, and such numbers are joined and counted at once.
    """
    bits: dict[str, int] = {}
    everyone: dict[str, int] = defaultdict(int)
    first: dict[str, list[str]] = defaultdict(list)
    for group in groups:
        members = list(dict.fromkeys(group))
        together = sum(bits.setdefault(name, 1 << len(bits)) for name in members)
        for name in members:
            everyone[name] |= together
            first[name] += [other for other in members[: MOST_NAMES + 1] if other != name]
    return {
        name: Others(tuple(dict.fromkeys(names))[:MOST_NAMES], everyone[name].bit_count() - 1)
        for name, names in first.items()
    }


def views_of(rows: Rows) -> dict[Rows, Likeness]:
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


def trimmed(rows: Rows) -> Rows:
    """Without its empty margins: adding one is the easiest way to change a picture's size."""
    filled = [number for number, row in enumerate(rows) if "#" in row]
    left = min(rows[number].index("#") for number in filled)
    right = max(row.rfind("#") for row in rows)
    return tuple(row[left : right + 1] for row in rows[filled[0] : filled[-1] + 1])
