"""More of what the reports have in common: warnings about a class, and the checklist's cells."""

from collections.abc import Iterator

from common.language import Language
from common.view.text import printable
from nonogram.model.grading._class_warnings import moodle_id, nobodys_files, people_inside
from nonogram.model.grading._items import checked_count, is_pending, items_of
from nonogram.model.grading.checklist import Student
from nonogram.model.grading.entries import Entry
from nonogram.model.grading.report import Report, verdict_of
from nonogram.view.grading import _text, text
from nonogram.view.grading.wording import _first_of, listed

_MOST_STRAY_FILES = 40


def class_warnings(report: Report, language: Language) -> Iterator[str]:
    """Why somebody may be missing from the list of students."""
    if not report.students:
        return
    for student in report.students.values():
        if people := people_inside(student, is_alone=len(report.students) == 1):
            name, names = printable(student.name), listed(people, language)
            yield _text.SEVERAL_PEOPLE(language, student=name, names=names)
    if paths := nobodys_files([*report.entries, *report.skips]):
        files = [path.name or str(path) for path in paths[:_MOST_STRAY_FILES]]
        yield _text.NOBODYS(language, names=_first_of(files, len(paths), language))


def verdict_words(entry: Entry, language: Language) -> str:
    return (_text.PENDING if is_pending(entry) else text.VERDICTS[verdict_of(entry)])(language)


def item_cells(student: Student, language: Language) -> dict[str, str]:
    """For `_text.NEW_COLUMNS`. An item that nobody has checked is left empty."""
    words = {True: text.YES(language), False: text.NO(language), None: ""}
    items = {item: words[met] for item, met in items_of(student).items()}
    return {"id": moodle_id(student.folder), **items, "checked": str(checked_count(student))}
