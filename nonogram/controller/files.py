"""Open a picture file. It imports no Tk."""

from collections.abc import Callable
from pathlib import Path

from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from common.view.text import explain_file
from nonogram.model.picture_text import read_picture
from nonogram.model.reading import Reading
from nonogram.view.file_text import PICTURE_PROBLEMS

FileOpener = Callable[[Path, Language], Reading]


class RefusedFileError(Exception):
    """What a FileOpener raises. Its message gives the cause in the user's language."""


def open_picture(path: Path, language: Language) -> Reading:
    try:
        return read_picture(read_file(path))
    except BadFileError as error:
        raise RefusedFileError(explain_file(error, PICTURE_PROBLEMS, language)) from error
