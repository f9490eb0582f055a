"""A puzzle: its clues, and usually the picture that they were computed from."""

from collections.abc import Iterable
from typing import NamedTuple

from nonogram.model.clues import Clue, clue_of

MAX_SIDE = 200

Picture = tuple[tuple[bool, ...], ...]  # Rows from the top; True is black.


class Position(NamedTuple):
    row: int
    column: int


class Puzzle(NamedTuple):
    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]
    picture: Picture | None = None
    title: str = ""

    @classmethod
    def from_picture(cls, cells: Iterable[Iterable[bool]], title: str = "") -> "Puzzle":
        picture = tuple(tuple(row) for row in cells)
        rows = tuple(clue_of(row) for row in picture)
        columns = tuple(clue_of(column) for column in zip(*picture, strict=True))
        return cls(rows, columns, picture, title)

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def height(self) -> int:
        return len(self.rows)

    def positions(self) -> list[Position]:
        return [Position(row, column) for row in range(self.height) for column in range(self.width)]
