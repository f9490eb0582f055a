"""A student, their files and their mark."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from pathlib import Path

from course.grading.model.checklist import Checklist, Status
from course.grading.model.entries import Entry, Skip
from course.grading.model.labs.lab import Lab, LabStatus
from course.grading.model.sharing import NO_PARTNERS, Partners

# The files show the first item of the assignment's checklist, and a person the rest.
ITEMS = "1", "2", "3", "4", "5", "6"
FILES_ITEM = ITEMS[0]


class Result(Enum):
    PASS = "pass"
    FAIL = "fail"
    POINTS = "points"


@dataclass(frozen=True)
class Mark:
    """All that the instructor has said of one piece of work."""

    result: Result | None = None
    note: str = ""  # It is private.
    ticks: frozenset[str] = frozenset()
    points: float | None = None  # With Result.POINTS.
    comment: str = ""  # For the student.


NO_MARK = Mark()


@dataclass(frozen=True)
class Student:
    name: str
    folder: Path
    entries: list[Entry]
    skips: list[Skip]
    several_people: list[str]
    mark: Mark = NO_MARK
    partners: Partners = NO_PARTNERS
    lab: Lab | None = None  # None under `nonogram check` and `review`, which run nothing.

    @property
    def needs_pictures(self) -> bool:
        return not self.lab or self.lab.name == "nonogram"

    @cached_property
    def checklist(self) -> Checklist:
        return Checklist(self.folder, self.entries, self.skips, self.several_people)


def points_in(words: str) -> float | None:
    """As a person types them, with a point or a comma."""
    found = re.fullmatch(r"[0-9]{1,4}(?:[.,][0-9]{1,2})?", words.strip())
    return float(found[0].replace(",", ".")) if found else None


def standing_of(student: Student) -> Result | Status | LabStatus:
    """What is shown beside the name: the mark, and until there is one, the check or the files."""
    return student.mark.result or (student.lab or student.checklist).status


def first_item_of(student: Student) -> bool | None:
    """What the files say of it."""
    by_files = {Status.IN_ORDER: True, Status.NOT_IN_ORDER: False}
    return by_files.get(student.checklist.status) if student.needs_pictures else None


def items_of(student: Student) -> dict[str, bool | None]:
    """Whether each item is met, or None if nobody has checked it."""
    items = dict.fromkeys(ITEMS) | {FILES_ITEM: first_item_of(student)}
    return items | {item: True for item in ITEMS if item in student.mark.ticks}


def checked_count(student: Student) -> int:
    return sum(met is not None for met in items_of(student).values())
