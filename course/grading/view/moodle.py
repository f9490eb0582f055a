"""What goes back into Moodle: the filled worksheet, and a zip with a page for each student."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime

from common.language import Language
from common.view.text import printable
from course.grading.model.report import Report
from course.grading.model.roster import last_number, moodle_id
from course.grading.model.student import Student
from course.grading.model.worksheet import Worksheet, grade_of, owners_of_rows
from course.grading.view import lab_text, wording
from course.grading.view.cards import safe, safe_lines
from course.grading.view.lab_rules import Rule, Seen, rules_of

_MOST_NAMES = 40
_STYLE = """body { max-width: 52em; margin: 2em auto; padding: 0 1em; font: 16px/1.45 sans-serif }
td { padding: 4px 12px 4px 0; border-bottom: 1px solid #ddd; vertical-align: top }
td:last-child { white-space: nowrap }
pre, blockquote { margin: 1em 0; padding: 10px 14px; background: #f3f1ec; white-space: pre-wrap }"""
_SEEN = {
    Seen.FAILED: ("×", lab_text.NOT_MET),
    Seen.NOTHING: ("", lab_text.NOT_TICKED),
    Seen.SO_FAR: ("", lab_text.SO_FAR),
    Seen.PASSED: ("✓", lab_text.BY_THE_CHECK),
}


def filled_worksheet(sheet: Worksheet, report: Report, _: Language) -> bytes:
    """It has no column of comments, since an empty cell there would erase one."""
    # With this date, Moodle takes a grade even if the box on its upload page is left unticked.
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    rows = [
        [row.identifier, grade_of(student, row), now]
        for row, student in owners_of_rows(sheet, report.students.values())
        if student and student.mark.result
    ]
    return _table([sheet.headers, *rows])


def worksheet_opening(sheet: Worksheet) -> bytes:
    return _table([sheet.headers])


def grades_in(filled: bytes) -> set[tuple[str, int, str]]:
    """Each cell but the dates: its row, its column and its words."""
    rows = list(csv.reader(filled.decode("utf-8-sig", "replace").replace("\0", "").splitlines()))
    return {
        (row[0], n, row[n]) for row in rows[1:] for n in range(1, len(row)) if row[n] and n != 2
    }


def worksheet_notes(sheet: Worksheet, report: Report, language: Language) -> Iterator[str]:
    owners = owners_of_rows(sheet, report.students.values())
    graded = [(row, student) for row, student in owners if student and student.mark.result]
    reached = {student.folder for _, student in graded}
    marked = [student for student in report.students.values() if student.mark.result]
    absent = [(row.name or row.identifier, row.has_handed_in) for row, who in owners if not who]
    yield lab_text.FILLED(language, n=len(graded))
    for phrase, names in [
        (lab_text.NOTHING_HANDED_IN, [name for name, has_handed_in in absent if not has_handed_in]),
        (lab_text.NOT_DOWNLOADED, [name for name, has_handed_in in absent if has_handed_in]),
        (lab_text.NO_ROW, [each.name for each in marked if each.folder not in reached]),
        (lab_text.LOCKED, [student.name for row, student in graded if row.is_locked]),
    ]:
        if names:
            yield phrase(language, names=wording.listed(names, language, _MOST_NAMES))
    has_numbers = sheet.number and all(last_number(each.parent) for each in report.students)
    if any(row.team for row in sheet.rows) and not has_numbers:
        yield lab_text.NOT_COMPARED(language)
    yield lab_text.TICK_THE_BOX(language)


def feedback_zip(report: Report, language: Language) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for student in report.students.values():
            entry = zipfile.ZipInfo(f"{_folder_of(student)}/feedback.html")  # See `is_feedback`.
            entry.external_attr = 0o644 << 16  # Or, unpacked on Linux, it could not be read.
            archive.writestr(entry, _page(student, language), zipfile.ZIP_DEFLATED)
    return data.getvalue()


def feedback_notes(report: Report, language: Language) -> Iterator[str]:
    students = report.students.values()
    if classes := {each.absolute().parent.name for each in report.students if moodle_id(each)}:
        yield lab_text.UPLOAD_FEEDBACK(language, name=wording.listed(sorted(classes), language))
    if names := [each.name for each in students if not moodle_id(each.folder)]:
        yield lab_text.UNREACHABLE(language, names=wording.listed(names, language, _MOST_NAMES))


def _folder_of(student: Student) -> str:
    """Moodle takes the ID from after the first underscore, so the name must have none."""
    name = re.sub(r'[_/\\:*?"<>|]', " ", printable(student.name)).strip(". ")
    if not (number := moodle_id(student.folder)):
        return name
    # Before version 4.1 the folder's name ends in an underscore, in a download and an upload alike.
    names = (name for file in [*student.entries, *student.skips] for name in file.path.parts)
    end = "_" if any(re.search("_assignsubmission_[a-z]+_$", each) for each in names) else ""
    return f"{name}_{number}_assignsubmission_file{end}"


def _page(student: Student, language: Language) -> str:
    """The student reads it. So it has no private note, and nothing about anybody else."""
    mark, lab = student.mark, student.lab
    words = lab_text.MARK(language, mark=wording.mark_words(mark, language))
    parts = [
        f"<h1>{safe(student.name)}</h1>",
        f"<h2>{words if mark.result else lab_text.NO_MARK(language)}</h2>",
        f"<blockquote>{safe(mark.comment)}</blockquote>" if mark.comment else "",
        f"<p>{safe(wording.lab_summary(lab, language))}</p>" if lab and lab.name else "",
    ]
    if lab and (messages := lab.run.messages.get(language.value)):
        parts.append(f"<h3>{lab_text.MESSAGES(language)}</h3><pre>{safe_lines(messages)}</pre>")
    if rows := [_row(rule, student, language) for rule in rules_of(student, language)]:
        parts += [f"<h3>{lab_text.RULES(language)}</h3><table>", *rows, "</table>"]
    head = f'<meta charset="utf-8"><title>{safe(student.name)}</title><style>{_STYLE}</style>'
    return "\n".join([f'<!DOCTYPE html>\n<html lang="{language.value}">{head}', *parts, "</html>"])


def _row(rule: Rule, student: Student, language: Language) -> str:
    sign, state = ("✓", lab_text.BY_THE_INSTRUCTOR) if rule.is_ticked(student) else _SEEN[rule.seen]
    cells = sign, ", ".join(rule.ids), rule.words, state(language)
    return f"<tr>{''.join(f'<td>{safe(cell)}</td>' for cell in cells)}</tr>"


def _table(rows: list[list[str]]) -> bytes:
    page = io.StringIO()
    csv.writer(page).writerows(rows)
    return page.getvalue().encode("utf-8-sig")
