"""The check's report for other programs. Only `error` depends on the language."""

import json
from collections.abc import Iterable

from common.language import Language
from course.grading.model.checklist import Student
from course.grading.model.class_warnings import moodle_id
from course.grading.model.entries import Entry, Refused, Skip
from course.grading.model.items import checked_count, has_no_program, items_of
from course.grading.model.report import Report
from course.grading.view.wording import cause_of
from nonogram.model.formats.writing import rows_of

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
        document["identical"] = [[str(file.path) for file in group] for group in report.identical]
    return json.dumps(document)  # All in ASCII, which survives any console's code page.


def _file(entry: Entry, language: Language) -> dict[str, object]:
    if isinstance(entry, Refused):
        return {"path": str(entry.path), "error": cause_of(entry, language)}
    puzzle, other = entry.reading.puzzle, entry.conclusion.other_solution
    index = {"index": entry.details.number} if entry.details.number else {}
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
        **index,
    }


def _student(student: Student) -> dict[str, object]:
    return {
        "name": student.name,
        "status": student.status.value,
        "pictures": len(student.pictures),
        "sizes": student.sizes,
        "files": _paths(student.entries),
        "clues_stored": _paths(student.clue_files),
        "check_by_hand": _paths(student.doubts),
        "result": student.result.value,
        "mark": student.marked and student.marked.value,
        "note": student.mark.note if student.mark else "",
        "moodle_id": moodle_id(student.folder) or None,
        "no_program": has_no_program(student),
        "items": list(items_of(student).values()),
        "items_checked": checked_count(student),
    }


def _paths(files: Iterable[Entry | Skip]) -> list[str]:
    return list(dict.fromkeys(str(file.path) for file in files))
