"""Sentences that the terminal, the table and the page have in common. All are safe to print."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from common.language import Language
from common.view.text import printable
from nonogram.model.grading.checklist import Student
from nonogram.model.grading.entries import Entry, Reason, Refused, Skip
from nonogram.model.grading.report import Report, verdict_of
from nonogram.model.solver.steps import Verdict
from nonogram.view.files.refusals import explain
from nonogram.view.grading import text

_MOST_NAMES = 4


def size_of(size: tuple[int, int]) -> str:
    return f"{size[0]}×{size[1]}"


def short_path(path: Path, student: Path | None) -> str:
    """Under a student's name, the way to the student's folder goes without saying."""
    return printable(str(path.relative_to(student) if student and path != student else path))


def cause_of(entry: Refused, language: Language) -> str:
    return entry.error if isinstance(entry.error, str) else explain(entry.error, language)


def remarks(entry: Entry, language: Language) -> list[str]:
    """What there is to say beyond the verdict."""
    if isinstance(entry, Refused):
        return [printable(cause_of(entry, language))]
    said = []
    if cells := entry.ambiguous_cells:
        row, column = cells[0]
        said.append(text.DIFFERS(language, n=len(cells), row=row + 1, column=column + 1))
    if entry.conclusion.verdict is Verdict.UNKNOWN:
        said.append(text.OUT_OF_TIME(language))
    if entry.stores_clues and entry.student:
        said.append(text.STORES_CLUES(language))
    return said


def student_notes(student: Student, report: Report, language: Language) -> Iterator[str]:
    """First what decides the result, then what is only worth knowing."""
    pictures = student.pictures
    if len(pictures) < 2:
        yield (text.ONE_PICTURE if pictures else text.NO_PICTURES)(language)
    elif len(student.sizes) < 2:
        yield text.ONE_SIZE(language, size=size_of(student.sizes[0]))
    if student.hiding_places:
        yield _may_hide(student.hiding_places, language)
    counted = {entry.path for entry in pictures}
    for phrase, entries in (
        (text.WITH_CLUES, student.with_clues),
        (text.UNREAD_BESIDES if student.meets_checklist else text.UNREAD, student.refused),
        (text.STRIPS, student.strips),
        (text.REPEATED, [entry for entry in student.solved if entry.path not in counted]),
        (text.SEVERAL, [entry for entry in pictures if verdict_of(entry) is Verdict.MULTIPLE]),
    ):
        if entries:
            yield phrase(language, names=listed([entry.path.name for entry in entries], language))
    groups = [{copy.entry.student for copy in group} for group in report.shared]
    others = set().union(*(group for group in groups if student.folder in group)) - {student.folder}
    if others:
        names = [each.name for each in report.students.values() if each.folder in others]
        yield text.SHARES(language, names=listed(names, language))


def skipped(report: Report, language: Language) -> str:
    files: Counter[Reason] = Counter()
    for skip in report.skips:
        files[skip.reason] += skip.files
    reasons = [f"{text.REASONS[each](language)}: {files[each]}" for each in Reason if files[each]]
    total = text.SKIPPED(language, n=report.skipped_files)
    return f"{total} ({'; '.join(reasons)})." if reasons else f"{total}."


def warnings(report: Report, language: Language) -> Iterator[str]:
    """Why the report may not be the whole story."""
    if not report.entries:
        yield text.NOTHING_FOUND(language)
    # Those in a student's folder are in that student's notes.
    if hiding := [skip for skip in report.skips if skip.may_hide_pictures and not skip.student]:
        yield _may_hide(hiding, language)
    if report.verdicts[Verdict.UNKNOWN]:
        yield text.TRY_LONGER(language)
    if report.lacked_sat:
        yield text.TRY_SAT(language)


def listed(names: list[str], language: Language) -> str:
    first = printable(", ".join(names[:_MOST_NAMES]))
    more = len(names) - _MOST_NAMES
    return text.AND_MORE(language, names=first, n=more) if more > 0 else first


def _may_hide(skips: Iterable[Skip], language: Language) -> str:
    # Screenshots are many, and must not crowd the likelier files out of a short list.
    names = [
        f"{short_path(skip.path, skip.student)} ({text.REASONS[skip.reason](language)})"
        for skip in sorted(skips, key=lambda skip: skip.reason is Reason.IMAGE)
    ]
    return text.MAY_HIDE(language, names=listed(names, language))
