"""Decide, before any work is done, whether `check` may write a report where it is asked to."""

import errno
import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from common.files import read_file
from common.language import Language
from nonogram.controller.commands.files import open_puzzle
from nonogram.controller.files import RefusedFileError
from nonogram.view.reports import check_csv, check_html, check_json
from nonogram.view.reports import check_text as text

_OPENINGS = (*check_csv.OPENINGS, check_html.OPENING, *check_json.OPENINGS)


def is_report(start: bytes) -> bool:
    """An earlier report is no student's file: it is skipped, and may be replaced."""
    return start.startswith(_OPENINGS)


def is_standard_output(path: Path) -> bool:
    """After `check . > report.txt` the folder holds that file, still empty."""
    try:
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    except (OSError, ValueError):
        return False


def destination(path: Path) -> Path:
    """A report goes where a link points, and leaves the link in place."""
    return Path(os.path.realpath(path))


def objection(output: Path, inputs: Sequence[Path], language: Language) -> str | None:
    try:
        if output.exists() and not output.is_file():
            return text.OUTPUT_NOT_A_FILE(language, path=output)
        if not destination(output).parent.is_dir():
            return text.OUTPUT_NO_FOLDER(language, path=output)
        if output.exists() and not os.access(output, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if output.exists() and _is_precious(output, inputs, language):
            return text.OUTPUT_IS_INPUT(language, path=output)
        # Only trying tells whether a folder takes new files.
        tempfile.TemporaryFile(dir=destination(output).parent).close()
    except OSError as error:
        return text.CANNOT_WRITE(language, path=output, cause=error.strerror)
    return None


def _is_precious(output: Path, inputs: Sequence[Path], language: Language) -> bool:
    if not os.access(output, os.R_OK):
        return True
    if is_report(read_file(output)):
        return False
    places = [output, *destination(output).parents]
    if any(place.samefile(path) for path in inputs if os.access(path, os.F_OK) for place in places):
        return True
    # `check --csv *.csv` makes the first puzzle the output, and so no input.
    try:
        open_puzzle(output, language)
    except RefusedFileError:
        return False
    return True
