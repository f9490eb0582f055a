"""The check's report for other programs. Only `error` depends on the language."""

import json
from collections.abc import Iterable

from common.language import Language
from course.grading.model.entries import Entry, Refused, Skip
from course.grading.model.labs.lab import Lab
from course.grading.model.report import Report
from course.grading.model.roster import moodle_id
from course.grading.model.student import Student, checked_count, items_of
from course.grading.view.wording import cause_of, ticked_rules
from nonogram.model.formats.writing import rows_of

OPENINGS = [b'{"files": [{"path": ', b'{"files": [], "skipped": ']


def json_report(report: Report, language: Language) -> str:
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
        return {"path": str(entry.path), "error": cause_of(entry.error, language)}
    puzzle, other = entry.reading.puzzle, entry.conclusion.other_solution
    assumed = [each.value for each in entry.reading.assumed]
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
        "seconds": entry.conclusion.seconds,
        **index,
        **({"assumed": assumed} if assumed else {}),
    }


def _student(student: Student) -> dict[str, object]:
    checklist, result = student.checklist, student.mark.result and student.mark.result.value
    about: dict[str, object] = {
        "name": student.name,
        "status": checklist.status.value,
        "pictures": len(checklist.pictures),
        "sizes": checklist.sizes,
        "files": _paths(student.entries),
        "clues_stored": _paths(checklist.clue_files),
        "check_by_hand": _paths(checklist.doubts),
        "result": result,
        "mark": result,
        "note": student.mark.note,
        "moodle_id": moodle_id(student.folder) or None,
        "several_people": student.several_people,
        "no_program": checklist.has_no_program,
        "items": list(items_of(student).values()),
        "items_checked": checked_count(student),
    }
    if student.lab or student.mark.points is not None or student.mark.comment:
        about |= {"points": student.mark.points, "comment": student.mark.comment}
    if student.lab:
        about |= _lab(student.lab) | {"ticked": ticked_rules(student)}
        if not student.needs_pictures:
            status = {True: "pass", False: "fail", None: "check_by_hand"}[student.lab.is_whole]
            about |= {"status": status, "check_by_hand": []}
    return about


def _lab(lab: Lab) -> dict[str, object]:
    return {
        "lab": lab.name or None,
        "stages_done": lab.run.stages_done,
        "stages": lab.stages or None,
        "whole": lab.is_whole,
        "not_run": lab.run.not_run and lab.run.not_run.value,
        "failed": lab.run.failed,
        "changed_common": lab.changed_common,
        "similar": [
            {"to": each.name or None, "share": round(each.share, 2)} for each in lab.similar
        ],
    }


def _paths(files: Iterable[Entry | Skip]) -> list[str]:
    return list(dict.fromkeys(str(file.path) for file in files))
