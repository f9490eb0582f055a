"""Write a report, and decide before any work is done whether it may go where it is asked to."""

import os
import sys
import zipfile
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from course.grading.model.marks.digests import digest_of
from course.grading.model.report import OutputProblem, Report
from course.grading.model.roster import is_zip_name
from course.grading.model.worksheet import read_worksheet
from course.grading.view import csv_report, gradebook, html_report, json_report, moodle
from nonogram.controller.disk.outputs import check_output, errors_about, write_output

_MOST_BYTES = 100_000_000

_Cells = set[tuple[str, int, str]]


class Kind(NamedTuple):
    """One kind of report."""

    render: Callable[[Report, Language], bytes]
    openings: Sequence[bytes]  # How such a file begins.
    suffix: str
    own_words: Callable[[bytes], _Cells] | None = None  # What a person may have put in one.
    notes: Callable[[Report, Language], Iterable[str]] | None = None  # To tell after saving.


PAGE = Kind(html_report.html_report, [html_report.OPENING], ".html")
TABLE = Kind(csv_report.csv_report, csv_report.OPENINGS, ".csv")
GRADEBOOK = Kind(gradebook.gradebook, gradebook.OPENINGS, ".csv", gradebook.own_words)
FEEDBACK = Kind(moodle.feedback_zip, [], "-feedback.zip", notes=moodle.feedback_notes)
_OPENINGS = (*PAGE.openings, *TABLE.openings, *GRADEBOOK.openings, *json_report.OPENINGS)


def worksheet_from(downloaded: Path) -> Kind:
    """Raises BadFileError."""
    with errors_about(downloaded):
        sheet = read_worksheet(read_file(downloaded), downloaded)
    fill, notes = partial(moodle.filled_worksheet, sheet), partial(moodle.worksheet_notes, sheet)
    return Kind(fill, [moodle.worksheet_opening(sheet)], "-marks.csv", moodle.grades_in, notes)


class Output(NamedTuple):
    path: Path
    kind: Kind
    language: Language
    force: bool = False

    def check(self, report: Report | None, gradebooks: Collection[str]) -> None:
        """Raises BadFileError. Only a `report` with its marks tells if a gradebook would lose any.

        Nor is anything lost with one of the class's `gradebooks` that is still as we wrote it.
        """
        with errors_about(self.path):
            check_output(self.path)
            own_words = self.kind.own_words
            # This also refuses a worksheet that does not fit the class.
            new = self.kind.render(report, self.language) if report and own_words else b""
            if not self.path.exists() and (
                self.kind == FEEDBACK or not is_zip_name(self.path.name)
            ):
                return
            if is_zip_name(self.path.name) or zipfile.is_zipfile(self.path):
                raise BadFileError(OutputProblem.ZIP)
            old = b"" if self.force else read_file(self.path, _MOST_BYTES)
            if old and not old.startswith(tuple(self.kind.openings)):
                raise BadFileError(OutputProblem.OTHER_FILE)
            can_lose = new and self._digest(old) not in gradebooks
            if can_lose and own_words and (lost := own_words(old) - own_words(new)):
                names = sorted({name for name, _, _ in lost})
                raise BadFileError(OutputProblem.WOULD_LOSE, names=names)

    def write(self, report: Report, gradebooks: Collection[str]) -> str:
        """Returns a gradebook's digest, to be kept among the `gradebooks`."""
        self.check(report, gradebooks)  # Somebody may have typed in it meanwhile.
        data = self.kind.render(report, self.language)
        with errors_about(self.path):
            write_output(self.path, data)
        return self._digest(data)

    def notes(self, report: Report) -> list[str]:
        return list(self.kind.notes(report, self.language)) if self.kind.notes else []

    def _digest(self, data: bytes) -> str:
        cells = self.kind.own_words and self.kind.own_words(data)
        return digest_of(map(ascii, cells)) if cells else ""


def is_report(start: bytes) -> bool:
    """An earlier report is no student's file."""
    return start.startswith(_OPENINGS)


def is_standard_output(path: Path) -> bool:
    """After `check . > report.txt` the folder holds that file, still empty."""
    try:
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    except (OSError, ValueError):
        return False
