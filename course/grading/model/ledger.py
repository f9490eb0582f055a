"""The instructor's marks as they are stored, and whose they are.

A result, a note and each tick are separate records, so two windows that change different things
never undo each other's work.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePath
from typing import NamedTuple

from course.grading.model.checklist import Student
from course.grading.model.entries import Entry, Skip
from course.grading.model.items import TICK, TickedMark
from course.grading.model.marks import Mark, _digest_of, digest_of_work
from course.grading.model.work import has_checksum
from nonogram.model.formats.skipping import Reason

RESULT, NOTE = "result", "note"
_Folder = tuple[str, ...]
_NO_WORK = digest_of_work([], []), _digest_of(set())  # Today, and in release c6700ee.


class Record(NamedTuple):
    student: str  # Moodle's name and ID, or else the whole path of the folder or zip.
    field: str  # "result", "note", or the number of an item.
    value: str  # An empty one says that an older value was taken back.
    work: str  # The digest of the student's files at the time.


def latest_records(old: list[Record], new: list[Record]) -> list[Record]:
    """One for each field of each student, with the newest last."""
    newest_first: dict[tuple[str, str], Record] = {}
    for record in reversed([*old, *new]):
        newest_first.setdefault((record.student, record.field), record)
    return list(reversed(newest_first.values()))


def records_of(marks: Iterable[Mark]) -> list[Record]:
    return [
        Record(mark.student, field, value, mark.work)
        for mark in marks
        for field, value in ((RESULT, mark.result), (NOTE, mark.note))
    ]


class Owners:
    """Tells whose each record is, also after the class's folder was renamed or moved."""

    def __init__(self, keys: Mapping[Path, str]) -> None:
        """`keys` are those of the whole class, by the students' folders."""
        self.keys = keys
        self._taken = set(keys.values())
        self._moves: set[tuple[_Folder, _Folder]] = set()  # Where the class is, and where it was.

    def hand_out(self, students: Collection[Student], records: list[Record]) -> None:
        by_name: dict[str, list[Record]] = defaultdict(list)
        for record in records:
            by_name[_place(record.student)[1]].append(record)
        found = [self._under_name_of(student, by_name) for student in students]
        for student, namesakes in zip(students, found, strict=True):
            key = self.keys[student.folder]
            own = [r for r in namesakes if (_place(key)[0], _place(r.student)[0]) in self._moves]
            if own:
                student.mark = mark_from(own, key, student.work)

    def _under_name_of(self, student: Student, by_name: dict[str, list[Record]]) -> list[Record]:
        """The same work under the same name shows a move, and then all the class's marks follow."""
        key, work, old_work = self.keys[student.folder], student.work, _released_digest(student)
        folder, name = _place(key)
        records = [r for r in by_name[name] if r.student == key or r.student not in self._taken]
        proofs = {work, old_work}.difference(_NO_WORK)
        earlier = [_place(record.student)[0] for record in records if record.work in proofs]
        self._moves |= {(folder, before) for before in [folder, *earlier]}
        return [each._replace(work=work) if each.work == old_work else each for each in records]


def mark_from(records: list[Record], key: str, work: str) -> TickedMark:
    """A result for other files stays, to be shown as old. Ticks for other files are left out."""
    notes = [record.value for record in records if record.field == NOTE]
    results = [record for record in records if record.field == RESULT]
    current = {record.field: record for record in records if record.work == work}
    result = current.get(RESULT) or (results[-1] if results else Record(key, RESULT, "", work))
    mark = TickedMark(key, result.value, notes[-1] if notes else "", result.work)
    mark.ticks = frozenset(field for field, record in current.items() if record.value == TICK)
    return mark


@cache
def _place(key: str) -> tuple[_Folder, str]:
    """The class's folder and the student's name, however they were spelled or packed."""
    *folder, name = (_respelled(part).removesuffix(".zip") for part in PurePath(key).parts or [""])
    return tuple(folder), name


def _respelled(name: str) -> str:
    with suppress(UnicodeError):  # Release c6700ee took some UTF-8 names in zips for cp866.
        name = name.encode("cp866").decode()
    return unicodedata.normalize("NFC", name)


def _released_digest(student: Student) -> str:
    """As release c6700ee made it: blind to source code, and to what is in an archive or a link."""
    unseen = Reason.BUILT_PICTURE, Reason.DOCUMENT
    unread = (s for s in student.skips if s.may_hide_pictures and s.reason not in unseen)
    files: list[Entry | Skip] = [*student.entries, *unread]
    return _digest_of({"" if has_checksum(each) else each.details.digest for each in files})
