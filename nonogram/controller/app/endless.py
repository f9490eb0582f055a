"""The chooser's "Random puzzle". Each is kept as a file, or its saved board would be useless."""

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from common.decoding import BadFileError
from common.files import write_file
from common.model.stored import StorageError, StorageProblem
from common.storage import data_folder
from common.view.dialogs import MessageDialog
from nonogram.controller.app.application import Application
from nonogram.controller.disk.opening import open_puzzle
from nonogram.model.app.progress import fingerprint
from nonogram.model.formats.non import write_non
from nonogram.model.formats.reading import Reading
from nonogram.model.formats.shades import Size
from nonogram.model.making.generator import NoPuzzleFoundError, generate
from nonogram.model.puzzle import Puzzle
from nonogram.view.app import text
from nonogram.view.app.endless import RandomDialog, Unfinished
from nonogram.view.app.panel import Command

_SIZES = (10, 10), (15, 15), (20, 20), (30, 20)  # Even a hard one takes only a moment to make.
_MOST_LISTED = 5  # Older ones come up as these are finished.


def ask_for_random_puzzle(application: Application) -> None:
    files = sorted(_folder().glob("*.non"), reverse=True)  # The newest first.
    level = _level_of(files[0]) if files else "normal"

    def play(size: Size) -> None:
        _play_new(application, dialog.level, size)

    if application.window is not None:
        new = {size: partial(play, size) for size in _SIZES}
        unfinished = list(islice(_unfinished(application, files), _MOST_LISTED))
        dialog = RandomDialog(application.window, new, unfinished, application.language, level)


def _folder() -> Path:
    return data_folder() / "nonogram" / "random"


def _level_of(path: Path) -> str:
    """A file is named TIME.LEVEL-ID.non. Those from before there were levels are TIME-ID.non."""
    return next((level for level in text.LEVELS if f".{level}-" in path.name), "normal")


def _play_new(application: Application, level: str, size: Size) -> None:
    try:
        puzzle = generate(size, Random(), level)
    except NoPuzzleFoundError as error:
        language, parent = application.language, application.window or application.root
        message = text.NONE_FOUND(language, tries=error.args[0])
        MessageDialog(parent, language, text.RANDOM(language), message)
        return
    path = _folder() / f"{time.time_ns()}.{level}-{fingerprint(puzzle)}.non"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, write_non(puzzle))
    except OSError as error:
        problem = StorageProblem.UNWRITABLE
        application.saves.warn_once(StorageError(problem, path=path, cause=error.strerror))
    _play(application, level, puzzle)


def _play(application: Application, level: str, puzzle: Puzzle) -> None:
    size, language = (puzzle.width, puzzle.height), application.language
    title = text.RANDOM_TITLE(language, width=puzzle.width, height=puzzle.height)
    if level != "normal":
        title += f", {text.LEVELS[level](language).lower()}"
    another = Command(title, partial(_play_new, application, level, size))
    application.play(Reading(puzzle), title, find_next=lambda: another)


def _unfinished(application: Application, files: list[Path]) -> Iterator[Unfinished]:
    """A file's name tells whether it has a board, so few are opened."""
    for path in files:
        if application.saves.has_board(path.stem.partition("-")[2]):
            with suppress(BadFileError):
                puzzle = open_puzzle(path).puzzle
                if board := application.saves.unfinished_game(puzzle):
                    play = partial(_play, application, _level_of(path), puzzle)
                    yield Unfinished((puzzle.width, puzzle.height), board.seconds, play)
