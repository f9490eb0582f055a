"""Moodle's grading worksheet: whose each row is, and what a mark becomes in it."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from common.decoding import BadFileError, decode
from course.grading.model.roster import (
    assignment_number,
    is_from_moodle,
    last_number,
    moodle_id,
    student_names,
)
from course.grading.model.student import Result, Student, points_in

# Moodle's own headers, in English and in Russian.
_HEADERS = {
    "identifier": ("identifier", "идентификатор"),
    "grade": ("grade", "оценка"),
    "modified": ("last modified (grade)", "последнее изменение (оценка)"),
    "name": ("full name", "полное имя"),
    "status": ("status", "статус"),
    "team": ("group", "groups", "группа", "группы"),
    "maximum": ("maximum grade", "максимальная оценка"),
    "scale": ("scale", "шкала"),
    "can change": ("grade can be changed", "оценка может быть изменена"),
}
_NEEDED = "identifier", "grade", "modified"
_HIDDEN_NAMES = "participant", "участник"  # Under blind marking.
_ZERO = "0.000001"  # Moodle stores it as 0, but may skip a plain 0.


class WorksheetProblem(Enum):
    NOT_A_WORKSHEET = auto()
    ANOTHER_ASSIGNMENT = auto()
    ANOTHER_NUMBER = auto()
    SAME_NAME = auto()
    OVER_THE_MAXIMUM = auto()
    NOT_ON_THE_SCALE = auto()


class Row(NamedTuple):
    identifier: str
    name: str  # Empty under blind marking.
    team: str
    maximum: float
    scale: list[str]  # Its labels, the lowest first. Empty if the grade is in points.
    is_locked: bool
    has_handed_in: bool


class Worksheet(NamedTuple):
    headers: list[str]  # Of the three columns that Moodle needs back.
    rows: list[Row]
    number: str  # Of the assignment, if the file's name still has it.


def read_worksheet(data: bytes, path: Path) -> Worksheet:
    page = decode(data).text
    csv.field_size_limit(max(csv.field_size_limit(), len(page)))
    for separator in ",;\t":  # A spreadsheet may have saved it again.
        lines = csv.reader(io.StringIO(page, newline=""), delimiter=separator)
        for line in lines:
            words = [" ".join(cell.lower().split()) for cell in line]
            at = {key: words.index(h) for key in _HEADERS for h in _HEADERS[key] if h in words}
            if at.keys() >= set(_NEEDED) and at.keys() & {"maximum", "scale"}:
                rows = [_row(each, at) for each in lines if "".join(each).strip()]
                headers = [line[at[key]].strip() for key in _NEEDED]
                return Worksheet(headers, rows, last_number(path))
    raise BadFileError(WorksheetProblem.NOT_A_WORKSHEET)


def _row(line: list[str], at: dict[str, int]) -> Row:
    cells = dict.fromkeys(_HEADERS, "") | {k: line[n].strip() for k, n in at.items() if line[n:]}
    # In the file, the line breaks between a scale's labels have become three spaces.
    scale = list(filter(None, re.split(r"\s{3,}|\n", cells["scale"])))
    maximum = points_in(re.sub("[.,]0+$", "", cells["maximum"]))  # A site may show five decimals.
    if not (re.fullmatch(r"[^\W\d]+\s?[0-9]+", cells["identifier"]) and (scale or maximum)):
        raise BadFileError(WorksheetProblem.NOT_A_WORKSHEET)
    is_locked = cells["can change"].lower() in ("no", "нет")
    has_handed_in = cells["status"].lower().startswith(("submitted", "отправлено"))
    who = cells["identifier"], cells["name"], cells["team"]
    return Row(*who, maximum or 0, scale, is_locked, has_handed_in)


def owners_of_rows(
    sheet: Worksheet, students: Iterable[Student]
) -> list[tuple[Row, Student | None]]:
    """A row has nobody if nothing was handed in. Another assignment's worksheet is refused."""
    from_moodle = [student for student in students if is_from_moodle(student.folder.name)]
    if any(row.team for row in sheet.rows):
        teams = _teams(sheet, from_moodle)
        owners = [(row, teams.get(_plain(row.team))) for row in sheet.rows]
    else:
        owners = _participants(sheet, from_moodle)
    if not any(student for _, student in owners):
        raise BadFileError(WorksheetProblem.ANOTHER_ASSIGNMENT)
    return owners


def _teams(sheet: Worksheet, students: list[Student]) -> dict[str, Student]:
    """The same teams do every assignment, so only the files' names can show a wrong worksheet."""
    for student in students:
        number = last_number(student.folder.parent)
        if number and sheet.number and number != sheet.number:
            raise BadFileError(WorksheetProblem.ANOTHER_NUMBER, ours=number, theirs=sheet.number)
    teams = {_plain(row.team) for row in sheet.rows}
    names = Counter(name for name in map(_name_of, students) if name in teams)
    if twice := [student.name for student in students if names[_name_of(student)] > 1]:
        raise BadFileError(WorksheetProblem.SAME_NAME, names=twice)
    return {_name_of(student): student for student in students}


def _participants(sheet: Worksheet, students: list[Student]) -> list[tuple[Row, Student | None]]:
    """A team's folder may have a participant's number, so some name must agree as well."""

    def is_proved(row: Row, student: Student) -> bool:
        name, number = _name_of(student), assignment_number(student.folder.parent)
        if not row.name and name not in _HIDDEN_NAMES:
            return bool(number) and number == sheet.number
        return name in _HIDDEN_NAMES or sorted(name.split()) == sorted(_plain(row.name).split())

    rows = {re.sub("[^0-9]", "", row.identifier): row for row in sheet.rows}
    pairs = [(rows[n], each) for each in students if (n := moodle_id(each.folder)) in rows]
    downloads = {student.folder.parent for row, student in pairs if is_proved(row, student)}
    owners = {row.identifier: each for row, each in pairs if each.folder.parent in downloads}
    return [(row, owners.get(row.identifier)) for row in sheet.rows]


def grade_of(student: Student, row: Row) -> str:
    """For a student who has a mark."""
    result, points = student.mark.result, student.mark.points
    if row.scale and points is not None:  # Such as the labels 2, 3, 4 and 5.
        if label := next((each for each in row.scale if points_in(each) == points), ""):
            return label
        raise BadFileError(WorksheetProblem.NOT_ON_THE_SCALE, names=[student.name])
    if row.scale:
        return row.scale[-1 if result is Result.PASS else 0]
    if points is None:
        points = row.maximum if result is Result.PASS else 0
    if points > row.maximum:
        problem = WorksheetProblem.OVER_THE_MAXIMUM
        raise BadFileError(problem, names=[student.name], maximum=row.maximum)
    return f"{points:g}" if points else _ZERO


def _name_of(student: Student) -> str:
    return _plain(student_names([student.folder])[0])


def _plain(name: str) -> str:
    """Without what Moodle changes in a name when it makes a folder's name of it."""
    name = unicodedata.normalize("NFC", re.sub(r"""[&<>"`|':\\/*?]""", "", name)).casefold()
    return " ".join(name.replace("_", " ").split()).replace("группа по умолчанию", "default group")
