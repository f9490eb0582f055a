"""Sentences that the terminal, the table and the page have in common. All are safe to print."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from common.decoding import BadFileError
from common.language import Language, Phrase
from common.view.text import printable
from course.grading.model.checklist import Checklist, Doubt, is_about_a_zip
from course.grading.model.entries import Entry, Refused, Skip, Solved, pending_among
from course.grading.model.labs.lab import Lab, NotRun
from course.grading.model.report import Report, verdict_of
from course.grading.model.roster import is_from_moodle, moodle_id, own_name, path_within
from course.grading.model.sharing import MOST_NAMES
from course.grading.model.student import ITEMS, Mark, Student, checked_count, items_of, standing_of
from course.grading.model.work import is_source, kind_of
from course.grading.view import lab_text, text
from nonogram.model.formats.skipping import Reason, natural_order
from nonogram.model.solver.steps import Verdict
from nonogram.view.files.refusals import explain

_MOST_STRAY_FILES = 40


def size_of(size: tuple[int, int]) -> str:
    return f"{size[0]}×{size[1]}"


def number(value: float, language: Language) -> str:
    return f"{value:g}".replace(".", "," if language is Language.RU else ".")


def short_path(path: Path, student: Path | None) -> str:
    """Under a student's name, the way to the student's folder goes without saying."""
    within = path_within(path, student)
    return printable(str(within) if within.name else path.name)


def name_of(file: Entry | Skip) -> str:
    """With its number, for one of several puzzles in a file."""
    return printable(own_name(file.path) or file.path.name or str(file.path)) + number_of(file)


def number_of(file: Entry | Skip) -> str:
    return f" #{file.details.number}" if file.details.number else ""


def mark_words(mark: Mark, language: Language) -> str:
    """Nothing, until a mark is given."""
    if mark.points is not None:
        return number(mark.points, language)
    return text.STANDINGS[mark.result](language) if mark.result else ""


def standing_words(student: Student, language: Language) -> str:
    if student.mark.result:
        return text.MARKED(language, result=mark_words(student.mark, language))
    return text.STANDINGS[standing_of(student)](language)


def verdict_words(entry: Entry, language: Language) -> str:
    is_pending = isinstance(entry, Solved) and entry.is_pending
    return (text.PENDING if is_pending else text.VERDICTS[verdict_of(entry)])(language)


def student_cells(student: Student, language: Language) -> dict[str, str]:
    """Those that both tables have. What nobody has marked or checked is left empty."""
    words = {True: text.YES(language), False: text.NO(language), None: ""}
    result, lab = mark_words(student.mark, language), student.lab
    return {
        "student": student.name,
        "result": result,
        "checklist": text.STANDINGS[(lab or student.checklist).status](language),
        "mark": result,
        "comment": student.mark.note,
        "notes": " ".join(student_notes(student, language)),
        "id": moodle_id(student.folder),
        **{item: words[met] for item, met in items_of(student).items()},
        "checked": str(checked_count(student)) if student.needs_pictures else "",
        "lab": lab.name if lab else "",
        "stages": str(lab.run.stages_done) if lab and lab.is_whole is not None else "",
        "ticks": ", ".join(ticked_rules(student)),
        "to student": student.mark.comment,
    }


def ticked_rules(student: Student) -> list[str]:
    return sorted(student.mark.ticks - set(ITEMS), key=natural_order)


def cause_of(error: BadFileError, language: Language) -> str:
    if not (phrase := (text.PROBLEMS | lab_text.PROBLEMS).get(error.problem)):
        return explain(error, language)
    names = error.facts.get("names")
    words = {"names": listed(names, language)} if isinstance(names, list) else {}
    return phrase(language, **(error.facts | words))


def why_not_written(error: BadFileError, language: Language) -> str:
    return f"{printable(str(error.facts['path']))}: {cause_of(error, language)}"


def remarks(entry: Entry, language: Language) -> list[str]:
    """What there is to say beyond the verdict."""
    if isinstance(entry, Refused):
        return [printable(cause_of(entry.error, language))]
    said = []
    if cells := entry.ambiguous_cells:
        row, column = cells[0]
        said.append(text.DIFFERS(language, n=len(cells), row=row + 1, column=column + 1))
    if entry.conclusion.verdict is Verdict.UNKNOWN and not entry.is_pending:
        said.append(text.OUT_OF_TIME(language))
    if entry.stores_clues and entry.student:
        said.append(text.STORES_CLUES(language))
    return said


def student_notes(student: Student, language: Language) -> Iterator[str]:
    """First what decides the status, then what is only worth knowing."""
    if student.several_people:
        yield text.HOLDS_SEVERAL(language, names=listed(student.several_people, language))
    yield from why_unchecked(student, language)
    if student.lab:
        yield from _lab_notes(student.lab, language)
    if student.needs_pictures:
        yield from _checklist_notes(student.checklist, language)
    phrases = text.NAMESAKES, text.SHARES, text.SHARES_FILE
    for phrase, (names, total) in zip(phrases, student.partners, strict=True):
        if total and (student.needs_pictures or phrase is text.NAMESAKES):
            yield phrase(language, names=_first_of(names, total, language))


def lab_summary(lab: Lab, language: Language) -> str:
    name = lab_text.LABS[lab.name](language)
    if lab.is_whole is None:
        return lab_text.LAB(language, lab=name)
    return lab_text.STAGES(language, lab=name, done=lab.run.stages_done, total=lab.stages)


def why_unchecked(student: Student, language: Language) -> Iterator[str]:
    """An archive that we could not open may hold a lab that is quite in order."""
    lab, checklist = student.lab, student.checklist
    for entry in checklist.bad_zips[:MOST_NAMES]:
        cause = cause_of(entry.error, language)  # Moodle's folder has no name but the student's.
        yield f"{name_of(entry)}: {cause}" if own_name(entry.path) else cause
    archives = [skip for skip in student.skips if skip.reason is Reason.ARCHIVE]
    packed: list[Entry | Skip] = [*checklist.bad_zips, *archives]
    built = [skip for skip in student.skips if skip.details.has_programs]
    if checklist.has_no_program:
        yield text.NO_PROGRAM(language)
    elif lab and packed and not lab.folder:
        yield lab_text.NOT_UNPACKED(language, names=_names(packed, language))
    elif lab and built and not any(map(is_source, student.skips)):
        yield lab_text.ONLY_BUILT(language, names=_names(built, language))
    elif lab and lab.run.not_run:
        yield lab_text.NOT_RUN[lab.run.not_run](language)
        if not lab.name and lab.run.not_run is not NotRun.WAITING:
            yield lab_text.WHICH_LAB(language)


def _lab_notes(lab: Lab, language: Language) -> Iterator[str]:
    if lab.name:
        yield lab_summary(lab, language)
    ours = lab_text.OUR_ANSWER(language)
    for phrase, names in [
        (lab_text.SIMILAR, [f"{each.name or ours} ({each.share:.0%})" for each in lab.similar]),
        (lab_text.BROKEN_RULES, lab.run.failed),
        (lab_text.CHANGED_COMMON, lab.changed_common),
        (lab_text.OTHER_LABS, lab.others),
    ]:
        if names:
            yield phrase(language, names=listed(list(names), language))


def _checklist_notes(checklist: Checklist, language: Language) -> Iterator[str]:
    solved, clue_files, icons = checklist.solved, checklist.clue_files, checklist.icons
    pictures = [entry for entry in checklist.pictures if entry not in icons]
    only_clues = all(entry.stores_clues for entry in solved)
    if clue_files and only_clues:
        yield text.CLUES_INSTEAD(language, names=_names(clue_files, language))
    elif len(pictures) < 2:
        yield (text.ONE_PICTURE if pictures else text.NO_PICTURES)(language)
    elif len({entry.size for entry in pictures}) < 2:
        yield text.ONE_SIZE(language, size=size_of(pictures[0].size))
    doubtful, counted = checklist.doubtful_pictures, set(map(id, checklist.pictures))
    unread = [entry for entry in checklist.unread if not is_about_a_zip(entry)]
    lists: list[tuple[Phrase, Sequence[Entry]]] = [
        *((text.DOUBTS[each], [e for e, why in doubtful if why is each]) for each in text.DOUBTS),
        (text.DOUBTS[Doubt.ICON], [] if checklist.has_two_sizes else icons),
        (text.WITH_CLUES, [] if only_clues else clue_files),
        (text.UNREAD_BESIDES if checklist.has_two_sizes else text.UNREAD, unread),
    ]
    yield from (words(language, names=_names(files, language)) for words, files in lists if files)
    if hiding := checklist.hiding_places:
        yield _may_hide(hiding, name_of, language)
    lists = [
        (text.REPEATED, [entry for entry in solved if id(entry) not in counted]),
        (text.SEVERAL, [entry for entry in pictures if verdict_of(entry) is Verdict.MULTIPLE]),
        (text.PENDING_FILES, pending_among(solved)),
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
    if not (report.entries or report.inputs.runs_labs):
        yield text.NOTHING_FOUND(language)
    folders = (name for entry in report.entries for name in entry.path.parts)
    if not report.students and any(map(is_from_moodle, folders)):
        yield text.TRY_BY_STUDENT(language)
    # Those in a student's folder are in that student's notes.
    if hiding := [skip for skip in report.skips if skip.may_hide_pictures and not skip.student]:
        yield _may_hide(hiding, lambda skip: str(report.inputs.shown(skip.path)), language)
    if report.verdicts[Verdict.UNKNOWN] > len(pending_among(report.entries)):
        yield text.TRY_LONGER(language)
    if report.lacked_sat:
        yield text.TRY_SAT(language)


def class_warnings(report: Report, language: Language) -> Iterator[str]:
    """Why somebody may be missing from the list of students."""
    if not report.students:
        return
    for student in report.students.values():
        if people := student.several_people:
            name, names = printable(student.name), listed(people, language)
            yield text.SEVERAL_PEOPLE(language, student=name, names=names)
    if files := [path.name or str(path) for path in report.nobodys_files]:
        yield text.NOBODYS(language, names=listed(files, language, _MOST_STRAY_FILES))


def listed(names: list[str], language: Language, most: int = MOST_NAMES) -> str:
    return _first_of(names[:most], len(names), language)


def _first_of(names: Sequence[str], total: int, language: Language) -> str:
    first, more = printable(", ".join(names)), total - len(names)
    return text.AND_MORE(language, names=first, n=more) if more > 0 else first


def _names(files: Sequence[Entry | Skip], language: Language) -> str:
    return listed(list(map(name_of, files)), language)


def _may_hide(skips: Iterable[Skip], name: Callable[[Skip], str], language: Language) -> str:
    names: dict[Reason, list[str]] = defaultdict(list)
    # Images are many, and must not crowd out the likelier files.
    for skip in sorted(skips, key=lambda skip: skip.reason is Reason.IMAGE):
        names[kind_of(skip)].append(name(skip))
    kinds = [f"{listed(names[each], language)} ({text.REASONS[each](language)})" for each in names]
    return text.MAY_HIDE(language, names="; ".join(kinds))
