"""Sentences that the terminal, the table and the page have in common. All are safe to print."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from common.language import Language, Phrase
from common.view.text import printable
from course.grading.model import items
from course.grading.model.checklist import Doubt, Student, _is_about_a_zip
from course.grading.model.class_warnings import moodle_id, nobodys_files, people_inside
from course.grading.model.entries import Entry, Refused, Skip
from course.grading.model.items import has_no_program, is_decided, is_pending, standing_of
from course.grading.model.report import Report, verdict_of
from course.grading.model.roster import is_from_moodle, own_name, path_within
from course.grading.model.work import kind_of
from course.grading.view import text
from course.grading.view.zip_text import explain_file_or_zip
from nonogram.model.formats.skipping import Reason
from nonogram.model.solver.steps import Verdict

_MOST_NAMES, _MOST_STRAY_FILES = 4, 40


def size_of(size: tuple[int, int]) -> str:
    return f"{size[0]}×{size[1]}"


def short_path(path: Path, student: Path | None) -> str:
    """Under a student's name, the way to the student's folder goes without saying."""
    within = path_within(path, student)
    return printable(str(within) if within.name else path.name)


def name_of(file: Entry | Skip) -> str:
    """With its number, for one of several puzzles in a file."""
    return printable(own_name(file.path) or file.path.name or str(file.path)) + number_of(file)


def number_of(file: Entry | Skip) -> str:
    return f" #{file.details.number}" if file.details.number else ""


def mark_of(student: Student, language: Language) -> str:
    """Nothing, unless the instructor's mark decides the result."""
    return text.STATUSES[student.result](language) if is_decided(student) else ""


def result_of(student: Student, language: Language) -> str:
    result = text.STANDINGS[standing_of(student)](language)
    return text.MARKED(language, result=result) if is_decided(student) else result


def verdict_words(entry: Entry, language: Language) -> str:
    return (text.PENDING if is_pending(entry) else text.VERDICTS[verdict_of(entry)])(language)


def student_cells(student: Student, report: Report, language: Language) -> dict[str, str]:
    """Those that both tables have. An item that nobody has checked is left empty."""
    words = {True: text.YES(language), False: text.NO(language), None: ""}
    return {
        "student": student.name,
        "mark": mark_of(student, language),
        "comment": student.mark.note if student.mark else "",
        "notes": " ".join(student_notes(student, report, language)),
        "id": moodle_id(student.folder),
        **{item: words[met] for item, met in items.items_of(student).items()},
        "checked": str(items.checked_count(student)),
    }


def cause_of(entry: Refused, language: Language) -> str:
    return (
        entry.error if isinstance(entry.error, str) else explain_file_or_zip(entry.error, language)
    )


def remarks(entry: Entry, language: Language) -> list[str]:
    """What there is to say beyond the verdict."""
    if isinstance(entry, Refused):
        return [printable(cause_of(entry, language))]
    said = []
    if cells := entry.ambiguous_cells:
        row, column = cells[0]
        said.append(text.DIFFERS(language, n=len(cells), row=row + 1, column=column + 1))
    if entry.conclusion.verdict is Verdict.UNKNOWN and not is_pending(entry):
        said.append(text.OUT_OF_TIME(language))
    if entry.stores_clues and entry.student:
        said.append(text.STORES_CLUES(language))
    return said


def student_notes(student: Student, report: Report, language: Language) -> Iterator[str]:
    """First what decides the result, then what is only worth knowing."""
    yield from own_notes(student, language)
    for phrase, partners in (
        (text.NAMESAKES, report._namesakes),
        (text.SHARES, report.who_shares_pictures),
        (text.SHARES_FILE, report.who_shares_files),
    ):
        if names := [report.students[other].name for other in partners.of(student.folder)]:
            yield phrase(language, names=listed(names, language))


def own_notes(student: Student, language: Language) -> Iterator[str]:
    """Those that need no other student."""
    if student.marked and student.mark_is_outdated:
        yield text.OUTDATED(language, result=text.STATUSES[student.marked](language))
    if has_no_program(student):
        yield text.NO_PROGRAM(language)
    solved, clue_files, icons = student.solved, student.clue_files, student._icons
    pictures = [entry for entry in student.pictures if entry not in icons]
    only_clues = all(entry.stores_clues for entry in solved)
    for entry in student.bad_zips[:_MOST_NAMES]:
        cause = cause_of(entry, language)  # Moodle's folder has no name but the student's.
        yield f"{name_of(entry)}: {cause}" if own_name(entry.path) else cause
    if clue_files and only_clues:
        yield text.CLUES_INSTEAD(language, names=_names(clue_files, language))
    elif len(pictures) < 2:
        yield (text.ONE_PICTURE if pictures else text.NO_PICTURES)(language)
    elif len({entry.size for entry in pictures}) < 2:
        yield text.ONE_SIZE(language, size=size_of(pictures[0].size))
    doubtful, counted = student.doubtful_pictures, set(map(id, student.pictures))
    unread = [entry for entry in student.unread if not _is_about_a_zip(entry)]
    lists: list[tuple[Phrase, Sequence[Entry]]] = [
        *((text.DOUBTS[each], [e for e, why in doubtful if why is each]) for each in text.DOUBTS),
        (text.DOUBTS[Doubt.ICON], [] if student.meets_checklist else icons),
        (text.WITH_CLUES, [] if only_clues else clue_files),
        (text.UNREAD_BESIDES if student.meets_checklist else text.UNREAD, unread),
    ]
    yield from (words(language, names=_names(files, language)) for words, files in lists if files)
    if hiding := student.hiding_places:
        yield _may_hide(hiding, language)
    lists = [
        (text.REPEATED, [entry for entry in solved if id(entry) not in counted]),
        (text.SEVERAL, [entry for entry in pictures if verdict_of(entry) is Verdict.MULTIPLE]),
        (text.PENDING_FILES, list(filter(is_pending, solved))),
    ]
    yield from (words(language, names=_names(files, language)) for words, files in lists if files)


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
    folders = (name for entry in report.entries for name in entry.path.parts)
    if not report.students and any(map(is_from_moodle, folders)):
        yield text.TRY_BY_STUDENT(language)
    # Those in a student's folder are in that student's notes.
    if hiding := [skip for skip in report.skips if skip.may_hide_pictures and not skip.student]:
        yield _may_hide(hiding, language)
    if report.verdicts[Verdict.UNKNOWN] > sum(map(is_pending, report.entries)):
        yield text.TRY_LONGER(language)
    if report.lacked_sat:
        yield text.TRY_SAT(language)


def class_warnings(report: Report, language: Language) -> Iterator[str]:
    """Why somebody may be missing from the list of students."""
    if not report.students:
        return
    for student in report.students.values():
        if people := people_inside(student, is_alone=len(report.students) == 1):
            name, names = printable(student.name), listed(people, language)
            yield text.SEVERAL_PEOPLE(language, student=name, names=names)
    if files := [p.name or str(p) for p in nobodys_files([*report.entries, *report.skips])]:
        yield text.NOBODYS(language, names=listed(files, language, _MOST_STRAY_FILES))


def listed(names: list[str], language: Language, most: int = _MOST_NAMES) -> str:
    first, more = printable(", ".join(names[:most])), len(names) - most
    return text.AND_MORE(language, names=first, n=more) if more > 0 else first


def _names(files: Sequence[Entry], language: Language) -> str:
    return listed(list(map(name_of, files)), language)


def _may_hide(skips: Iterable[Skip], language: Language) -> str:
    names: dict[Reason, list[str]] = defaultdict(list)
    # Images are many, and must not crowd out the likelier files.
    for skip in sorted(skips, key=lambda skip: skip.reason is Reason.IMAGE):
        names[kind_of(skip)].append(name_of(skip) if skip.student else str(skip.path))
    kinds = [f"{listed(names[each], language)} ({text.REASONS[each](language)})" for each in names]
    return text.MAY_HIDE(language, names="; ".join(kinds))
