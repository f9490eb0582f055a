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
from nonogram.controller.app.application import Application
from nonogram.controller.app.game import Game
from nonogram.controller.disk.opening import open_puzzle
from nonogram.model.app.progress import fingerprint
from nonogram.model.formats.non import write_non
from nonogram.model.formats.reading import Reading
from nonogram.model.formats.shades import Size
from nonogram.model.making.generator import generate
from nonogram.model.puzzle import Puzzle
from nonogram.view.app import text
from nonogram.view.app.endless import RandomDialog, Unfinished
from nonogram.view.app.panel import Command

_SIZES = (10, 10), (15, 15), (20, 20), (30, 20)  # Each takes only milliseconds to make.
_MOST_LISTED = 5  # Older ones come up as these are finished.


def ask_for_random_puzzle(application: Application) -> None:
    if application.window is not None:
        new = {size: partial(_play_new, application, size) for size in _SIZES}
        unfinished = list(islice(_unfinished(application), _MOST_LISTED))
        RandomDialog(application.window, new, unfinished, application.language)


def _folder() -> Path:
    return data_folder() / "nonogram" / "random"


def _play_new(application: Application, size: Size) -> None:
    puzzle = generate(size, Random())
    path = _folder() / f"{time.time_ns()}-{fingerprint(puzzle)}.non"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, write_non(puzzle))
    except OSError as error:
        problem = StorageProblem.UNWRITABLE
        application.saves.warn_once(StorageError(problem, path=path, cause=error.strerror))
    _play(application, puzzle)


def _play(application: Application, puzzle: Puzzle) -> None:
    size = puzzle.width, puzzle.height
    title = text.RANDOM_TITLE(application.language, width=puzzle.width, height=puzzle.height)

    def offer_another(game: Game) -> None:
        game.find_next = lambda: Command(title, partial(_play_new, application, size))

    application.play(Reading(puzzle), title, offer_another)


def _unfinished(application: Application) -> Iterator[Unfinished]:
    """The newest first. A file's name tells whether it has a board, so few are opened."""
    for path in sorted(_folder().glob("*.non"), reverse=True):
        if application.saves.has_board(path.stem.partition("-")[2]):
            with suppress(BadFileError):
                puzzle = open_puzzle(path).puzzle
                if board := application.saves.unfinished_board(puzzle):
                    size = puzzle.width, puzzle.height
                    yield Unfinished(size, board.seconds, partial(_play, application, puzzle))
