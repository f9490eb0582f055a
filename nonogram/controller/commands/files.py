"""Open a puzzle in any format that we know. It imports no Tk, and Pillow only for an image."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common.decoding import MAX_BYTES, BadFileError
from common.files import read_file
from common.language import Language
from common.view.text import NO_PILLOW, explain_file
from nonogram.controller.files import RefusedFileError
from nonogram.model.formats.any_format import read_puzzle
from nonogram.model.making.image_kinds import MAX_PIXEL_ART_BYTES, ImageProblem, image_format
from nonogram.model.reading import Reading
from nonogram.view.file_text import PICTURE_PROBLEMS
from nonogram.view.reports.format_text import FORMAT_PROBLEMS
from nonogram.view.reports.image_text import IMAGE_PROBLEMS


def open_puzzle(path: Path, language: Language) -> Reading:
    """A FileOpener. The error behind a refusal is its `__cause__`."""
    with refusals_in(language):
        data = read_text_or_image(path, MAX_PIXEL_ART_BYTES)
        if not image_format(data):
            return read_puzzle(data)
        from nonogram.model.making.images import read_pixel_art

        return read_pixel_art(data)


def needs_importing(refusal: RefusedFileError) -> bool:
    """Whether `open_puzzle` refused an ordinary image, which the editor can make a puzzle of."""
    cause = refusal.__cause__
    return isinstance(cause, BadFileError) and cause.problem is ImageProblem.NOT_PIXEL_ART


def read_text_or_image(path: Path, image_limit: int) -> bytes:
    """An image may be far larger than any text puzzle."""
    data = read_file(path)
    return read_file(path, image_limit) if len(data) > MAX_BYTES and image_format(data) else data


@contextmanager
def refusals_in(language: Language) -> Iterator[None]:
    """Turn what a reader raises into a RefusedFileError."""
    try:
        yield
    except BadFileError as error:
        problems = PICTURE_PROBLEMS | FORMAT_PROBLEMS | IMAGE_PROBLEMS
        raise RefusedFileError(explain_file(error, problems, language)) from error
    except ImportError as error:
        if (error.name or "").partition(".")[0] != "PIL":
            raise
        raise RefusedFileError(NO_PILLOW(language)) from error
