"""A review in which the instructor decides on every student, and each change becomes a record."""

from collections.abc import Collection
from pathlib import Path

from nonogram.model.grading._items import FILES_ITEM, TICK, ticks_of
from nonogram.model.grading._ledger import NOTE, RESULT, Owners, Record, latest_records
from nonogram.model.grading.checklist import Status, Student
from nonogram.model.grading.marks import Mark
from nonogram.model.review._files import files_to_show, part_of
from nonogram.model.review.review import Checked, Finished, Review


class ClassReview(Review):
    def __init__(self, marks: dict[Path, Mark]) -> None:
        super().__init__(marks)
        self.unsaved: list[Record] = []
        self.last_marked = 0
        self._stored: list[Record] = []
        self._owners = Owners({folder: mark.student for folder, mark in marks.items()})

    def take(self, news: Checked | Finished) -> None:
        super().take(news)
        if isinstance(news, Finished):
            self._hand_out(self.students)
        elif news.folder:
            self._hand_out([self.report.students[news.folder]])

    def take_stored(self, records: list[Record]) -> None:
        """All that is on disk now, which another window may have added to."""
        if records != self._stored:
            self._stored = records
            self._hand_out(self.students)

    def select(self, index: int) -> None:
        super().select(index)
        self.files = files_to_show(self.student)

    def select_next_part(self) -> None:
        """From the pictures to the README, then to the source code, and round again."""
        parts = list(map(part_of, self.files))
        here = self.selected_file
        self.select_file(
            next((at for at in range(here, len(parts)) if parts[at] != parts[here]), 0)
        )

    def mark(self, result: Status | None) -> Mark | None:
        if not self.is_checked:
            return None
        self.last_marked = self.selected
        self._record({RESULT: result.value if result else ""})
        return self.student.mark

    def write_note(self, note: str) -> Mark | None:
        if mark := super().write_note(note):
            self._record({NOTE: mark.note})
        return mark

    def tick(self, items: Collection[str]) -> None:
        """If they are all ticked already, the ticks are taken off."""
        if self.student.status is Status.PASS:  # Then the files have ticked their own item.
            items = [item for item in items if item != FILES_ITEM]
        value = "" if ticks_of(self.student).issuperset(items) else TICK
        self._record(dict.fromkeys(items, value))

    def saved(self) -> None:
        self._stored, self.unsaved = latest_records(self._stored, self.unsaved), []

    def _is_undecided(self, student: Student) -> bool:
        return not student.marked or self.results.get(student.folder) is Status.BY_HAND

    def _record(self, values: dict[str, str]) -> None:
        key, work = self._owners.keys[self.student.folder], self.student.work
        records = [Record(key, field, value, work) for field, value in values.items()]
        self.unsaved = latest_records(self.unsaved, records)
        self._hand_out([self.student])

    def _hand_out(self, students: list[Student]) -> None:
        self._owners.hand_out(students, latest_records(self._stored, self.unsaved))
        for student in students:
            if student.folder in self.results:
                self.results[student.folder] = student.result
