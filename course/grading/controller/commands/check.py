"""`python -m nonogram check PATH...`: find puzzle files, solve them, and report."""

import math
import os
import sys
from argparse import Namespace
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path

from common.arguments import Parser
from common.decoding import BadFileError, FileProblem
from common.language import Language
from common.view.text import explain_storage, printable
from course.grading.controller import reports
from course.grading.controller.checking import DEFAULT_SECONDS, check_files
from course.grading.controller.given import read_given
from course.grading.controller.marks import MarkStore, works_of
from course.grading.controller.search import search
from course.grading.controller.students import student_folders
from course.grading.model.candidates import Candidate, Found
from course.grading.model.entries import Entry, Skip, pending_among
from course.grading.model.given import NOTHING_GIVEN
from course.grading.model.report import Inputs, OutputProblem, Report, make_report
from course.grading.model.zip_limits import MAX_FOLDERS_DEEP
from course.grading.view import text
from course.grading.view.json_report import json_report
from course.grading.view.terminal_report import Progress, terminal_report
from course.grading.view.wording import class_warnings, listed, warnings, why_not_written
from nonogram.controller.commands.exit_status import INTERRUPTED
from nonogram.controller.commands.wildcards import expanded
from nonogram.controller.disk.outputs import destination
from nonogram.model.formats.skipping import Reason
from nonogram.view.app.text import FILE
from nonogram.view.files.refusals import explain_with_path

_ALL_UNIQUE, _NOT_ALL_UNIQUE, _WRONG_CALL = 0, 1, 2


def main(arguments: list[str], language: Language) -> int:
    try:
        return _check(arguments, language)
    except KeyboardInterrupt:
        print(text.INTERRUPTED(language), file=sys.stderr)
        return INTERRUPTED


def _check(arguments: list[str], language: Language) -> int:
    parser = _parser(language)
    options = parse_with_class_options(parser, arguments, language)
    paths, handed_out = expanded(options.paths), options.given
    by_student = options.by_student or options.gradebook or handed_out or options.depth is not None
    students = students_or_exit(paths, parser, language, options.depth) if by_student else []
    asked = {"html": reports.PAGE, "csv": reports.TABLE, "gradebook": reports.GRADEBOOK}
    outputs = [
        reports.Output(path, kind, language, options.force)
        for flag, kind in asked.items()
        if (path := getattr(options, flag))
    ]
    if len({destination(output.path) for output in outputs}) < len(outputs):
        parser.error(text.SAME_OUTPUT(language))
    _refuse_bad_outputs(outputs, None, (), parser)

    inputs = Inputs(paths, students, read_given(handed_out) if students else NOTHING_GIVEN)
    found = [_skip_if_our_output(each) for each in search(paths, students)]
    messages: list[str] = []
    store = MarkStore(students, lambda error: messages.append(explain_storage(error, language)))
    store.take_works(works_of(found, store.wanted_digests()))
    ledger = store.ledger
    marks = {folder: ledger.mark_of(folder) for folder in students}
    _refuse_bad_outputs(outputs, make_report(inputs, [], marks), ledger.gradebooks, parser)

    def write(output: reports.Output, report: Report) -> None:
        ledger.note_gradebook(output.write(report, ledger.gradebooks))
        store.exchange()

    # A gradebook does not wait for the solver, since no verdict changes a mark.
    results = _checked(found, 0 if options.gradebook else options.timeout, language)
    if pending := {each.path for each in pending_among(results)}:
        with suppress(BadFileError):  # The last writing will tell what is wrong.
            write(outputs[-1], make_report(inputs, results, marks))
            name = printable(str(options.gradebook))
            print(text.WRITTEN_EARLY(language, path=name), file=sys.stderr)
        results += _checked([f for f in found if f.path in pending], options.timeout, language)
        results = list({(each.path, each.details.number): each for each in results}.values())
    report = make_report(inputs, results, marks)
    if unmarked := sum(not mark.result for mark in marks.values()):
        messages += [text.UNMARKED(language, n=unmarked), text.TRY_REVIEW(language)]
    if others := list(ledger.questions().values()):
        messages.append(text.MARKED_ELSEWHERE(language, places=listed(others, language)))
    messages += warnings(report, language) if options.json else []
    messages += class_warnings(report, language)

    # The files come first, so that nothing which happens to the terminal can lose them.
    status = _ALL_UNIQUE if report.all_unique else _NOT_ALL_UNIQUE
    for output in outputs:
        try:
            write(output, report)
            messages.append(text.WRITTEN(language, path=printable(str(output.path))))
        except BadFileError as error:
            messages.append(why_not_written(error, language))
            status = _WRONG_CALL
    print((json_report if options.json else terminal_report)(report, language))
    for message in dict.fromkeys(messages):
        print(message, file=sys.stderr)
    return status


def parse_with_class_options(parser: Parser, arguments: list[str], language: Language) -> Namespace:
    """With the flags that `review` has too."""
    add, name, about = parser.options.add_argument, text.FOLDER(language), text.GIVEN_HELP
    add("--depth", type=_depth, metavar="N", help=text.DEPTH_HELP(language))
    add("--given", type=Path, action="append", default=[], metavar=name, help=about(language))
    # Flags may stand between paths, but the method that allows it mishandles "--".
    parse = parser.parse_args if "--" in arguments else parser.parse_intermixed_args
    options = parse(arguments)
    for path in options.given:
        if not os.path.lexists(path):
            parser.error(explain_with_path(BadFileError(FileProblem.MISSING, path=path), language))
    return options


def students_or_exit(
    paths: list[Path], parser: Parser, language: Language, depth: int | None
) -> list[Path]:
    students = student_folders(paths, depth)
    if not students:
        missing = [path for path in paths if not os.path.lexists(path)]
        error = missing and BadFileError(FileProblem.MISSING, path=missing[0])
        nobody = text.NO_STUDENTS if depth is None else text.NOBODY_AT_DEPTH
        parser.error(explain_with_path(error, language) if error else nobody(language, depth=depth))
    return students


def _refuse_bad_outputs(
    outputs: list[reports.Output],
    report: Report | None,
    gradebooks: Collection[str],
    parser: Parser,
) -> None:
    for output in outputs:
        try:
            output.check(report, gradebooks)
        except BadFileError as error:
            can_force = error.problem in (OutputProblem.OTHER_FILE, OutputProblem.WOULD_LOSE)
            advice = text.TRY_FORCE(output.language) if can_force else ""
            parser.error(f"{why_not_written(error, output.language)} {advice}".strip())


def _checked(found: list[Found], seconds: float, language: Language) -> list[Entry | Skip]:
    with closing(Progress(sys.stderr, language)) as progress:
        return check_files(found, seconds, progress.show)


def _parser(language: Language) -> Parser:
    parser = Parser("nonogram check", text.DESCRIPTION, language)
    add, file = parser.options.add_argument, FILE(language)
    add("paths", nargs="+", metavar=text.PATH(language), help=text.PATH_HELP(language))
    add("--json", action="store_true", help=text.JSON_HELP(language))
    add("--html", type=Path, metavar=file, help=text.HTML_HELP(language))
    add("--csv", type=Path, metavar=file, help=text.CSV_HELP(language))
    add("--gradebook", type=Path, metavar=file, help=text.GRADEBOOK_HELP(language))
    seconds, about = text.SECONDS(language), text.TIMEOUT_HELP(language, seconds=DEFAULT_SECONDS)
    add("--timeout", type=_seconds, default=DEFAULT_SECONDS, metavar=seconds, help=about)
    add("--by-student", action="store_true", help=text.BY_STUDENT_HELP(language))
    add("--force", action="store_true", help=text.FORCE_HELP(language))
    parser.add_list(text.EXIT_STATUS, text.EXIT_STATUSES)
    return parser


def _depth(written: str) -> int:
    if not 0 <= int(written) <= MAX_FOLDERS_DEEP:
        raise ValueError(written)
    return int(written)


def _seconds(written: str) -> float:
    seconds = float(written.replace(",", "."))
    if not 0 < seconds < math.inf:
        raise ValueError(written)
    return seconds


def _skip_if_our_output(found: Found) -> Found:
    if isinstance(found, Candidate) and not found.named and reports.is_standard_output(found.path):
        return Skip(found.path, found.student, Reason.REPORT)
    return found
