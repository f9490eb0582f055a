"""Write a file that the user has named."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common.decoding import BadFileError
from common.files import check_writable, write_file
from nonogram.model.formats.problems import TaskProblem

_LONGEST_NAME = 60


def stem_for(title: str) -> str:
    """A title may hold characters that a file's name may not. Empty if no word is left."""
    title = unicodedata.normalize("NFC", title)  # macOS keeps a file's "й" as two characters.
    return " ".join(re.findall(r"[\w-]+", title))[:_LONGEST_NAME].rstrip()


def check_output(path: Path, may_replace: bool = True) -> None:
    """All that can be told before any long work."""
    try:
        if path.exists() and not path.is_file():
            raise BadFileError(TaskProblem.NOT_A_FILE)
        if not destination(path).parent.is_dir():
            raise BadFileError(TaskProblem.NO_FOLDER)
        if path.exists() and not os.access(path, os.W_OK):  # Replacing it would succeed anyway.
            raise BadFileError(TaskProblem.READ_ONLY)
        if os.path.lexists(path) and not may_replace:
            raise BadFileError(TaskProblem.EXISTS)
        check_writable(destination(path))
    except OSError as error:
        raise BadFileError(TaskProblem.UNWRITABLE, cause=error.strerror) from error


def write_output(path: Path, data: bytes, may_replace: bool = True) -> None:
    """In one step: after a failure the old file is as it was."""
    check_output(path, may_replace)  # Much may have changed during the work.
    try:
        write_file(destination(path), data)
    except OSError as error:
        raise BadFileError(TaskProblem.UNWRITABLE, cause=error.strerror) from error


def destination(path: Path) -> Path:
    """A link stays a link, and the file that it leads to is written."""
    return Path(os.path.realpath(path))


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


@contextmanager
def errors_about(path: Path) -> Iterator[None]:
    """Note in any BadFileError which file it is about."""
    try:
        yield
    except BadFileError as error:
        error.facts["path"] = path
        raise
