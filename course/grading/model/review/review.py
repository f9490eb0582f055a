"""A class under review. Its students are known from the start, and their results come in later."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from course.grading.model.checklist import Status, Student
from course.grading.model.entries import Entry, Skip, Solved
from course.grading.model.items import FILES_ITEM, TICK, ticks_of
from course.grading.model.ledger import NOTE, RESULT, Owners, Record, latest_records, records_of
from course.grading.model.marks import Mark
from course.grading.model.report import make_report
from course.grading.model.review.files import files_to_show
from course.grading.model.sharing import Partners
from nonogram.model.formats.reading import Reading

LONGEST_NOTE = 500


class Checked(NamedTuple):
    """All that was found in one student's work, or outside everybody's."""

    folder: Path | None
    results: list[Entry | Skip]


class Finished(NamedTuple):
    """What can be told only when the whole class is checked."""

    who_shares_pictures: Partners
    who_shares_files: Partners


class Review:
    def __init__(self, marks: dict[Path, Mark], marks_everybody: bool = False) -> None:
        """`marks` has one for each student, in the order of the list; it may be an empty one.

        Unless the instructor `marks_everybody`, a student is decided if their files are clear.
        """
        self.report = make_report([], list(marks))
        self.students = list(self.report.students.values())
        self.results: dict[Path, Status] = {}  # Only of those who have been checked.
        self.finished = False
        self.selected = 0
        self.files: list[Entry | Skip] = []  # The selected student's.
        self.selected_file = 0
        self.unsaved: list[Record] = []  # Whoever stores these empties the list.
        self._marks_everybody = marks_everybody
        self._found: dict[Path | None, list[Entry | Skip]] = {}
        self._records = records_of(marks.values())
        self._owners = Owners({folder: mark.student for folder, mark in marks.items()})
        self._hand_out(self.students)

    @property
    def found(self) -> list[Entry | Skip]:
        """Everybody's files."""
        return [file for files in self._found.values() for file in files]

    @property
    def student(self) -> Student:
        return self.students[self.selected]

    @property
    def is_checked(self) -> bool:
        return self.student.folder in self.results

    @property
    def file(self) -> Entry | Skip | None:
        return self.files[self.selected_file] if self.files else None

    @property
    def undecided(self) -> int:
        return sum(map(self._is_undecided, self.students))

    def take(self, news: Checked | Finished) -> None:
        if isinstance(news, Finished):
            self.report.who_shares_pictures, self.report.who_shares_files = news
            self.finished = True
            self._hand_out(self.students)  # Only now is it known whether the class has moved.
            return
        # A student comes a second time when the verdicts on their puzzles are ready.
        self._found[news.folder] = news.results
        if news.folder:
            student = self.report.students[news.folder]
            student.entries.clear()
            student.skips.clear()
            for result in news.results:
                student.add(result)
            self.results[news.folder] = student.result
            self._hand_out([student])
            if student is self.student:
                self.files = files_to_show(student)
                self.select_file(self.selected_file)

    def take_stored(self, stored: list[Record]) -> None:
        """All that is on disk now, which another window may have added to."""
        records = latest_records(stored, self.unsaved)
        if records != self._records:
            self._records = records
            self._hand_out(self.students)

    def select(self, index: int) -> None:
        self.selected = max(0, min(index, len(self.students) - 1))
        self.files, self.selected_file = files_to_show(self.student), 0

    def select_file(self, index: int) -> None:
        self.selected_file = max(0, min(index, len(self.files) - 1))

    def select_next_undecided(self) -> bool:
        """Going round at the end of the list. False if nobody is left."""
        count = len(self.students)
        for index in ((self.selected + step) % count for step in range(1, count + 1)):
            if self._is_undecided(self.students[index]):
                self.select(index)
                return True
        return False

    def mark(self, result: Status | None) -> Mark | None:
        """None takes a mark back. A student whose files are not known yet cannot be marked."""
        return self._record({RESULT: result.value if result else ""}) if self.is_checked else None

    def write_note(self, note: str) -> Mark | None:
        """Returns the mark if it has changed."""
        mark, note = self.student.mark, " ".join(note.split())[:LONGEST_NOTE]
        return self._record({NOTE: note}) if mark and mark.note != note else None

    def tick(self, items: Collection[str]) -> Mark | None:
        """If they are all ticked already, the ticks are taken off."""
        if self.student.status is Status.PASS:  # Then the files have ticked their own item.
            items = [item for item in items if item != FILES_ITEM]
        value = "" if ticks_of(self.student).issuperset(items) else TICK
        return self._record(dict.fromkeys(items, value)) if self.is_checked else None

    def _is_undecided(self, student: Student) -> bool:
        lacks_mark = self._marks_everybody and not student.marked
        return lacks_mark or self.results.get(student.folder) is Status.BY_HAND

    def _record(self, values: dict[str, str]) -> Mark | None:
        key, work = self._owners.keys[self.student.folder], self.student.work
        records = [Record(key, field, value, work) for field, value in values.items()]
        self.unsaved += records
        self._records = latest_records(self._records, records)
        self._hand_out([self.student])
        return self.student.mark

    def _hand_out(self, students: list[Student]) -> None:
        self._owners.hand_out(students, self._records)
        self.results |= {
            each.folder: each.result for each in students if each.folder in self.results
        }


def reading_of(file: Entry | Skip) -> Reading | None:
    """A puzzle in build output is skipped, and still can be played."""
    return file.reading if isinstance(file, Solved) else file.details.reading
