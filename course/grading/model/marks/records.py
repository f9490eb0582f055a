"""The instructor's marks as they are stored.

A result, a note and each tick are separate records, so two windows that change different things
never undo each other's work. A new thing to say of a student is only a new field.
"""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from course.grading.model.roster import is_from_moodle, moodle_id
from course.grading.model.student import Mark, Result, points_in

# The fields about a student's work. After TICK comes the id of an item or a rule.
RESULT, NOTE, COMMENT, TICK = "result", "note", "comment", "tick:"
TICKED = "ticked"
BECAME = "became"  # Its value is today's digest of the work that an earlier release marked.
# The fields with no student. Their `work` is another class's place, or the digest of some cells.
OTHER_CLASS, GRADEBOOK, MIGRATED = "other class", "gradebook", "migrated"
SAME, DIFFERENT, MOVED = "same", "different", "moved here"


class Record(NamedTuple):
    place: str  # The class: the whole path of the folder or zip in which its students lie.
    assignment: str  # Its number in Moodle, if that is known.
    student: str  # From `student_key`.
    work: str  # The digest of the student's files.
    field: str
    value: str  # An empty one says that an older value was taken back.


def latest_records(old: list[Record], new: list[Record]) -> list[Record]:
    """One for each field of each piece of work, with the newest last. Moves are carried out."""
    records: list[Record] = []
    for record in [*old, *new]:
        if (record.field, record.value) == (OTHER_CLASS, MOVED):
            records = [_moved(each, record.work, record.place) for each in records]
        else:
            records.append(record)
    newest_first: dict[tuple[str, ...], Record] = {}
    for each in reversed(records):
        newest_first.setdefault((each.place, each.student, each.work, each.field), each)
    return list(reversed(newest_first.values()))


def mark_from(records: Iterable[Record]) -> Mark:
    values = {record.field: record.value for record in records}
    points = points_in(written := values.get(RESULT, ""))  # It is "pass", "fail" or a number.
    result = Result(written) if written in ("pass", "fail") else None
    return Mark(
        result if points is None else Result.POINTS,
        values.get(NOTE, ""),
        frozenset(f.removeprefix(TICK) for f in values if f.startswith(TICK) and values[f]),
        points,
        values.get(COMMENT, ""),
    )


def student_key(folder: Path) -> str:
    """Moodle's ID, which outlasts blind marking. Or else the name, however spelled or packed."""
    if is_from_moodle(folder.name):
        return f"moodle/{moodle_id(folder)}"
    name = folder.name
    # Earlier releases left some cp866 names in zips undecoded, and took some UTF-8 for cp866.
    with suppress(UnicodeError):
        is_undecoded = any("\udc80" <= letter <= "\udcff" for letter in name)
        name = name.encode(errors="surrogateescape").decode("cp866") if is_undecoded else name
        name = name.encode("cp866").decode()
    return unicodedata.normalize("NFC", name).removesuffix(".zip")


def _moved(record: Record, old: str, new: str) -> Record:
    place, work = (new if each == old else each for each in (record.place, record.work))
    return record._replace(place=place, work=work)
