"""All that one check found, gathered for the views."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from course.grading.model.checklist import Student
from course.grading.model.class_warnings import namesakes
from course.grading.model.entries import Entry, Refused, Skip, Solved
from course.grading.model.given import NOTHING_GIVEN, Given
from course.grading.model.roster import student_names
from course.grading.model.sharing import Copy, Partners, identical_files, shared_pictures
from nonogram.model.solver.steps import Verdict


class _Report(NamedTuple):
    entries: list[Entry]
    skips: list[Skip]
    students: dict[Path, Student]  # By folder. Empty unless the check was by student.
    shared: list[list[Copy]]


class Report(_Report):
    _given = NOTHING_GIVEN

    @cached_property
    def identical(self) -> list[list[Refused | Skip]]:
        groups = identical_files(self.students.values())
        return [group for group in groups if group[0].details.digest not in self._given.digests]

    @cached_property
    def _namesakes(self) -> Partners:
        return namesakes(self.students)

    @cached_property
    def who_shares_pictures(self) -> Partners:
        return Partners([copy.entry.student for copy in group] for group in self.shared)

    @cached_property
    def who_shares_files(self) -> Partners:
        return Partners([file.student for file in group] for group in self.identical)

    @property
    def verdicts(self) -> Counter[Verdict | None]:
        return Counter(map(verdict_of, self.entries))

    @property
    def all_unique(self) -> bool:
        return self.verdicts[Verdict.UNIQUE] == len(self.entries)

    @property
    def skipped_files(self) -> int:
        return sum(skip.files for skip in self.skips)

    @property
    def lacked_sat(self) -> bool:
        return any(isinstance(entry, Solved) and entry.lacked_sat for entry in self.entries)


def verdict_of(entry: Entry) -> Verdict | None:
    """None for a refused file."""
    return entry.conclusion.verdict if isinstance(entry, Solved) else None


def make_report(
    results: Sequence[Entry | Skip], folders: Sequence[Path], given: Given = NOTHING_GIVEN
) -> Report:
    """`folders` are the students', so that one who handed in nothing is listed too."""
    entries = [result for result in results if not isinstance(result, Skip)]
    skips = [result for result in results if isinstance(result, Skip)]
    named = zip(folders, student_names(folders), strict=True)
    students = {folder: Student(name, folder, [], []) for folder, name in named}
    for result in results:
        if result.student:
            students[result.student].add(result)
    icons = {entry.path for student in students.values() for entry in student._icons}
    drawn = (entry for entry in entries if isinstance(entry, Solved) and entry.path not in icons)
    shared = [
        group
        for group in shared_pictures(drawn)
        if (picture := group[0].entry.picture) and given.may_be_copied(picture)
    ]
    report = Report(entries, skips, students, shared)
    report._given = given
    return report
