"""The Print commands of the board and the chooser. The PDF's modules load only when one is used."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from common.decoding import BadFileError
from common.language import Language
from common.view.dialogs import ChoiceDialog, MessageDialog
from common.view.file_dialogs import ask_to_save
from common.view.text import CANCEL, printable
from common.view.window import Window
from nonogram.controller.app.application import Application
from nonogram.controller.app.game import Game
from nonogram.controller.background.waiting import wait_for
from nonogram.model.puzzle import Puzzle
from nonogram.view.app.panel import Command
from nonogram.view.files.refusals import explain_with_path
from nonogram.view.printing import text

_SECONDS_TO_SOLVE = 30
_LONGEST_NAME = 60


def print_puzzle(window: Window, puzzle: Puzzle, language: Language) -> None:
    _ask(window, text.PRINT_ONE_HEADING(language), [puzzle], puzzle.title, language)


def print_command(game: Game) -> Command:
    language = game.language

    def begin() -> None:
        puzzle = game.board.puzzle._replace(title=game.title)
        print_puzzle(game.window, puzzle, language)

    return Command(text.PRINT(language), begin, ("ctrl+p",))


def print_all_command(application: Application) -> Command:
    language = application.language

    def begin() -> None:
        if application.window is not None:
            heading, name = text.PRINT_ALL_HEADING(language), text.ALL_FILE_NAME(language)
            puzzles = list(application.bundled_puzzles().values())
            _ask(application.window, heading, puzzles, name, language)

    return Command(text.PRINT_ALL(language), begin, ("ctrl+p",))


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

    # A title may hold characters that a file's name may not.
    stem = " ".join(re.findall(r"[\w-]+", name))[:_LONGEST_NAME] or text.ALL_FILE_NAME(language)
    path = ask_to_save(window, text.SAVE_TITLE(language), Path.cwd() / f"{stem}.pdf", language)
    if path is None:
        return

    def refuse(error: BadFileError) -> None:
        MessageDialog(
            window, language, text.NOT_SAVED(language), explain_with_path(error, language)
        )

    def announce(printed: tuple[str, list[str]]) -> None:
        summary, notes = printed
        MessageDialog(window, language, text.READY(language), "\n\n".join([summary, *notes]))

    work = partial(save_worksheets, puzzles, path, answers, language, _SECONDS_TO_SOLVE)
    heading, name = text.MAKING(language), printable(path.name)
    wait_for(work, window, heading, name, language, announce, refuse)
