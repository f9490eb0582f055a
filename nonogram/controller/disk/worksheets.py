"""Find the answers and save a PDF, for both the command `print` and the windows."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from common.decoding import BadFileError
from common.language import Language
from common.view.text import printable
from nonogram.controller.background.solving import solve_within
from nonogram.controller.disk.outputs import check_output, errors_about, write_output
from nonogram.model.formats.any_format import check_pillow
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver.steps import Verdict
from nonogram.view.printing import text

_SECONDS_TO_CHECK = 0.5  # A picture is its own answer, so it gets only a quick look for a second.


class _Printed(NamedTuple):
    summary: str
    notes: list[str]


def check_pdf_output(path: Path, may_replace: bool) -> None:
    """The ending keeps a mistyped name from replacing a puzzle."""
    if path.suffix.lower() != ".pdf":
        raise BadFileError(TaskProblem.NOT_PDF)
    check_output(path, may_replace)


def save_worksheets(
    puzzles: Sequence[Puzzle],
    path: Path,
    answers: bool,
    language: Language,
    seconds: float,
    may_replace: bool = True,
) -> _Printed:
    """Each puzzle goes under its own title. After an error, no file has changed."""
    with errors_about(path):
        check_pdf_output(path, may_replace)
    check_pillow()
    from nonogram.view.printing.lettering import NoFontError
    from nonogram.view.printing.worksheets import Task, Worksheets

    tasks, notes = [], []
    for puzzle in puzzles:
        answer, remark, note = _answer(puzzle, seconds, language) if answers else (None, "", "")
        tasks.append(Task(puzzle.title, puzzle, answer, remark))
        notes += [f"{puzzle.title}: {note}"] if note else []
    try:
        sheets = Worksheets(tasks, language)
    except NoFontError:
        raise BadFileError(TaskProblem.NO_FONT) from None
    with errors_about(path):
        write_output(path, sheets.pdf(), may_replace)
    shown = printable(str(path))
    summary = text.WRITTEN(language, path=shown, puzzles=len(tasks), pages=len(sheets.pages))
    return _Printed(summary, [printable(note) for note in notes + sheets.notes])


def _answer(puzzle: Puzzle, seconds: float, language: Language) -> tuple[Picture | None, str, str]:
    """The answer, a remark to print over it, and a note if it is missing or not the only one."""
    outcome = solve_within(puzzle, _SECONDS_TO_CHECK if puzzle.picture else seconds)
    verdict, answer = outcome.verdict, puzzle.picture or outcome.solution
    if verdict is Verdict.UNIQUE or (verdict is Verdict.UNKNOWN and puzzle.picture):
        return answer, "", ""
    if verdict is Verdict.UNKNOWN and not answer:
        return None, "", text.UNSOLVED(language, seconds=seconds)
    remark = text.REMARKS[verdict](language) if answer else ""
    return answer, remark, text.VERDICT_NOTES[verdict](language)
