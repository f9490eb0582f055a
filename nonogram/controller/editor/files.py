"""Open a picture to work on, and write it in the format that a name asks for. It imports no Tk.

Whatever goes wrong raises RefusedFileError.
"""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from nonogram.controller.commands.files import read_text_or_image, refusals_in
from nonogram.controller.commands.outputs import write_output
from nonogram.controller.commands.solving import solve_within
from nonogram.controller.files import RefusedFileError
from nonogram.model.formats.any_format import read_puzzle
from nonogram.model.formats.non import write_non
from nonogram.model.formats.plain import write_plain
from nonogram.model.formats.webpbn import write_webpbn
from nonogram.model.making.image_kinds import MAX_IMAGE_BYTES, ImageProblem, image_format
from nonogram.model.making.png import write_png
from nonogram.model.making.shades import Source
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver.steps import Verdict
from nonogram.view.reports import making_text as text

_WRITERS: dict[str, Callable[[Puzzle], bytes]] = {
    ".txt": write_plain,
    ".non": write_non,
    ".xml": write_webpbn,
    ".png": write_png,
}
EXTENSIONS = ", ".join(_WRITERS)


def open_puzzle_or_image(path: Path, language: Language) -> Puzzle | Source:
    """An image that is not a puzzle as it stands comes as a Source to make one from."""
    with refusals_in(language):
        data = read_text_or_image(path, MAX_IMAGE_BYTES)
        if not image_format(data):
            return read_puzzle(data).puzzle
        from nonogram.model.making.images import read_pixel_art, read_source

        try:
            return read_pixel_art(data).puzzle
        except BadFileError as error:
            if error.problem is not ImageProblem.NOT_PIXEL_ART:
                raise
        return read_source(data)


def picture_of(puzzle: Puzzle, seconds: int, language: Language) -> tuple[Picture, str]:
    """Solve it if it has only clues. With the picture comes a warning if there may be others."""
    if puzzle.picture is not None:
        return puzzle.picture, ""
    outcome = solve_within(puzzle, seconds)
    if outcome.solution is None:
        raise RefusedFileError(text.NO_PICTURE[outcome.verdict](language, seconds=seconds))
    is_unique = outcome.verdict is Verdict.UNIQUE
    return outcome.solution, "" if is_unique else text.ONE_OF_SEVERAL(language)


def is_image(path: Path) -> bool:
    try:
        return bool(image_format(read_file(path)))
    except BadFileError:
        return False


def is_writable_format(path: Path) -> bool:
    return path.suffix.lower() in _WRITERS


def is_format_with_clues(path: Path) -> bool:
    return path.suffix.lower() in (".non", ".xml")


def is_as_we_write_it(path: Path, puzzle: Puzzle) -> bool:
    """If so, saving over the file loses nothing: no comment, author, colour or way of writing."""
    if not is_writable_format(path):
        return False
    ours = _WRITERS[path.suffix.lower()](puzzle)
    try:
        return read_file(path, len(ours)) == ours
    except BadFileError:
        return False


def free_name(folder: Path, stem: str, suffix: str) -> Path:
    """cat.txt, or if that is taken cat-2.txt, and so on."""
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    paths = (folder / (name + suffix) for name in names)
    return next(path for path in paths if not os.path.lexists(path))


def check_extension(path: Path, language: Language) -> None:
    if not is_writable_format(path):
        raise RefusedFileError(text.UNKNOWN_EXTENSION(language, extensions=EXTENSIONS))


def save_puzzle(path: Path, puzzle: Puzzle, language: Language, may_replace: bool = True) -> None:
    check_extension(path, language)
    if not any(puzzle.rows + puzzle.columns):  # No reader would take it back.
        raise RefusedFileError(text.NOTHING_FILLED(language))
    write_output(path, _WRITERS[path.suffix.lower()](puzzle), language, may_replace)
