"""What becomes of each file: an entry in the report, or a skip."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.formats.reading import Reading
from nonogram.model.formats.skipping import Reason
from nonogram.model.puzzle import Picture, Position
from nonogram.model.solver.pictures import differences
from nonogram.model.solver.steps import Conclusion


class Details(NamedTuple):
    """What else is known of a file that was opened."""

    digest: str = ""  # Equal for identical files.
    number: int = 0  # From 1, for each of several puzzles in one file.
    image_size: tuple[int, int] | None = None
    transparent: bool = False
    colourful: bool = False
    is_swatch: bool = False  # Its colours look like one.
    stores_clues: bool = False  # Of a refused file: it holds clues, and no picture of them.
    grid_like: bool = False
    has_links: bool = False  # Of a README.
    has_programs: bool = False  # Of a folder of build output.
    # Only for source code:
    code_bytes: int = 0
    reads_pixels: bool = False
    # Only for the review window:
    text: str = ""  # How the file begins.
    thumbnail: bytes = b""  # An image, as a small PNG.
    reading: Reading | None = None  # A puzzle that is skipped.


NO_DETAILS = Details()


@dataclass
class Solved:
    """The entry of a puzzle."""

    path: Path
    student: Path | None  # The folder of the student whose file it is.
    reading: Reading
    stores_clues: bool
    conclusion: Conclusion
    is_pending: bool = False  # It has been read, and the solver has yet to reach it.
    details: Details = NO_DETAILS

    @property
    def picture(self) -> Picture | None:
        return self.reading.puzzle.picture or self.conclusion.solution

    @property
    def size(self) -> tuple[int, int]:
        return self.reading.puzzle.width, self.reading.puzzle.height

    @property
    def ambiguous_cells(self) -> list[Position]:
        """Where the second solution differs from the picture."""
        return sorted(differences(self.picture, self.conclusion.other_solution))


@dataclass
class Refused:
    """The entry of a file that did not open as a puzzle."""

    path: Path
    student: Path | None
    error: BadFileError
    excerpt: str = ""  # How the file begins, for a person to judge.
    details: Details = NO_DETAILS


Entry = Solved | Refused


# A student's pictures could be behind any of these.
_MAY_HIDE = Reason.UNKNOWN_BINARY, Reason.IMAGE, Reason.ARCHIVE, Reason.LINK, Reason.BUILT_PICTURE


@dataclass
class Skip:
    path: Path
    student: Path | None
    reason: Reason
    files: int = 1  # More for a folder.
    details: Details = NO_DETAILS

    @property
    def may_hide_pictures(self) -> bool:
        return self.reason in _MAY_HIDE


def pending_among(files: Iterable[Entry | Skip]) -> list[Solved]:
    return [file for file in files if isinstance(file, Solved) and file.is_pending]
