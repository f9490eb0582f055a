"""Ask how to print, and save the PDF. Its modules load only when they are needed."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from common.decoding import BadFileError
from common.language import Language
from common.view.dialogs import ChoiceDialog, MessageDialog
from common.view.file_dialogs import ask_to_save
from common.view.text import CANCEL, printable
from common.view.window import Window
from nonogram.controller.background.solving import SECONDS_TO_SOLVE
from nonogram.controller.background.waiting import wait_for
from nonogram.controller.disk.outputs import stem_for
from nonogram.model.puzzle import Puzzle
from nonogram.view.files.refusals import explain_with_path
from nonogram.view.printing import text


def print_puzzle(window: Window, puzzle: Puzzle, language: Language) -> None:
    _ask(window, text.PRINT_ONE_HEADING(language), [puzzle], puzzle.title, language)


def print_all(window: Window, puzzles: Sequence[Puzzle], language: Language) -> None:
    _ask(window, text.PRINT_ALL_HEADING(language), puzzles, text.ALL_FILE_NAME(language), language)


def _ask(
    window: Window, heading: str, puzzles: Sequence[Puzzle], name: str, language: Language
) -> None:
    save = partial(_save, window, puzzles, name, language)
    choices = [
        (text.WITHOUT_ANSWERS(language), partial(save, answers=False)),
        (text.WITH_ANSWERS(language), partial(save, answers=True)),
        (CANCEL(language), None),
    ]
    ChoiceDialog(window, heading, text.ASK_ANSWERS(language), choices)


def _save(
    window: Window, puzzles: Sequence[Puzzle], name: str, language: Language, answers: bool
) -> None:
    from nonogram.controller.disk.worksheets import save_worksheets

    stem = stem_for(name) or text.ALL_FILE_NAME(language)
    path = ask_to_save(window, text.SAVE_TITLE(language), Path.cwd() / f"{stem}.pdf", language)
    if path is None:
        return

    def refuse(error: BadFileError) -> None:
        cause = explain_with_path(error, language)
        MessageDialog(window, language, text.NOT_SAVED(language), cause)

    def announce(printed: tuple[str, list[str]]) -> None:
        summary, notes = printed
        MessageDialog(window, language, text.READY(language), "\n\n".join([summary, *notes]))

    work = partial(save_worksheets, puzzles, path, answers, language, SECONDS_TO_SOLVE)
    heading, name = text.MAKING(language), printable(path.name)
    wait_for(work, window, heading, name, language, announce, refuse)
