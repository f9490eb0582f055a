"""Open a picture to work on. It imports no Tk. Whatever goes wrong raises RefusedFileError."""

from pathlib import Path

from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from nonogram.controller.commands.files import read_text_or_image, refusals_in
from nonogram.controller.commands.solving import solve_within
from nonogram.controller.files import RefusedFileError
from nonogram.model.formats.any_format import read_puzzle
from nonogram.model.making.image_kinds import MAX_IMAGE_BYTES, ImageProblem, image_format
from nonogram.model.making.shades import Source
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver.steps import Verdict
from nonogram.view.reports import making_text as text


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
