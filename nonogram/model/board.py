"""The field that the player fills in: three cell states, two clicks, and victory."""

from collections.abc import Iterable
from enum import Enum, auto

from nonogram.model.clues import Clue, clue_of
from nonogram.model.puzzle import Position, Puzzle


class Cell(Enum):
    WHITE = auto()
    BLACK = auto()
    DOT = auto()  # White, and locked against the left click.


class Click(Enum):
    LEFT = auto()
    RIGHT = auto()

    def applied_to(self, cell: Cell) -> Cell:
        if self is Click.RIGHT:
            return Cell.WHITE if cell is Cell.DOT else Cell.DOT
        if cell is Cell.DOT:
            return cell
        return Cell.WHITE if cell is Cell.BLACK else Cell.BLACK


class Board:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.clear()

    def clear(self) -> None:
        self.won = False
        self._cells = [[Cell.WHITE] * self.puzzle.width for _ in range(self.puzzle.height)]
        # Black cells wanted, less those painted. Only at 0 is the whole field worth comparing.
        self._missing = sum(map(sum, self.puzzle.rows))

    def __getitem__(self, position: Position) -> Cell:
        return self._cells[position.row][position.column]

    @property
    def is_blank(self) -> bool:
        return all(cell is Cell.WHITE for row in self._cells for cell in row)

    def row(self, index: int) -> list[Cell]:
        return self._cells[index].copy()

    def column(self, index: int) -> list[Cell]:
        return [row[index] for row in self._cells]

    def click(self, position: Position, click: Click) -> None:
        self.change({position: click.applied_to(self[position])})

    def change(self, cells: dict[Position, Cell]) -> None:
        """Make one move, of one cell or of many. A board that is won is locked."""
        if self.won:
            return
        for position, cell in cells.items():
            if self[position] is Cell.BLACK:
                self._missing += 1
            if cell is Cell.BLACK:
                self._missing -= 1
            self._cells[position.row][position.column] = cell
        if self.puzzle.picture is None:  # Some files of the finished game hold only clues.
            self.won = self.meets_clues()
        else:
            self.won = (
                self._missing == 0 and tuple(map(_blacks, self._cells)) == self.puzzle.picture
            )

    def meets_clues(self) -> bool:
        """True for the author's picture, but some puzzles have other such grids too."""
        return (
            self._missing == 0
            and all(map(satisfies, self._cells, self.puzzle.rows))
            and all(map(satisfies, zip(*self._cells, strict=True), self.puzzle.columns))
        )

    def finish(self) -> None:
        """Accept a grid that meets every clue, although the author drew another picture."""
        self.won = self.meets_clues()

    def differs_from_picture(self, position: Position) -> bool:
        picture = self.puzzle.picture
        black = self[position] is Cell.BLACK
        return picture is not None and picture[position.row][position.column] != black


def satisfies(line: Iterable[Cell], clue: Clue) -> bool:
    return clue_of(_blacks(line)) == clue


def _blacks(line: Iterable[Cell]) -> tuple[bool, ...]:
    """Dots count as white."""
    return tuple(cell is Cell.BLACK for cell in line)
