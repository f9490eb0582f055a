"""The check's report as plain text, and its progress line."""

from collections import Counter
from collections.abc import Iterator
from typing import TextIO

from common.language import Language
from common.view.text import printable
from course.grading.model.entries import Entry, Solved
from course.grading.model.report import Report, verdict_of
from course.grading.model.student import standing_of
from course.grading.view import text, wording
from nonogram.view.commands.progress import ProgressLine
from nonogram.view.files.picture_text import assumption

_BAR_LENGTH = 20


class Progress(ProgressLine):
    def __init__(self, stream: TextIO, language: Language) -> None:
        super().__init__(stream)
        self._language = language

    def show(self, done: int, total: int) -> None:
        if total:
            bar = "#" * (_BAR_LENGTH * done // total)
            words = text.PROGRESS(self._language, done=done, total=total)
            self.write(f"[{bar:.<{_BAR_LENGTH}}] {words}")


def terminal_report(report: Report, language: Language) -> str:
    blocks = [*_files(report, language), *_shared(report, language), _summary(report, language)]
    return "\n\n".join("\n".join(lines) for lines in blocks if lines)


def _files(report: Report, language: Language) -> Iterator[list[str]]:
    for student in report.students.values():
        yield [
            f"{printable(student.name)}: {wording.standing_words(student, language).upper()}",
            *(f"  {_line(entry, language)}" for entry in student.entries),
            *(f"  * {note}" for note in wording.student_notes(student, language)),
        ]
    lines = [_line(entry, language) for entry in report.entries if not entry.student]
    if lines and report.students:
        lines = [f"{text.NO_STUDENT(language)}:", *(f"  {line}" for line in lines)]
    yield lines


def _line(entry: Entry, language: Language) -> str:
    """The verdict comes first: paths are too uneven to line a column up after them."""
    width = max(len(phrase(language)) for phrase in text.VERDICTS.values())
    verdict = text.VERDICTS[verdict_of(entry)](language)
    size, details = "", wording.remarks(entry, language)
    if isinstance(entry, Solved):
        size = wording.size_of(entry.size)
        details.insert(0, text.TECHNIQUES[entry.conclusion.technique](language))
        if title := entry.reading.puzzle.title:
            details.insert(0, text.QUOTED(language, title=printable(title)))
        if note := assumption(entry.reading, language):
            details.append(note)
    path = wording.short_path(entry.path, entry.student) + wording.number_of(entry)
    return f"{verdict:{width}} {size:>7}  {path}: {', '.join(details)}"


def _shared(report: Report, language: Language) -> Iterator[list[str]]:
    pictures = [
        [str(first.entry.path), *(f"{e.path}: {text.LIKENESSES[how](language)}" for e, how in rest)]
        for first, *rest in report.shared
    ]
    files = [[str(file.path) for file in group] for group in report.identical]
    for heading, groups in (text.SHARED, pictures), (text.IDENTICAL, files):
        lines = [f"{heading(language)}:"] if groups else []
        for number, group in enumerate(groups, start=1):
            lines.append(f"{number:3}. " + "\n     ".join(map(printable, group)))
        yield lines


def _summary(report: Report, language: Language) -> list[str]:
    lines = []
    if report.students:
        standings = Counter(map(standing_of, report.students.values()))
        counts = {phrase(language): standings[each] for each, phrase in text.STANDINGS.items()}
        lines.append(_tally(text.STUDENT_COUNT(language, n=len(report.students)), counts))
    if report.entries:
        verdicts = report.verdicts
        counts = {phrase(language): verdicts[each] for each, phrase in text.VERDICTS.items()}
        lines.append(_tally(text.CHECKED(language, n=len(report.entries)), counts))
    return [*lines, wording.skipped(report, language), *wording.warnings(report, language)]


def _tally(total: str, counts: dict[str, int]) -> str:
    return f"{total} ({'; '.join(f'{name}: {n}' for name, n in counts.items() if n)})."
