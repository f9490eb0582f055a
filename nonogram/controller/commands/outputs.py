"""Write a file that the user has named. Whatever goes wrong raises RefusedFileError."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common.files import write_file
from common.language import Language
from common.view.text import printable
from nonogram.controller.files import RefusedFileError
from nonogram.view.reports import output_text as text


def check_output(path: Path, language: Language, may_replace: bool = True) -> None:
    """All that can be told before any long work."""
    with _refusing_os_errors(language):
        if path.exists() and not path.is_file():
            raise RefusedFileError(text.NOT_A_FILE(language))
        if not destination(path).parent.is_dir():
            raise RefusedFileError(text.NO_FOLDER(language))
        if path.exists() and not os.access(path, os.W_OK):  # Replacing it would succeed anyway.
            raise RefusedFileError(text.READ_ONLY(language))
        if os.path.lexists(path) and not may_replace:
            raise RefusedFileError(text.EXISTS(language))
        # Only trying tells whether a folder takes new files.
        tempfile.TemporaryFile(dir=destination(path).parent).close()


def write_output(path: Path, data: bytes, language: Language, may_replace: bool = True) -> None:
    """In one step: after a failure the old file is as it was."""
    check_output(path, language, may_replace)  # Much may have changed during the work.
    with _refusing_os_errors(language):
        write_file(destination(path), data)


def destination(path: Path) -> Path:
    """A link stays a link, and the file that it leads to is written."""
    return Path(os.path.realpath(path))


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Put the file's name before the cause of a refusal."""
    try:
        yield
    except RefusedFileError as refusal:
        raise RefusedFileError(f"{printable(str(path))}: {refusal}") from refusal


@contextmanager
def _refusing_os_errors(language: Language) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RefusedFileError(text.UNWRITABLE(language, cause=error.strerror)) from error
