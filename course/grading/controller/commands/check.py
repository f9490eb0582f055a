"""`python -m nonogram check` reports on puzzle files. `python -m course grade` also runs labs."""

import math
import sys
from argparse import Namespace
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path

from common.arguments import Parser
from common.decoding import BadFileError
from common.language import Language
from common.view.text import explain_storage, printable
from course.check.runner import clear_up_on_hang_up
from course.grading.controller import reports
from course.grading.controller.checking import DEFAULT_SECONDS, check_files
from course.grading.controller.commands.options import class_or_exit, parse_with_class_options
from course.grading.controller.labs import confinement
from course.grading.controller.labs.finding import without_what_new_made
from course.grading.controller.labs.running import check_labs
from course.grading.controller.marks import MarkStore, works_of
from course.grading.controller.search import search
from course.grading.model.candidates import Candidate, Found
from course.grading.model.entries import Entry, Skip, pending_among
from course.grading.model.labs.lab import Lab, NotRun
from course.grading.model.report import Inputs, OutputProblem, Report, make_report
from course.grading.view import lab_text, text
from course.grading.view.json_report import json_report
from course.grading.view.terminal_report import Progress, terminal_report
from course.grading.view.wording import class_warnings, listed, warnings, why_not_written
from nonogram.controller.commands.exit_status import INTERRUPTED
from nonogram.controller.commands.wildcards import expanded
from nonogram.controller.disk.outputs import destination
from nonogram.model.formats.skipping import Reason
from nonogram.view.app.text import FILE

_ALL_WELL, _NOT_ALL_WELL, _WRONG_CALL = 0, 1, 2


def grade(arguments: list[str], language: Language) -> int:
    clear_up_on_hang_up()
    return main(arguments, language, runs_labs=True)


def main(arguments: list[str], language: Language, runs_labs: bool = False) -> int:
    try:
        return _check(arguments, language, runs_labs)
    except KeyboardInterrupt:
        print(text.INTERRUPTED(language), file=sys.stderr)
        return INTERRUPTED


def _check(arguments: list[str], language: Language, runs_labs: bool) -> int:
    parser = _parser(language, runs_labs)
    options = parse_with_class_options(parser, arguments, language, runs_labs)
    outputs = _outputs(options, parser, language)
    _refuse_bad_outputs(outputs, None, (), parser)
    for_a_class = options.by_student or options.gradebook or options.worksheet or options.feedback
    if runs_labs or for_a_class or options.given or options.depth is not None:
        inputs = class_or_exit(options, parser, language, runs_labs)
    else:
        inputs = Inputs(expanded(options.paths), [])
    students = inputs.folders
    found = [_skip_if_our_output(each) for each in search(inputs.paths, students)]
    messages: list[str] = []
    store = MarkStore(students, lambda error: messages.append(explain_storage(error, language)))
    store.take_works(works_of(found, store.wanted_digests()))
    ledger = store.ledger
    marks = {folder: ledger.mark_of(folder) for folder in students}
    _refuse_bad_outputs(outputs, make_report(inputs, [], marks), ledger.gradebooks, parser)

    def write(output: reports.Output, report: Report) -> None:
        ledger.note_gradebook(output.write(report, ledger.gradebooks))
        store.exchange()

    labs = _checked_labs(inputs, found, language) if runs_labs else {}
    found = without_what_new_made(found) if students else found
    # A gradebook does not wait for the solver, since no verdict changes a mark.
    results = _checked(found, 0 if options.gradebook else options.timeout, language)
    if pending := {each.path for each in pending_among(results)}:
        with suppress(BadFileError):  # The last writing will tell what is wrong.
            write(outputs[-1], make_report(inputs, results, marks, labs))
            name = printable(str(options.gradebook))
            print(text.WRITTEN_EARLY(language, path=name), file=sys.stderr)
        results += _checked([f for f in found if f.path in pending], options.timeout, language)
        results = list({(each.path, each.details.number): each for each in results}.values())
    report = make_report(inputs, results, marks, labs)
    if unmarked := sum(not mark.result for mark in marks.values()):
        advice = lab_text.TRY_REVIEW if runs_labs else text.TRY_REVIEW
        messages += [text.UNMARKED(language, n=unmarked), advice(language)]
    if any(lab.run.not_run is NotRun.NOT_TRUSTED for lab in labs.values()):
        messages += [lab_text.NOT_CONFINED(language), lab_text.TRY_TRUST(language)]
    if others := list(ledger.questions().values()):
        messages.append(text.MARKED_ELSEWHERE(language, places=listed(others, language)))
    messages += warnings(report, language) if options.json else []
    messages += class_warnings(report, language)

    # The files come first, so that nothing which happens to the terminal can lose them.
    is_well = all(lab.is_whole for lab in labs.values()) if runs_labs else report.all_unique
    status = _ALL_WELL if is_well else _NOT_ALL_WELL
    for output in outputs:
        try:
            write(output, report)
            messages.append(text.WRITTEN(language, path=printable(str(output.path))))
            messages += output.notes(report)
        except BadFileError as error:
            messages.append(why_not_written(error, language))
            status = _WRONG_CALL
    print((json_report if options.json else terminal_report)(report, language))
    for message in dict.fromkeys(messages):
        print(message, file=sys.stderr)
    return status


def _outputs(options: Namespace, parser: Parser, language: Language) -> list[reports.Output]:
    """The gradebook is the last."""
    asked = [(options.html, reports.PAGE), (options.csv, reports.TABLE)]
    downloaded, filled = options.worksheet or (None, None)
    try:
        asked += [(filled, reports.worksheet_from(downloaded))] if downloaded else []
    except BadFileError as error:
        parser.error(why_not_written(error, language))
    asked += [(options.feedback, reports.FEEDBACK), (options.gradebook, reports.GRADEBOOK)]
    paths = [path for path in [downloaded, *(path for path, _ in asked)] if path]
    if len(set(map(destination, paths))) < len(paths):
        parser.error(text.SAME_OUTPUT(language))
    return [reports.Output(path, kind, language, options.force) for path, kind in asked if path]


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


def _checked_labs(inputs: Inputs, found: list[Found], language: Language) -> dict[Path, Lab]:
    if inputs.is_trusted and confinement.shares_the_screen():
        print(lab_text.SHARED_SCREEN(language), file=sys.stderr)
    labs: dict[Path, Lab] = {}
    with (
        closing(Progress(sys.stderr, language)) as progress,
        closing(check_labs(inputs, found, language)) as news,
    ):
        for done, renewed in enumerate(news):
            labs |= renewed
            progress.show(done, len(labs))
    return labs


def _parser(language: Language, runs_labs: bool) -> Parser:
    if runs_labs:
        parser = Parser("course grade", lab_text.GRADE_DESCRIPTION, language)
    else:
        parser = Parser("nonogram check", text.DESCRIPTION, language)
    about_paths = text.CLASS_HELP if runs_labs else text.PATH_HELP
    add, file = parser.options.add_argument, FILE(language)
    add("paths", nargs="+", metavar=text.PATH(language), help=about_paths(language))
    add("--json", action="store_true", help=text.JSON_HELP(language))
    add("--html", type=Path, metavar=file, help=text.HTML_HELP(language))
    add("--csv", type=Path, metavar=file, help=text.CSV_HELP(language))
    add("--gradebook", type=Path, metavar=file, help=text.GRADEBOOK_HELP(language))
    names = tuple(lab_text.WORKSHEET_FILES(language).split())
    add("--worksheet", type=Path, nargs=2, metavar=names, help=lab_text.WORKSHEET_HELP(language))
    add("--feedback", type=Path, metavar=f"{file}.zip", help=lab_text.FEEDBACK_HELP(language))
    seconds, about = text.SECONDS(language), text.TIMEOUT_HELP(language, seconds=DEFAULT_SECONDS)
    add("--timeout", type=_seconds, default=DEFAULT_SECONDS, metavar=seconds, help=about)
    add("--by-student", action="store_true", help=text.BY_STUDENT_HELP(language))
    add("--force", action="store_true", help=text.FORCE_HELP(language))
    parser.add_list(text.EXIT_STATUS, (lab_text if runs_labs else text).EXIT_STATUSES)
    return parser


def _seconds(written: str) -> float:
    seconds = float(written.replace(",", "."))
    if not 0 < seconds < math.inf:
        raise ValueError(written)
    return seconds


def _skip_if_our_output(found: Found) -> Found:
    if isinstance(found, Candidate) and not found.named and reports.is_standard_output(found.path):
        return Skip(found.path, found.student, Reason.REPORT)
    return found
