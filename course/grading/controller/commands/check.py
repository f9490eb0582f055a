"""`python -m nonogram check PATH...`: find puzzle files, solve them, and report."""

import math
import os
import sys
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

from common.arguments import Parser
from common.decoding import BadFileError, FileProblem
from common.language import Language
from common.model.stored import StorageError
from common.view.text import explain_storage, printable
from course.grading.controller import reports
from course.grading.controller.checking import DEFAULT_SECONDS, check_files
from course.grading.controller.given import read_given
from course.grading.controller.marks import Marks
from course.grading.controller.search import search
from course.grading.controller.students import student_folders
from course.grading.model.candidates import Candidate, Found
from course.grading.model.entries import Entry, Skip
from course.grading.model.given import NOTHING_GIVEN
from course.grading.model.items import is_decided, is_pending
from course.grading.model.report import Report, make_report
from course.grading.model.zip_limits import MAX_FOLDERS_DEEP
from course.grading.view import text
from course.grading.view.csv_report import csv_report
from course.grading.view.gradebook import gradebook
from course.grading.view.html_report import html_report
from course.grading.view.json_report import json_report
from course.grading.view.terminal_report import Progress, terminal_report
from course.grading.view.wording import class_warnings, warnings
from nonogram.controller.commands.exit_status import INTERRUPTED
from nonogram.controller.commands.wildcards import expanded
from nonogram.controller.disk.outputs import destination, errors_about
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
    asked = (options.html, html_report), (options.csv, csv_report), (options.gradebook, gradebook)
    outputs = [(path, render) for path, render in asked if path]
    if len({destination(path) for path, _ in outputs}) < len(outputs):
        parser.error(text.SAME_OUTPUT(language))
    for output, _ in outputs:
        try:
            with errors_about(output):
                reports.check_report_output(output, [*paths, *students, *handed_out])
        except BadFileError as error:
            parser.error(explain_with_path(error, language))

    found = [_skip_if_our_output(each) for each in search(paths, students)]
    given = read_given(handed_out) if students else NOTHING_GIVEN
    # A gradebook does not wait for the solver, since no verdict changes a result.
    results = _checked(found, 0 if options.gradebook else options.timeout, language)
    messages: list[str] = []
    if pending := {each.path for each in results if is_pending(each)}:
        messages += _write_early(options.gradebook, make_report(results, students, given), language)
        results += _checked([f for f in found if f.path in pending], options.timeout, language)
        results = list({(each.path, each.details.number): each for each in results}.values())
    report = make_report(results, students, given)
    messages += _add_marks(report, language) if students else []
    messages += warnings(report, language) if options.json else []
    messages += class_warnings(report, language)

    # The files come first, so that nothing which happens to the terminal can lose them.
    status = _ALL_UNIQUE if report.all_unique else _NOT_ALL_UNIQUE
    for path, render in outputs:
        try:
            reports.write_report(path, render, report, language)
            messages.append(text.WRITTEN(language, path=printable(str(path))))
        except BadFileError as error:
            messages.append(explain_with_path(error, language))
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
    paths: list[Path], parser: Parser, language: Language, depth: int | None = None
) -> list[Path]:
    students = student_folders(paths, depth)
    if not students:
        missing = [path for path in paths if not os.path.lexists(path)]
        error = missing and BadFileError(FileProblem.MISSING, path=missing[0])
        nobody = text.NO_STUDENTS if depth is None else text.NOBODY_AT_DEPTH
        parser.error(explain_with_path(error, language) if error else nobody(language, depth=depth))
    return students


def _add_marks(report: Report, language: Language) -> list[str]:
    """Those given in `review`. Returns what there is to say about them."""
    problems: list[StorageError] = []
    try:
        Marks(problems.append).hand_out(report.students)
    except StorageError as error:
        problems.append(error)
    messages = [explain_storage(problem, language) for problem in problems]
    if not all(map(is_decided, report.students.values())):
        messages.append(text.TRY_REVIEW(language))
    return messages


def _write_early(path: Path, report: Report, language: Language) -> list[str]:
    messages = _add_marks(report, language)
    with suppress(BadFileError):  # The last writing will tell what is wrong.
        reports.write_report(path, gradebook, report, language)
        print(text.WRITTEN_EARLY(language, path=printable(str(path))), file=sys.stderr)
    return messages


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
