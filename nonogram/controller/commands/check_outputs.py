"""Decide, before any work is done, whether `check` may write a report where it is asked to."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from nonogram.controller.commands.files import open_puzzle
from nonogram.controller.commands.outputs import check_output, destination, is_same_file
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


def check_report_output(output: Path, inputs: Sequence[Path], language: Language) -> None:
    """Raises RefusedFileError."""
    check_output(output, language)
    if output.exists() and _is_precious(output, inputs, language):
        raise RefusedFileError(text.OUTPUT_IS_INPUT(language))


def _is_precious(output: Path, inputs: Sequence[Path], language: Language) -> bool:
    try:
        if is_report(read_file(output)):
            return False
    except BadFileError:  # It could be anything.
        return True
    places = [output, *destination(output).parents]
    if any(is_same_file(place, path) for path in inputs for place in places):
        return True
    # `check --csv *.csv` makes the first puzzle the output, and so no input.
    try:
        open_puzzle(output, language)
    except RefusedFileError:
        return False
    return True
