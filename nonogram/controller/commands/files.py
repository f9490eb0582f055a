"""Open a puzzle in any format that we know. It imports no Tk."""

from pathlib import Path

from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from common.view.text import explain_file
from nonogram.controller.files import RefusedFileError
from nonogram.model.formats.any_format import read_puzzle
from nonogram.model.reading import Reading
from nonogram.view.file_text import PICTURE_PROBLEMS
from nonogram.view.reports.format_text import FORMAT_PROBLEMS


def open_puzzle(path: Path, language: Language) -> Reading:
    """A FileOpener. The BadFileError behind a refusal is its `__cause__`."""
    try:
        return read_puzzle(read_file(path))
    except BadFileError as error:
        problems = PICTURE_PROBLEMS | FORMAT_PROBLEMS
        raise RefusedFileError(explain_file(error, problems, language)) from error
