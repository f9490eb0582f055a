"""The gradebook: a table with one row for each student, which Excel opens with a double click."""

from common.language import Language
from course.grading.model.checklist import Student
from course.grading.model.report import Report
from course.grading.view import text, wording
from course.grading.view.csv_report import opening, table
from nonogram.model.formats.skipping import natural_order

_COLUMNS = ("student", "status", "checklist", "mark", "comment", "pictures", "sizes", "notes")
_SEPARATORS = {Language.EN: ",", Language.RU: ";"}  # A Russian Excel keeps the comma for decimals.


def gradebook(report: Report, language: Language) -> bytes:
    students = sorted(report.students.values(), key=lambda student: natural_order(student.name))
    rows = (_row(student, report, language) for student in students)
    return table((*_COLUMNS, *text.NEW_COLUMNS), rows, language, _SEPARATORS[language])


def _row(student: Student, report: Report, language: Language) -> dict[str, str]:
    return wording.student_cells(student, report, language) | {
        "status": text.STATUSES[student.result](language),
        "checklist": text.STATUSES[student.status](language),
        "pictures": str(len(student.pictures)),
        "sizes": ", ".join(map(wording.size_of, student.sizes)),
    }


OPENINGS = [opening(_COLUMNS, language, _SEPARATORS[language]) for language in Language]
