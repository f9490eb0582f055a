"""Keep the instructor's marks in the user's data folder, never in a student's."""

from collections.abc import Callable, Iterable
from pathlib import Path

from common.model.stored import StorageError
from course.grading.model.checklist import Student
from course.grading.model.ledger import Owners, Record, latest_records, mark_from, records_of
from course.grading.model.marks import Mark, latest_marks
from course.grading.model.roster import is_from_moodle
from nonogram.controller.disk.quick_file import QuickFile


class Marks:
    """Its methods raise StorageError. `on_damage` hears of a file that had to be set aside."""

    def __init__(self, on_damage: Callable[[StorageError], object]) -> None:
        # The older file is only read. The release that wrote it would take new records for damage.
        self._older = QuickFile("nonogram/marks", Mark, latest_marks, on_damage)
        self._file = QuickFile("nonogram/marks-2", Record, latest_records, on_damage)

    def exchange(self, new: list[Record]) -> list[Record]:
        """Store the `new` records and empty that list. Returns all, also those of other windows."""
        if new:
            self._file.update(lambda old: latest_records(old, new))
            new.clear()
        return latest_records(records_of(self._older.load()), self._file.load())

    def load(self, folders: Iterable[Path]) -> dict[Path, Mark]:
        """By path alone. `hand_out` knows the students' files, and so finds marks that moved."""
        records, keys = self.exchange([]), {folder: key_of(folder) for folder in folders}
        return {
            folder: mark_from(own, key, own[-1].work)
            for folder, key in keys.items()
            if (own := [record for record in records if record.student == key])
        }

    def keep(self, marks: list[Mark]) -> None:
        self.exchange(records_of(marks))

    def hand_out(self, students: dict[Path, Student]) -> None:
        owners = Owners({folder: key_of(folder) for folder in students})
        owners.hand_out(students.values(), self.exchange([]))


def empty_marks(folders: Iterable[Path]) -> dict[Path, Mark]:
    return {folder: Mark(key_of(folder), result="", note="", work="") for folder in folders}


def key_of(folder: Path) -> str:
    """Moodle's ID is for one student in one assignment, so it holds for a later download too."""
    return folder.name if is_from_moodle(folder.name) else str(folder.absolute().resolve())
