"""Keep the instructor's marks in the user's data folder, never in a student's."""

from collections.abc import Callable, Iterable
from pathlib import Path

from common.model.stored import StorageError
from nonogram.controller.disk.quick_file import QuickFile
from nonogram.model.grading.checklist import Student
from nonogram.model.grading.marks import Mark, latest_marks
from nonogram.model.grading.roster import is_from_moodle


class Marks:
    """Its methods raise StorageError. `on_damage` hears of a file that had to be set aside."""

    def __init__(self, on_damage: Callable[[StorageError], object]) -> None:
        self._file = QuickFile("nonogram/marks", Mark, latest_marks, on_damage)

    def load(self, folders: Iterable[Path]) -> dict[Path, Mark]:
        stored = {mark.student: mark for mark in self._file.load()}
        return {folder: stored[key] for folder in folders if (key := key_of(folder)) in stored}

    def keep(self, marks: list[Mark]) -> None:
        self._file.update(lambda old: latest_marks(old, marks))

    def hand_out(self, students: dict[Path, Student]) -> None:
        for folder, mark in self.load(students).items():
            students[folder].mark = mark


def empty_marks(folders: Iterable[Path]) -> dict[Path, Mark]:
    return {folder: Mark(key_of(folder), result="", note="", work="") for folder in folders}


def key_of(folder: Path) -> str:
    """Moodle's ID is for one student in one assignment, so it holds for a later download too."""
    return folder.name if is_from_moodle(folder.name) else str(folder.absolute().resolve())
