"""A class under review. Its students are known from the start, and their files come in later."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from course.grading.model.checklist import Status
from course.grading.model.entries import Entry, Skip, Solved
from course.grading.model.labs.lab import Lab, LabStatus, NotRun
from course.grading.model.marks.ledger import Ledger
from course.grading.model.marks.records import COMMENT, NOTE, RESULT, TICK, TICKED
from course.grading.model.report import Inputs, make_report, with_files
from course.grading.model.review.files import files_to_show
from course.grading.model.sharing import Partners
from course.grading.model.student import NO_MARK, Mark, Result, Student, standing_of
from nonogram.model.formats.reading import Reading

CHECKS_REPORT = -1  # In place of a file's number: what the check said comes before the files.


class Checked(NamedTuple):
    """All that was found in one student's work, or outside everybody's."""

    folder: Path | None
    results: list[Entry | Skip]


class Finished(NamedTuple):
    """What can be told only when the whole class is checked."""

    partners: list[Partners]  # For each student.


class Review:
    def __init__(self, inputs: Inputs, ledger: Ledger) -> None:
        self.inputs = inputs
        self.students = list(make_report(inputs, [], {}).students.values())
        self.checked: dict[Path | None, list[Entry | Skip]] = {}  # The files, by student.
        self.finished = False
        self.selected = 0
        self.files: list[Entry | Skip] = []  # The selected student's.
        self.first_file = self.selected_file = CHECKS_REPORT if inputs.runs_labs else 0
        self._ledger = ledger

    @property
    def found(self) -> list[Entry | Skip]:
        """Everybody's files."""
        return [file for files in self.checked.values() for file in files]

    @property
    def student(self) -> Student:
        return self.students[self.selected]

    @property
    def is_checked(self) -> bool:
        return self.student.folder in self.checked

    @property
    def old_mark(self) -> Mark:
        return self._ledger.old_mark_of(self.student.folder) if self.is_checked else NO_MARK

    @property
    def file(self) -> Entry | Skip | None:
        return self.files[self.selected_file] if self.files and self.selected_file >= 0 else None

    @property
    def unmarked(self) -> int:
        return sum(not student.mark.result for student in self.students)

    @property
    def labs(self) -> dict[Path, Lab]:
        return {student.folder: student.lab for student in self.students if student.lab}

    @property
    def passable(self) -> list[Student]:
        """Those who have no mark, and whose only lab is whole and like no other."""
        return [
            student
            for student in self.students
            if student.lab and student.lab.is_whole_and_like_no_other and not student.lab.others
            if student.folder in self.checked
            and not (student.mark.result or student.several_people)
        ]

    def is_done(self, student: Student) -> bool:
        is_running = student.lab and student.lab.run.not_run is NotRun.WAITING
        return student.folder in self.checked and not is_running

    def standing_of(self, student: Student) -> Result | Status | LabStatus | None:
        """None while they are being checked, unless they have a mark."""
        return standing_of(student) if student.mark.result or self.is_done(student) else None

    def take(self, news: Checked | Finished) -> None:
        if isinstance(news, Finished):
            pairs = zip(self.students, news.partners, strict=True)
            self.students = [replace(student, partners=partners) for student, partners in pairs]
            self.finished = True
            return
        # A student comes a second time when the verdicts on their puzzles are ready.
        self.checked[news.folder] = news.results
        if news.folder:
            self._renew(self.inputs.folders.index(news.folder))

    def take_labs(self, labs: Mapping[Path, Lab]) -> None:
        for index, student in enumerate(self.students):
            if student.folder in labs:
                self.students[index] = replace(student, lab=labs[student.folder])
                self._renew(index)

    def _renew(self, index: int) -> None:
        files = self.checked.get(self.students[index].folder, [])
        self.students[index] = with_files(self.students[index], files, self.inputs)
        if index == self.selected:
            self.files = files_to_show(self.student)
            self.select_file(self.selected_file)

    def take_marks(self) -> None:
        """After any change to the ledger."""
        for index, student in enumerate(self.students):
            if (mark := self._ledger.mark_of(student.folder)) != student.mark:
                self.students[index] = replace(student, mark=mark)

    def select(self, index: int) -> None:
        self.selected = max(0, min(index, len(self.students) - 1))
        self.files, self.selected_file = files_to_show(self.student), self.first_file

    def select_file(self, index: int) -> None:
        self.selected_file = max(self.first_file, min(index, len(self.files) - 1))

    def select_next_unmarked(self) -> bool:
        """Going round at the end of the list. False if nobody is left."""
        count = len(self.students)
        for index in ((self.selected + step) % count for step in range(1, count + 1)):
            if not self.students[index].mark.result:
                self.select(index)
                return True
        return False

    def mark(self, result: Result | float | None) -> bool:
        """A number is points, and None takes a mark back. It says whether anything was written."""
        if isinstance(result, float):
            return self._write({RESULT: f"{result:g}"})
        return self._write({RESULT: result.value if result else ""})

    def pass_all(self, students: list[Student]) -> None:
        for student in students:
            self._ledger.write(student.folder, {RESULT: Result.PASS.value})
        self.take_marks()

    def write_note(self, note: str) -> bool:
        note = " ".join(note.split())
        return note != self.student.mark.note and self._write({NOTE: note})

    def write_comment(self, comment: str) -> bool:
        comment = " ".join(comment.split())
        return comment != self.student.mark.comment and self._write({COMMENT: comment})

    def tick(self, items: Collection[str]) -> bool:
        """Items of the checklist, or rules. If all are ticked already, the ticks are taken off."""
        value = "" if self.student.mark.ticks.issuperset(items) else TICKED
        return self._write({TICK + item: value for item in items})

    def _write(self, values: dict[str, str]) -> bool:
        """Nothing is said of work that has not been shown yet."""
        if self.is_checked:
            self._ledger.write(self.student.folder, values)
            self.take_marks()
        return self.is_checked


def reading_of(file: Entry | Skip) -> Reading | None:
    """A puzzle in build output is skipped, and still can be played."""
    return file.reading if isinstance(file, Solved) else file.details.reading
