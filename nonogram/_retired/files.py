"""Opening and saving as first released: each takes a language, and raises an error in words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from common.view.text import NO_PILLOW, printable
from nonogram.controller.disk import opening, outputs, saving, worksheets
from nonogram.model.formats.image_kinds import ImageProblem
from nonogram.model.formats.picture_text import read_picture
from nonogram.model.formats.reading import Reading
from nonogram.model.formats.shades import Source
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.view.files.refusals import ONE_OF_SEVERAL, explain_with_path

FileOpener = Callable[[Path, Language], Reading]


class RefusedFileError(Exception):
    """Its message gives the cause in the user's language, and its `__cause__` is the error."""


@contextmanager
def refusals_in(language: Language) -> Iterator[None]:
    try:
        yield
    except BadFileError as error:
        raise RefusedFileError(explain_with_path(error, language)) from error
    except ImportError as error:
        if (error.name or "").partition(".")[0] != "PIL":
            raise
        raise RefusedFileError(NO_PILLOW(language)) from error


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except RefusedFileError as refusal:
        raise RefusedFileError(f"{printable(str(path))}: {refusal}") from refusal


def needs_importing(refusal: RefusedFileError) -> bool:
    cause = refusal.__cause__
    return isinstance(cause, BadFileError) and cause.problem is ImageProblem.NOT_PIXEL_ART


def open_picture(path: Path, language: Language) -> Reading:
    with refusals_in(language):
        return read_picture(read_file(path))


def open_puzzle(path: Path, language: Language) -> Reading:
    with refusals_in(language):
        return opening.open_puzzle(path)


def open_puzzle_or_image(path: Path, language: Language) -> Puzzle | Source:
    with refusals_in(language):
        return opening.open_puzzle_or_image(path)


def picture_of(puzzle: Puzzle, seconds: int, language: Language) -> tuple[Picture, str]:
    with refusals_in(language):
        picture, in_doubt = opening.picture_of(puzzle, seconds)
    return picture, ONE_OF_SEVERAL(language) if in_doubt else ""


def check_output(path: Path, language: Language, may_replace: bool = True) -> None:
    with refusals_in(language):
        outputs.check_output(path, may_replace)


def write_output(path: Path, data: bytes, language: Language, may_replace: bool = True) -> None:
    with refusals_in(language):
        outputs.write_output(path, data, may_replace)


def check_extension(path: Path, language: Language) -> None:
    with refusals_in(language):
        saving.check_extension(path)


def save_puzzle(path: Path, puzzle: Puzzle, language: Language, may_replace: bool = True) -> None:
    with refusals_in(language):
        saving.save_puzzle(path, puzzle, may_replace)


def check_pdf_output(path: Path, language: Language, may_replace: bool) -> None:
    with refusals_in(language):
        worksheets.check_pdf_output(path, may_replace)


def save_worksheets(
    puzzles: Sequence[Puzzle],
    path: Path,
    answers: bool,
    language: Language,
    seconds: float,
    may_replace: bool = True,
) -> Any:
    with refusals_in(language):
        return worksheets.save_worksheets(puzzles, path, answers, language, seconds, may_replace)
