"""The file of marks, in the user's data folder and never in a student's."""

from collections.abc import Callable

from common.model.stored import StorageError
from nonogram.controller.disk.quick_file import QuickFile
from nonogram.model.grading._ledger import Record, latest_records, records_of
from nonogram.model.grading.marks import Mark, latest_marks


class Ledger:
    """Its methods raise StorageError. `on_damage` hears of a file that had to be set aside."""

    def __init__(self, on_damage: Callable[[StorageError], object]) -> None:
        # The older file is only read. The release that wrote it would take new records for damage.
        self._older = QuickFile("nonogram/marks", Mark, latest_marks, on_damage)
        self._file = QuickFile("nonogram/marks-2", Record, latest_records, on_damage)

    def load(self) -> list[Record]:
        return latest_records(records_of(self._older.load()), self._file.load())

    def keep(self, records: list[Record]) -> None:
        self._file.update(lambda old: latest_records(old, records))
