"""Decide, before any work is done, whether `check` may write a report where it is asked to."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from common.decoding import BadFileError
from common.files import read_file
from nonogram.controller.disk.opening import open_puzzle
from nonogram.controller.disk.outputs import check_output, destination, is_same_file
from nonogram.model.formats.problems import TaskProblem
from nonogram.view.grading import csv_report, html_report, json_report

_OPENINGS = (*csv_report.OPENINGS, html_report.OPENING, *json_report.OPENINGS)


def is_report(start: bytes) -> bool:
    """An earlier report is no student's file: it is skipped, and may be replaced."""
    return start.startswith(_OPENINGS)


def is_standard_output(path: Path) -> bool:
    """After `check . > report.txt` the folder holds that file, still empty."""
    try:
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    except (OSError, ValueError):
        return False


def check_report_output(output: Path, inputs: Sequence[Path]) -> None:
    check_output(output)
    if output.exists() and _must_be_kept(output, inputs):
        raise BadFileError(TaskProblem.OUTPUT_IS_INPUT)


def _must_be_kept(output: Path, inputs: Sequence[Path]) -> bool:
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
        open_puzzle(output)
    except BadFileError:
        return False
    return True
