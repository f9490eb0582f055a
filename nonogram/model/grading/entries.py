"""What becomes of each file: an entry in the report, or a skip."""

from enum import Enum
from pathlib import Path
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.formats.reading import Reading
from nonogram.model.puzzle import Picture, Position
from nonogram.model.solver.pictures import differences
from nonogram.model.solver.steps import Conclusion


class Solved(NamedTuple):
    """The entry of a file that opened as a puzzle."""

    path: Path
    student: Path | None  # The folder of the student whose file it is.
    reading: Reading
    stores_clues: bool
    conclusion: Conclusion
    seconds: float
    lacked_sat: bool = False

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


class Refused(NamedTuple):
    """The entry of a file that did not."""

    path: Path
    student: Path | None
    error: BadFileError | str  # Words come only from programs written for an earlier release.
    excerpt: str = ""  # How the file begins, for a person to judge.


Entry = Solved | Refused


class Reason(Enum):
    TOOLS = "tools"
    BUILD = "build"
    SOURCE = "source"
    DOCUMENT = "document"
    BINARY = "binary"
    REPORT = "report"
    UNKNOWN_BINARY = "unknown_binary"
    IMAGE = "image"
    ARCHIVE = "archive"
    LINK = "link"
    BUILT_PICTURE = "built_picture"


# A student's pictures could be behind any of these.
_MAY_HIDE = Reason.UNKNOWN_BINARY, Reason.IMAGE, Reason.ARCHIVE, Reason.LINK, Reason.BUILT_PICTURE


class Skip(NamedTuple):
    path: Path
    student: Path | None
    reason: Reason
    files: int = 1  # More for a folder.

    @property
    def may_hide_pictures(self) -> bool:
        return self.reason in _MAY_HIDE
