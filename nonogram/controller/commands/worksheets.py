"""Find the answers and save a PDF, for both the command `print` and the windows."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from common.language import Language
from common.view.text import NO_PILLOW, printable
from nonogram.controller.commands.outputs import blaming, check_output, write_output
from nonogram.controller.commands.solving import solve_within
from nonogram.controller.files import RefusedFileError
from nonogram.model.puzzle import Puzzle
from nonogram.model.solver.steps import Verdict
from nonogram.view.reports import print_text as text

if TYPE_CHECKING:
    from nonogram.view.reports.worksheets import Task

_SECONDS_TO_CHECK = 0.5  # A picture is its own answer, so it gets only a quick look for a second.


class _Printed(NamedTuple):
    summary: str
    notes: list[str]


def check_pdf_output(path: Path, language: Language, may_replace: bool) -> None:
    """The ending keeps a slip of the hand from replacing a puzzle."""
    if path.suffix.lower() != ".pdf":
        raise RefusedFileError(text.NOT_PDF(language))
    check_output(path, language, may_replace)


def save_worksheets(
    puzzles: Sequence[Puzzle],
    path: Path,
    answers: bool,
    language: Language,
    seconds: float,
    may_replace: bool = True,
) -> _Printed:
    """Each puzzle goes under its own title. Raises RefusedFileError, and then changes no file."""
    with blaming(path):
        check_pdf_output(path, language, may_replace)
    if not find_spec("PIL"):
        raise RefusedFileError(NO_PILLOW(language))
    from nonogram.view.reports.lettering import NoFontError
    from nonogram.view.reports.worksheets import Task, Worksheets

    tasks, notes = [], []
    for puzzle in puzzles:
        task, note = Task(puzzle.title, puzzle), ""
        if answers:
            task, note = _with_answer(task, seconds, language)
        tasks.append(task)
        notes += [f"{puzzle.title}: {note}"] if note else []
    try:
        sheets = Worksheets(tasks, language)
    except NoFontError:
        raise RefusedFileError(text.NO_FONT(language)) from None
    with blaming(path):
        write_output(path, sheets.pdf(), language, may_replace)
    shown = printable(str(path))
    summary = text.WRITTEN(language, path=shown, puzzles=len(tasks), pages=len(sheets.pages))
    return _Printed(summary, [printable(note) for note in notes + sheets.notes])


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
