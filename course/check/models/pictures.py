"""The nonogram's pictures: ours, or the student's if their files have a format of their own.

None of ours is square or reads the same backwards, since that would hide swapped or reversed lines.
"""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from common.language import Phrase
from course.check.checking import Lab, Progress, leave_to_the_eye, note_progress

Cell: TypeAlias = tuple[int, int]  # A row and a column.

_NO_PICTURE = re.compile(r"^(\.|__|readme)|\.(py|pyc|md)$", re.IGNORECASE)


class Picture(NamedTuple):
    rows: list[str]  # A space is white, and # is black.
    file: Path | None = None  # The student's, if it is theirs.

    @property
    def data(self) -> bytes:
        return self.file.read_bytes() if self.file else "\n".join([*self.rows, ""]).encode()

    @property
    def columns(self) -> list[str]:
        return ["".join(column) for column in zip(*self.rows, strict=False)]

    @property
    def cells(self) -> list[Cell]:
        return [(r, c) for r, row in enumerate(self.rows) for c in range(len(row))]

    def cells_with(self, symbol: str) -> list[Cell]:
        return [(row, column) for row, column in self.cells if self.rows[row][column] == symbol]

    def __str__(self) -> str:
        return "".join(f"\n|{row}|" for row in self.rows)


BOAT = Picture(["  #  ##", " ## # #", "#### ##", " ## ## "])
# Its clues fit a second grid too: the two cells at the top left may change columns.
TWO_WAYS = Picture(["#  ## ", " #  # ", "      ", "## ## "])
# The longest clues differ between the rows and the columns, and TALL has empty lines.
WIDE = Picture(["# # # # # # ###", "###############", "## #  ###    # ", "###  #         "])
TALL = Picture(Picture(["## # # #  # ###", " " * 15, "# # # # # # # #", "# # # ##  #   #"]).columns)
LARGE = Picture(["#" * 13, "## #        #", *["#           #"] * 12, "#" * 13])


def clues_of(lines: Iterable[str]) -> list[list[int]]:
    return [list(map(len, line.split())) for line in lines]


def picture_of(puzzle: Any, file: Path | None = None) -> Picture:
    return Picture(["".join("#" if cell else " " for cell in row) for row in puzzle.picture], file)


def files() -> list[Path]:
    found = sorted((Progress.folder / "puzzles").rglob("*"))
    return [e for e in found if e.is_file() and e.stat().st_size and not _NO_PICTURE.search(e.name)]


def has_own_format() -> bool:
    """It is told by the files alone, so that a broken reader never passes for a format."""
    return bool(files()) and not any(_is_in_the_guides_format(e.read_bytes()) for e in files())


def _is_in_the_guides_format(data: bytes) -> bool:
    lines = data.decode(json.detect_encoding(data), "replace").splitlines()
    symbols = {symbol for line in lines for symbol in line.rstrip(" \t\x1a")}
    return any(symbols <= {white, black} for white in " ." for black in "#?█")


def own_pictures(lab: Lab) -> list[Picture]:
    """As the student's reader sees them. Another file, such as a note, is no fault."""
    pictures = []
    for file in files():
        note_progress()
        with suppress(Exception):
            pictures.append(picture_of(lab.read_puzzle(file.read_bytes()), file))
    return [each for each in pictures if each.cells_with("#")]


def like(lab: Lab, ours: Picture) -> Picture | None:
    """Our picture, or the student's that is nearest to it in size and can be played on."""
    if not has_own_format():
        return ours

    def is_playable(picture: Picture) -> bool:
        sides = (picture.rows, picture.columns)
        has_room = all(len(lines) <= 20 and sum("#" in e for e in lines) >= 2 for lines in sides)
        return has_room and len(picture.cells_with("#")) >= 3 and len(picture.cells_with(" ")) >= 1

    def difference(picture: Picture) -> int:
        return abs(len(picture.rows) - len(ours.rows)) + abs(
            len(picture.columns) - len(ours.columns)
        )

    nearest = min(filter(is_playable, own_pictures(lab)), key=difference, default=None)
    if nearest is None:
        unchecked = Phrase(
            "The clicks, the drawing and the victory work. To have them checked, add a picture of "
            "3×3 to 20×20 cells, both black and white.",
            "Щелчки, рисование и победа работают. Чтобы их проверила программа, добавьте рисунок "
            "от 3×3 до 20×20 клеток, чёрных и белых.",
        )
        leave_to_the_eye("N12", unchecked)
    return nearest
