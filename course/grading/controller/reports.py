"""Write a report, and decide before any work is done whether it may go where it is asked to."""

import os
import sys
import zipfile
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from common.decoding import BadFileError
from common.files import read_file
from common.language import Language
from course.grading.model.marks.digests import digest_of
from course.grading.model.report import OutputProblem, Report
from course.grading.model.roster import is_zip_name
from course.grading.view import csv_report, gradebook, html_report, json_report
from course.grading.view.wording import listed
from nonogram.controller.disk.outputs import check_output, errors_about, write_output

_MOST_BYTES = 100_000_000


class Kind(NamedTuple):
    """One kind of report."""

    render: Callable[[Report, Language], bytes]
    openings: Sequence[bytes]  # How such a file begins.
    suffix: str


PAGE = Kind(html_report.html_report, [html_report.OPENING], ".html")
TABLE = Kind(csv_report.csv_report, csv_report.OPENINGS, ".csv")
GRADEBOOK = Kind(gradebook.gradebook, gradebook.OPENINGS, ".csv")
_OPENINGS = (*PAGE.openings, *TABLE.openings, *GRADEBOOK.openings, *json_report.OPENINGS)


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
            if not self.path.exists():
                return
            if is_zip_name(self.path.name) or zipfile.is_zipfile(self.path):
                raise BadFileError(OutputProblem.ZIP)
            old = b"" if self.force else read_file(self.path, _MOST_BYTES)
            if old and not old.startswith(tuple(self.kind.openings)):
                raise BadFileError(OutputProblem.OTHER_FILE)
            if old and report and self.kind == GRADEBOOK and _digest(old) not in gradebooks:
                new = self.kind.render(report, self.language)
                if lost := gradebook.own_words(old) - gradebook.own_words(new):
                    names = listed(sorted({name for name, _, _ in lost}), self.language)
                    raise BadFileError(OutputProblem.WOULD_LOSE, names=names)

    def write(self, report: Report, gradebooks: Collection[str]) -> str:
        """Returns a gradebook's digest, to be kept among the `gradebooks`."""
        self.check(report, gradebooks)  # Somebody may have typed in it meanwhile.
        data = self.kind.render(report, self.language)
        with errors_about(self.path):
            write_output(self.path, data)
        return _digest(data) if self.kind == GRADEBOOK else ""


def is_report(start: bytes) -> bool:
    """An earlier report is no student's file."""
    return start.startswith(_OPENINGS)


def is_standard_output(path: Path) -> bool:
    """After `check . > report.txt` the folder holds that file, still empty."""
    try:
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    except (OSError, ValueError):
        return False


def _digest(data: bytes) -> str:
    cells = gradebook.own_words(data)
    return digest_of(map(ascii, cells)) if cells else ""
