"""The check's report as a table: a row for each file, and one for a student who has none."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from common.language import Language
from common.view.text import printable
from nonogram.model.grading.entries import Entry, Refused
from nonogram.model.grading.report import Report, verdict_of
from nonogram.view.grading import text
from nonogram.view.grading.wording import cause_of, student_notes

_FILE = ("path", "title", "width", "height", "verdict", "technique", "seconds", "clues", "error")
_BY_STUDENT = ("student", "status", *_FILE, "notes")
# Where the list separator is a semicolon, as in Russia, Excel starts a cell after each of those.
_FORMULA_START = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')

_Row = dict[str, str]


def csv_report(report: Report, language: Language) -> bytes:
    return _table(_BY_STUDENT if report.students else _FILE, _rows(report, language), language)


def _rows(report: Report, language: Language) -> Iterator[_Row]:
    for student in report.students.values():
        about = {
            "student": student.name,
            "status": text.STATUSES[student.status](language),
            "notes": " ".join(student_notes(student, report, language)),
        }
        for row in [_row(entry, language) for entry in student.entries] or [{}]:
            yield about | row
    yield from (_row(entry, language) for entry in report.entries if not entry.student)


def _row(entry: Entry, language: Language) -> _Row:
    row = {"path": str(entry.path), "verdict": text.VERDICTS[verdict_of(entry)](language)}
    if isinstance(entry, Refused):
        return row | {"error": cause_of(entry, language)}
    return row | {
        "title": entry.reading.puzzle.title,
        "width": str(entry.reading.puzzle.width),
        "height": str(entry.reading.puzzle.height),
        "technique": text.TECHNIQUES[entry.conclusion.technique](language),
        "seconds": f"{entry.seconds:.3f}",
        "clues": (text.YES if entry.stores_clues else text.NO)(language),
    }


def _table(columns: tuple[str, ...], rows: Iterable[_Row], language: Language) -> bytes:
    page = io.StringIO()
    writer = csv.writer(page)
    writer.writerow(text.COLUMNS[column](language) for column in columns)
    for row in rows:
        writer.writerow(_as_text(row.get(column, "")) for column in columns)
    return page.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles Cyrillic.


def _as_text(cell: str) -> str:
    return _FORMULA_START.sub(r"\1'", printable(cell))


OPENINGS = [_table(each, [], language) for each in (_FILE, _BY_STUDENT) for language in Language]
