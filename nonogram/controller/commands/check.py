"""`python -m nonogram check PATH...`: find puzzle files, solve them, and report."""

import glob
import math
import os
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from common.arguments import Parser
from common.decoding import BadFileError
from common.language import Language
from common.view.text import printable
from nonogram.controller.commands.check_pool import check_files
from nonogram.controller.commands.check_reports import check_report_output, is_standard_output
from nonogram.controller.commands.check_search import search, student_folders
from nonogram.controller.commands.exit_status import INTERRUPTED
from nonogram.controller.disk.outputs import destination, errors_about, write_output
from nonogram.model.grading.candidates import Candidate, Found
from nonogram.model.grading.entries import Reason, Skip
from nonogram.model.grading.report import Report, make_report
from nonogram.view.app.text import FILE
from nonogram.view.files.refusals import explain_with_path
from nonogram.view.grading import text
from nonogram.view.grading.csv_report import csv_report
from nonogram.view.grading.html_report import html_report
from nonogram.view.grading.json_report import json_report
from nonogram.view.grading.terminal_report import Progress, terminal_report
from nonogram.view.grading.wording import warnings

_DEFAULT_SECONDS = 10
_ALL_UNIQUE, _NOT_ALL_UNIQUE, _WRONG_CALL = 0, 1, 2


def main(arguments: list[str], language: Language) -> int:
    try:
        return _check(arguments, language)
    except KeyboardInterrupt:
        print(text.INTERRUPTED(language), file=sys.stderr)
        return INTERRUPTED


def _check(arguments: list[str], language: Language) -> int:
    parser = _parser(language)
    # Flags may stand between paths, but the method that allows it mishandles "--".
    parse = parser.parse_args if "--" in arguments else parser.parse_intermixed_args
    options = parse(arguments)
    paths = [path for pattern in options.paths for path in _expanded(pattern)]
    students = student_folders(paths) if options.by_student else []
    if options.by_student and not students:
        parser.error(text.NO_STUDENTS(language))
    if options.html and options.csv and destination(options.html) == destination(options.csv):
        parser.error(text.SAME_OUTPUT(language))
    for output in filter(None, [options.html, options.csv]):
        try:
            with errors_about(output):
                check_report_output(output, [*paths, *students])
        except BadFileError as error:
            parser.error(explain_with_path(error, language))

    found = [_skip_if_our_output(each) for each in search(paths, students)]
    with closing(Progress(sys.stderr, language)) as progress:
        report = make_report(check_files(found, options.timeout, progress.show), students)

    _print((json_report if options.json else terminal_report)(report, language))
    if options.json:
        for warning in warnings(report, language):
            print(warning, file=sys.stderr)
    if not _write_files(report, options, language):
        return _WRONG_CALL
    return _ALL_UNIQUE if report.all_unique else _NOT_ALL_UNIQUE


def _parser(language: Language) -> Parser:
    parser = Parser("nonogram check", text.DESCRIPTION, language)
    add, file = parser.options.add_argument, FILE(language)
    add("paths", nargs="+", metavar=text.PATH(language), help=text.PATH_HELP(language))
    add("--json", action="store_true", help=text.JSON_HELP(language))
    add("--html", type=Path, metavar=file, help=text.HTML_HELP(language))
    add("--csv", type=Path, metavar=file, help=text.CSV_HELP(language))
    seconds, about = text.SECONDS(language), text.TIMEOUT_HELP(language, seconds=_DEFAULT_SECONDS)
    add("--timeout", type=_seconds, default=_DEFAULT_SECONDS, metavar=seconds, help=about)
    add("--by-student", action="store_true", help=text.BY_STUDENT_HELP(language))
    parser.add_list(text.EXIT_STATUS, text.EXIT_STATUSES)
    return parser


def _seconds(written: str) -> float:
    seconds = float(written.replace(",", "."))
    if not 0 < seconds < math.inf:
        raise ValueError(written)
    return seconds


def _expanded(pattern: str) -> list[Path]:
    """Windows' shells leave `*.txt` for the program to expand."""
    matches = [] if os.path.lexists(pattern) else sorted(glob.glob(pattern))  # noqa: PTH207
    return [Path(match) for match in matches or [pattern]]


def _skip_if_our_output(found: Found) -> Found:
    if isinstance(found, Candidate) and not found.named and is_standard_output(found.path):
        return Skip(found.path, found.student, Reason.REPORT)
    return found


def _print(page: str) -> None:
    try:
        print(page, flush=True)
    except BrokenPipeError:
        # As after `| head`. Python flushes again on exit, so that needs somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _write_files(report: Report, options: Namespace, language: Language) -> bool:
    all_written = True
    for path, render in ((options.html, html_report), (options.csv, csv_report)):
        if path is None:
            continue
        try:
            with errors_about(path):
                write_output(path, render(report, language))
            print(text.WRITTEN(language, path=printable(str(path))), file=sys.stderr)
        except BadFileError as error:
            print(explain_with_path(error, language), file=sys.stderr)
            all_written = False
    return all_written
