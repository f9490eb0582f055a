"""A student, their files and their mark."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from pathlib import Path

from course.grading.model.checklist import Checklist, Status
from course.grading.model.entries import Entry, Skip
from course.grading.model.sharing import NO_PARTNERS, Partners

# The files show the first item of the assignment's checklist, and a person the rest.
ITEMS = "1", "2", "3", "4", "5", "6"
FILES_ITEM, *PROGRAM_ITEMS = ITEMS


class Result(Enum):
    PASS = "pass"
    FAIL = "fail"


@dataclass(frozen=True)
class Mark:
    """All that the instructor has said of one piece of work."""

    result: Result | None = None
    note: str = ""
    ticks: frozenset[str] = frozenset()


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

    @cached_property
    def checklist(self) -> Checklist:
        return Checklist(self.folder, self.entries, self.skips, self.several_people)


def standing_of(student: Student) -> Result | Status:
    """What is shown beside the name: the mark, and until there is one, what the files say."""
    return student.mark.result or student.checklist.status


def items_of(student: Student) -> dict[str, bool | None]:
    """Whether each item is met, or None if nobody has checked it."""
    items: dict[str, bool | None] = dict.fromkeys(ITEMS)
    by_files = {Status.IN_ORDER: True, Status.NOT_IN_ORDER: False}
    items[FILES_ITEM] = by_files.get(student.checklist.status)
    return items | {item: True for item in ITEMS if item in student.mark.ticks}


def checked_count(student: Student) -> int:
    return sum(met is not None for met in items_of(student).values())
