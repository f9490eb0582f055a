"""A class under review. Its students are known from the start, and their results come in later."""

from pathlib import Path
from typing import NamedTuple

from nonogram.model.formats.reading import Reading
from nonogram.model.grading.checklist import Status, Student
from nonogram.model.grading.entries import Entry, Skip, Solved
from nonogram.model.grading.marks import Mark
from nonogram.model.grading.report import make_report
from nonogram.model.grading.sharing import Partners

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
    def __init__(self, marks: dict[Path, Mark]) -> None:
        """`marks` has one for each student, in the order of the list; it may be an empty one."""
        self.report = make_report([], list(marks))
        self.students = list(self.report.students.values())
        for student in self.students:
            student.mark = marks[student.folder]
        self.results: dict[Path, Status] = {}  # Only of those who have been checked.
        self.finished = False
        self.selected = 0
        self.files: list[Entry | Skip] = []  # The selected student's.
        self.selected_file = 0
        self._found: dict[Path | None, list[Entry | Skip]] = {}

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
            if student is self.student:
                shown = self.selected_file
                self.select(self.selected)
                self.select_file(shown)

    def select(self, index: int) -> None:
        self.selected = max(0, min(index, len(self.students) - 1))
        self.files, self.selected_file = self.student.to_look_at, 0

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
        student = self.student
        if not (self.is_checked and student.mark):
            return None
        student.mark = student.mark._replace(
            result=result.value if result else "", work=student.work
        )
        self.results[student.folder] = student.result
        return student.mark

    def write_note(self, note: str) -> Mark | None:
        """Returns the mark if it has changed."""
        student, note = self.student, " ".join(note.split())[:LONGEST_NOTE]
        if not student.mark or student.mark.note == note:
            return None
        student.mark = student.mark._replace(note=note)
        return student.mark

    def _is_undecided(self, student: Student) -> bool:
        return self.results.get(student.folder) is Status.BY_HAND


def reading_of(file: Entry | Skip) -> Reading | None:
    """A puzzle in build output is skipped, and still can be played."""
    return file.reading if isinstance(file, Solved) else file.details.reading
