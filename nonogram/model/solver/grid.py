"""What is known so far: for every line, a mask of its black cells and one of its white cells."""

from collections.abc import Iterator

from nonogram.model.puzzle import Picture, Position, Puzzle
from nonogram.model.solver.line import cells_in
from nonogram.model.solver.steps import Cells, Line


class Grid:
    """Lines go by index: first the rows, then the columns. So each cell is stored twice."""

    def __init__(self, puzzle: Puzzle, known: Cells | None = None) -> None:
        self.width, self.height = puzzle.width, puzzle.height
        self.clues = puzzle.rows + puzzle.columns
        self.lengths = [self.width] * self.height + [self.height] * self.width
        self.black = [0] * len(self.clues)
        self.white = [0] * len(self.clues)
        self.unsettled_count = self.width * self.height
        for position, black in (known or {}).items():
            self.paint(position, black)

    def copy(self) -> "Grid":
        other = object.__new__(Grid)  # copy.copy does the same, several times slower.
        vars(other).update(vars(self), black=self.black.copy(), white=self.white.copy())
        return other

    def line(self, index: int) -> Line:
        return Line(True, index) if index < self.height else Line(False, index - self.height)

    def lines_through(self, position: Position) -> tuple[int, int]:
        return position.row, self.height + position.column

    def paint(self, position: Position, black: bool) -> None:
        """Settle a cell that was unsettled."""
        row, column = position
        masks = self.black if black else self.white
        masks[row] |= 1 << column
        masks[self.height + column] |= 1 << row
        self.unsettled_count -= 1

    def unsettled_in(self, index: int) -> int:
        return ((1 << self.lengths[index]) - 1) & ~(self.black[index] | self.white[index])

    def is_settled(self, position: Position) -> bool:
        row, column = position
        return bool((self.black[row] | self.white[row]) >> column & 1)

    def unsettled(self) -> Iterator[Position]:
        for row in range(self.height):
            for column in cells_in(self.unsettled_in(row)):
                yield Position(row, column)

    def cells(self, index: int, mask: int) -> dict[Position, bool]:
        """The colours of some settled cells of a line."""
        line, black = self.line(index), self.black[index]
        return {line.position(offset): bool(black >> offset & 1) for offset in cells_in(mask)}

    def picture(self) -> Picture:
        columns = range(self.width)
        rows = self.black[: self.height]
        return tuple(tuple(bool(black >> column & 1) for column in columns) for black in rows)
