"""Give each student the marks that the instructor has stored."""

from collections.abc import Callable, Iterable
from pathlib import Path

from common.model.stored import StorageError
from nonogram.controller.grading._ledger import Ledger
from nonogram.model.grading._ledger import Owners, mark_from, records_of
from nonogram.model.grading.checklist import Student
from nonogram.model.grading.marks import Mark
from nonogram.model.grading.roster import is_from_moodle


class Marks:
    """Its methods raise StorageError. `on_damage` hears of a file that had to be set aside."""

    def __init__(self, on_damage: Callable[[StorageError], object]) -> None:
        self._ledger = Ledger(on_damage)

    def load(self, folders: Iterable[Path]) -> dict[Path, Mark]:
        """By path alone. `hand_out` knows the students' files, and so finds marks that moved."""
        records, keys = self._ledger.load(), {folder: key_of(folder) for folder in folders}
        return {
            folder: mark_from(own, key, own[-1].work)
            for folder, key in keys.items()
            if (own := [record for record in records if record.student == key])
        }

    def keep(self, marks: list[Mark]) -> None:
        self._ledger.keep(records_of(marks))

    def hand_out(self, students: dict[Path, Student]) -> None:
        owners = Owners({folder: key_of(folder) for folder in students})
        owners.hand_out(students.values(), self._ledger.load())


def empty_marks(folders: Iterable[Path]) -> dict[Path, Mark]:
    return {folder: Mark(key_of(folder), result="", note="", work="") for folder in folders}


def key_of(folder: Path) -> str:
    """Moodle's ID is for one student in one assignment, so it holds for a later download too."""
    return folder.name if is_from_moodle(folder.name) else str(folder.absolute().resolve())
