"""The stored form of a drawing that is not saved yet."""

import re
from typing import NamedTuple

from nonogram.model.formats.writing import rows_of
from nonogram.model.puzzle import MAX_SIDE, Picture, Puzzle

_ROW = re.compile(f"[#.]{{1,{MAX_SIDE}}}")


class Draft(NamedTuple):
    cells: str  # Rows of # and dots, with a slash between them.
    title: str
    path: str  # The drawing's file, if it has one.
    image: str  # What it was imported from, if anything.
    # What the file held. If it still does, Save may replace it without a question.
    saved_cells: str
    saved_title: str

    @property
    def is_whole(self) -> bool:
        return _is_picture(self.cells)

    @property
    def picture(self) -> Picture:
        return _picture_of(self.cells)

    @property
    def saved_puzzle(self) -> Puzzle | None:
        if not _is_picture(self.saved_cells):
            return None
        return Puzzle.from_picture(_picture_of(self.saved_cells), self.saved_title)


def spelled(puzzle: Puzzle | None) -> tuple[str, str]:
    """The picture and the title, as a draft holds them."""
    if puzzle is None or puzzle.picture is None:
        return "", ""
    return "/".join(rows_of(puzzle.picture)), puzzle.title


def _is_picture(cells: str) -> bool:
    rows = cells.split("/")
    is_even = len(set(map(len, rows))) == 1
    return is_even and len(rows) <= MAX_SIDE and all(map(_ROW.fullmatch, rows))


def _picture_of(cells: str) -> Picture:
    return tuple(tuple(cell == "#" for cell in row) for row in cells.split("/"))
