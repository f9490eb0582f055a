"""What is known of a student. Files show the checklist's first item, and a person the rest."""

from enum import Enum

from course.grading.model.checklist import Status, Student
from course.grading.model.entries import Entry, Skip, Solved
from course.grading.model.marks import Mark
from course.grading.model.work import may_hold_a_program
from nonogram.model.solver.steps import Verdict

ITEMS = "1", "2", "3", "4", "5", "6"
FILES_ITEM, *PROGRAM_ITEMS = ITEMS
TICK = "ticked"


class TickedMark(Mark):
    ticks: frozenset[str] = frozenset()  # No field, because released programs unpack a Mark.


class Standing(Enum):
    """What is said of a student. Only the instructor passes or fails anybody."""

    LOOK = "check_by_hand"
    NOT_IN_ORDER = "fail"
    IN_ORDER = "pass"
    FAILED = "marked_fail"
    PASSED = "marked_pass"


def is_decided(student: Student) -> bool:
    return bool(student.marked) and not student.mark_is_outdated


def standing_of(student: Student) -> Standing:
    if is_decided(student):
        return Standing.PASSED if student.marked is Status.PASS else Standing.FAILED
    return Standing(student.result.value)


def ticks_of(student: Student) -> frozenset[str]:
    return student.mark.ticks if isinstance(student.mark, TickedMark) else frozenset()


def items_of(student: Student) -> dict[str, bool | None]:
    """Whether each item is met, or None if nobody has checked it."""
    items: dict[str, bool | None] = dict.fromkeys(ITEMS)
    items[FILES_ITEM] = {Status.PASS: True, Status.FAIL: False}.get(student.status)
    return items | {item: True for item in ITEMS if item in ticks_of(student)}


def checked_count(student: Student) -> int:
    return sum(met is not None for met in items_of(student).values())


def has_no_program(student: Student) -> bool:
    """A zip that was not read may hold one."""
    return not student.bad_zips and not any(map(may_hold_a_program, student.skips))


def is_pending(file: Entry | Skip) -> bool:
    """A puzzle that has been read, and that the solver has yet to reach."""
    if not isinstance(file, Solved):
        return False
    return file.conclusion.verdict is Verdict.UNKNOWN and not file.seconds
