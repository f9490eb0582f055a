"""Write a report, and decide before any work is done whether it may go where it is asked to."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from course.grading.model.report import Report
from course.grading.view import csv_report, gradebook, html_report, json_report
from nonogram.controller.disk.opening import open_puzzle
from nonogram.controller.disk.outputs import (
    check_output,
    destination,
    errors_about,
    is_same_file,
    write_output,
)
from nonogram.model.formats.problems import TaskProblem

_OPENINGS = (*csv_report.OPENINGS, *gradebook.OPENINGS, html_report.OPENING, *json_report.OPENINGS)

Render = Callable[[Report, Language], bytes]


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


def write_report(path: Path, render: Render, report: Report, language: Language) -> None:
    with errors_about(path):
        write_output(path, render(report, language))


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
