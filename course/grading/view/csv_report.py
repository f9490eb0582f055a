"""The check's report as a table: a row for each file, and one for a student who has none."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from common.language import Language
from common.view.text import printable
from course.grading.model.entries import Entry, Refused
from course.grading.model.report import Report, verdict_of
from course.grading.model.student import ITEMS
from course.grading.view import text
from course.grading.view.wording import cause_of, student_cells
from nonogram.view.files.picture_text import assumption

_FILE = ("path", "title", "width", "height", "verdict", "technique", "seconds", "clues", "error")
_BY_STUDENT = ("student", "result", *_FILE, "notes")
LAB_COLUMNS = ("lab", "stages", "ticks", "to student")
_FORMULA_FOLLOWS = r'(?=[\s"]*[-=+@＝＋－＠])'

_Row = dict[str, str]


def csv_report(report: Report, language: Language) -> bytes:
    by_student = (*_BY_STUDENT, "index", "mark", "comment", "id", *ITEMS, "checked")
    columns = (*by_student, "checklist") if report.students else (*_FILE, "index")
    of_labs = LAB_COLUMNS if report.inputs.runs_labs else ()
    return table((*columns, "assumed", *of_labs), _rows(report, language), language)


def _rows(report: Report, language: Language) -> Iterator[_Row]:
    for student in report.students.values():
        about = student_cells(student, language)
        for row in [_row(entry, report, language) for entry in student.entries] or [{}]:
            yield about | row
    yield from (_row(entry, report, language) for entry in report.entries if not entry.student)


def _row(entry: Entry, report: Report, language: Language) -> _Row:
    path = report.inputs.shown(entry.path)
    row = {"path": str(path), "verdict": text.VERDICTS[verdict_of(entry)](language)}
    if isinstance(entry, Refused):
        clues = text.YES(language) if entry.details.stores_clues else ""
        return row | {"error": cause_of(entry.error, language), "clues": clues}
    return row | {
        "title": entry.reading.puzzle.title,
        "width": str(entry.reading.puzzle.width),
        "height": str(entry.reading.puzzle.height),
        "technique": text.TECHNIQUES[entry.conclusion.technique](language),
        "seconds": f"{entry.conclusion.seconds:.3f}",
        "clues": (text.YES if entry.stores_clues else text.NO)(language),
        "index": str(entry.details.number or ""),
        "assumed": assumption(entry.reading, language),
    }


def table(
    columns: tuple[str, ...], rows: Iterable[_Row], language: Language, separator: str = ","
) -> bytes:
    page = io.StringIO()
    writer = csv.writer(page, delimiter=separator)
    writer.writerow(text.COLUMNS[column](language) for column in columns)
    for row in rows:
        writer.writerow(_as_text(row.get(column, ""), separator) for column in columns)
    return page.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles Cyrillic.


def opening(columns: tuple[str, ...], language: Language, separator: str = ",") -> bytes:
    """How such a table begins, whatever columns follow."""
    return table(columns, [], language, separator).rstrip()


def _as_text(cell: str, separator: str) -> str:
    # An Excel that expects the other separator starts a cell after each of those.
    other = ";" if separator == "," else ","
    return re.sub(f"(^|{other}){_FORMULA_FOLLOWS}", r"\1'", printable(cell))


OPENINGS = [opening(each, language) for each in (_FILE, _BY_STUDENT) for language in Language]
