"""The check's report for other programs. Only `error` depends on the language."""

import json

from common.language import Language
from nonogram.model.formats.writing import rows_of
from nonogram.model.grading.checklist import Student
from nonogram.model.grading.entries import Entry, Refused
from nonogram.model.grading.report import Report
from nonogram.view.grading.wording import cause_of

OPENINGS = [b'{"files": [{"path": ', b'{"files": [], "skipped": ']


def json_report(report: Report, language: Language = Language.EN) -> str:
    document: dict[str, object] = {
        "files": [_file(entry, language) for entry in report.entries],
        "skipped": report.skipped_files,
        "skipped_paths": [
            {"path": str(skip.path), "reason": skip.reason.value, "files": skip.files}
            for skip in report.skips
        ],
    }
    if report.students:
        document["students"] = [_student(student) for student in report.students.values()]
        document["shared"] = [
            [{"path": str(entry.path), "likeness": likeness.value} for entry, likeness in group]
            for group in report.shared
        ]
    return json.dumps(document)  # All in ASCII, which survives any console's code page.


def _file(entry: Entry, language: Language) -> dict[str, object]:
    if isinstance(entry, Refused):
        return {"path": str(entry.path), "error": cause_of(entry, language)}
    puzzle, other = entry.reading.puzzle, entry.conclusion.other_solution
    return {
        "path": str(entry.path),
        "error": None,
        "title": puzzle.title,
        "width": puzzle.width,
        "height": puzzle.height,
        "rows": puzzle.rows,
        "columns": puzzle.columns,
        "picture": entry.picture and rows_of(entry.picture),
        "verdict": entry.conclusion.verdict.value,
        "technique": entry.conclusion.technique.value,
        "other_solution": other and rows_of(other),
        "seconds": entry.seconds,
    }


def _student(student: Student) -> dict[str, object]:
    return {
        "name": student.name,
        "status": student.status.value,
        "pictures": len(student.pictures),
        "sizes": student.sizes,
        "files": [str(entry.path) for entry in student.entries],
        "clues_stored": [str(entry.path) for entry in student.with_clues],
        "check_by_hand": [str(doubt.path) for doubt in student.doubts],
    }
