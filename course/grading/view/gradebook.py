"""The gradebook: a table with one row for each student, which Excel opens with a double click."""

import csv
import io
import re
from functools import cache

from common.language import Language, Phrase
from course.grading.model.checklist import Status
from course.grading.model.report import Report
from course.grading.model.student import FILES_ITEM, ITEMS, Result, Student
from course.grading.view import lab_text, text, wording
from course.grading.view.csv_report import LAB_COLUMNS, opening, table
from nonogram.model.formats.skipping import natural_order

_FIRST = ("student", "result", "checklist", "mark", "comment", "pictures", "sizes", "notes")
_OF_PICTURES = (*_FIRST, "id", *ITEMS, "checked")
_COLUMNS = (*_OF_PICTURES, *LAB_COLUMNS)
_SEPARATORS = {Language.EN: ",", Language.RU: ";"}  # A Russian Excel keeps the comma for decimals.
_WORDS = [*text.STANDINGS.values(), text.BY_HAND, text.YES, text.NO, *text.COLUMNS.values()]
_IN_ENGLISH = {phrase.ru: phrase.en for phrase in _WORDS}
_ANSWERS = {phrase.en for each, phrase in text.STANDINGS.items() if not isinstance(each, Result)}
_OLD_ANSWERS = {Result.PASS.value, Result.FAIL.value, text.BY_HAND.en}
_HAS_PICTURES = None, "nonogram"  # In the column "lab", which `nonogram check` does not write.
_SENTENCE_END = re.compile(r"(?<=\.) ")

OPENINGS = [opening(_FIRST, language, _SEPARATORS[language]) for language in Language]


def gradebook(report: Report, language: Language) -> bytes:
    students = sorted(report.students.values(), key=lambda student: natural_order(student.name))
    rows = (_row(student, language) for student in students)
    columns = _COLUMNS if report.inputs.runs_labs else _OF_PICTURES
    return table(columns, rows, language, _SEPARATORS[language])


def _row(student: Student, language: Language) -> dict[str, str]:
    return wording.student_cells(student, language) | {
        "pictures": str(len(student.checklist.pictures)) if student.needs_pictures else "",
        "sizes": ", ".join(map(wording.size_of, student.checklist.sizes)),
    }


def own_words(data: bytes) -> set[tuple[str, int, str]]:
    """A gradebook's cells that come from a person, not from the files: row, column and words."""
    page = data.decode("utf-8-sig", "replace").replace("\0", "")
    language = Language.EN if page.startswith(text.COLUMNS["student"].en) else Language.RU
    csv.field_size_limit(max(csv.field_size_limit(), len(page)))
    lines = list(csv.reader(io.StringIO(page, newline=""), delimiter=_SEPARATORS[language]))
    rows = [[_IN_ENGLISH.get(cell, cell) for cell in line] for line in lines]
    answers = _ANSWERS if any(_ANSWERS.intersection(row[2:3]) for row in rows) else _OLD_ANSWERS
    return {
        (line[0], at, cell)
        for line, cells in zip(lines, rows, strict=True)
        for at, cell in enumerate(cells)
        if cell.strip() and not (at < len(_COLUMNS) and _is_from_files(at, cells, answers))
    }


def _is_from_files(at: int, cells: list[str], answers: set[str]) -> bool:
    """`answers` are the words that this gradebook's release wrote under "by the checklist"."""
    row, column, cell = dict(zip(_COLUMNS, cells, strict=False)), _COLUMNS[at], cells[at]
    checklist = row.get("checklist", "")
    in_order = checklist in (text.STANDINGS[Status.IN_ORDER].en, Result.PASS.value)
    if cell == text.COLUMNS[column].en:
        return True
    if column in ("student", "checklist"):  # Unless the row was added by hand.
        return checklist in answers
    if column == "result":  # Earlier releases filled it from the checklist.
        return answers is _OLD_ANSWERS and cell in (checklist, text.BY_HAND.en)
    if column == "lab":
        return cell in lab_text.LABS
    if (
        column in (FILES_ITEM, "pictures", "sizes", "checked")
        and row.get("lab") not in _HAS_PICTURES
    ):
        return False
    if column == FILES_ITEM:
        is_ours = row.get("lab") and cell in (text.YES.en, text.NO.en)
        return bool(is_ours) or cell == (text.YES if in_order else text.NO).en
    if column == "notes":
        return all(map(_our_sentences().fullmatch, _SENTENCE_END.split(cell)))
    is_number = bool(re.fullmatch("[0-9×, ]+", cell))
    return is_number and column in ("pictures", "sizes", "id", "checked", "stages")


@cache
def _our_sentences() -> re.Pattern[str]:
    """With anything in place of their {fields}. A zip's name may stand before its problem."""
    named = [*vars(text).values(), *vars(lab_text).values()]
    phrases = [each for each in named if isinstance(each, Phrase)]
    phrases += [*text.DOUBTS.values(), *text.PROBLEMS.values(), *lab_text.NOT_RUN.values()]
    sentences = [
        re.sub(r"\\{.*?\\}", ".*", re.escape(sentence))
        for phrase in phrases
        for words in phrase
        for sentence in _SENTENCE_END.split(words)
        if sentence.endswith(".") and not sentence.startswith("{")
    ]
    return re.compile(f"(?:.*: )?(?:{'|'.join(sentences)})")
