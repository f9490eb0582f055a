"""`python -m nonogram print FILE... -o sheet.pdf`, and the saving that the windows use too."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from common.arguments import Parser
from common.files import write_file
from common.language import Language
from common.view.text import NO_PILLOW, printable
from nonogram.controller.bundled import title_of
from nonogram.controller.commands.files import open_puzzle
from nonogram.controller.commands.solving import solve_within
from nonogram.controller.files import RefusedFileError
from nonogram.model.puzzle import Puzzle
from nonogram.model.solver.steps import Verdict
from nonogram.view.reports import print_text as text

if TYPE_CHECKING:
    from nonogram.view.reports.worksheets import Task

_SECONDS_TO_SOLVE = 30.0
_SECONDS_TO_CHECK = 0.5  # A picture is its own answer, so it gets only a quick look for a second.


class NotPrintedError(Exception):
    """Its message gives the cause in the user's language."""


class Printed(NamedTuple):
    summary: str
    notes: list[str]


def main(arguments: list[str], language: Language) -> int:
    options = _parser(language).parse_args(arguments)
    try:
        _check_output(options.output, options.files, options.force, language)
        puzzles = _open_all(options.files, language)
        printed = save_worksheets(puzzles, options.output, options.answers, language)
    except NotPrintedError as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    for note in printed.notes:
        print(note, file=sys.stderr)
    print(printed.summary)
    return 0


def save_worksheets(
    puzzles: Sequence[Puzzle],
    path: Path,
    answers: bool,
    language: Language,
    seconds: float = _SECONDS_TO_SOLVE,
) -> Printed:
    """Each puzzle goes under its own title. Raises NotPrintedError, and then changes no file."""
    _check_name(path, language)
    if not find_spec("PIL"):
        raise NotPrintedError(NO_PILLOW(language))
    from nonogram.view.reports.lettering import NoFontError
    from nonogram.view.reports.worksheets import Task, Worksheets

    tasks, notes = [], []
    for puzzle in puzzles:
        task, note = Task(puzzle.title, puzzle), ""
        if answers:
            task, note = _with_answer(task, seconds, language)
        tasks.append(task)
        notes += [f"{puzzle.title}: {note}"] if note else []
    shown = printable(str(path))
    try:
        sheets = Worksheets(tasks, language)
        write_file(path, sheets.pdf())
    except NoFontError:
        raise NotPrintedError(text.NO_FONT(language)) from None
    except OSError as error:
        raise NotPrintedError(text.UNWRITABLE(language, path=shown, cause=error.strerror)) from None
    summary = text.WRITTEN(language, path=shown, puzzles=len(tasks), pages=len(sheets.pages))
    return Printed(summary, [printable(note) for note in notes + sheets.notes])


def _with_answer(task: Task, seconds: float, language: Language) -> tuple[Task, str]:
    """The task with its answer, if it has one, and a note if that is not the only one."""
    picture = task.puzzle.picture
    outcome = solve_within(task.puzzle, _SECONDS_TO_CHECK if picture else seconds)
    verdict, answer = outcome.verdict, picture or outcome.solution
    if verdict is Verdict.UNIQUE or (verdict is Verdict.UNKNOWN and picture):
        return task._replace(answer=answer), ""
    if answer:
        task = task._replace(answer=answer, remark=text.REMARKS[verdict](language))
    elif verdict is Verdict.UNKNOWN:
        return task, text.UNSOLVED(language, seconds=seconds)
    return task, text.VERDICT_NOTES[verdict](language)


def _parser(language: Language) -> Parser:
    parser = Parser("nonogram print", text.DESCRIPTION, language)
    add = parser.options.add_argument
    add("files", nargs="+", type=Path, metavar=text.FILE(language), help=text.FILE_HELP(language))
    add("-o", "--output", required=True, type=Path, metavar="PDF", help=text.OUTPUT_HELP(language))
    add("--answers", action="store_true", help=text.ANSWERS_HELP(language))
    add("--force", action="store_true", help=text.FORCE_HELP(language))
    return parser


def _check_name(output: Path, language: Language) -> None:
    """The ending keeps a slip of the hand from replacing a puzzle."""
    if output.suffix.lower() != ".pdf":
        raise NotPrintedError(text.NOT_PDF(language, path=printable(str(output))))


def _check_output(output: Path, inputs: Sequence[Path], force: bool, language: Language) -> None:
    """Before the work, which may be long. Unlike Path's own, these questions never raise."""
    exists, shown = os.path.exists, printable(str(output))
    if exists(output) and any(exists(path) and path.samefile(output) for path in inputs):
        raise NotPrintedError(text.IS_AN_INPUT(language, path=shown))
    _check_name(output, language)
    if not exists(output.parent):
        raise NotPrintedError(text.NO_FOLDER(language, path=printable(str(output.parent))))
    if os.path.lexists(output) and not force:
        raise NotPrintedError(text.EXISTS(language, path=shown))


def _open_all(paths: Sequence[Path], language: Language) -> list[Puzzle]:
    """All or none: a handout that lacks a puzzle would be noticed only in class."""
    puzzles, causes = [], []
    for path in paths:
        try:
            puzzle = open_puzzle(path, language).puzzle
            puzzles.append(puzzle._replace(title=title_of(puzzle, path, language)))
        except RefusedFileError as refusal:
            causes.append(f"{printable(str(path))}: {refusal}")
    if causes:
        raise NotPrintedError("\n".join([*causes, text.NOTHING_WRITTEN(language)]))
    return puzzles
