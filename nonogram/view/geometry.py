"""Where each cell is on the canvas, and which cell a point is in."""

from nonogram.model.puzzle import Position, Puzzle

_SMALLEST_CELL, _LARGEST_CELL, _MARGIN = 10, 36, 8  # In pixels of a standard screen.


class Layout:
    """A grid of equal squares. The clues take the rows and columns before row 0 and column 0."""

    def __init__(self, puzzle: Puzzle, room: tuple[int, int], scale: float = 1) -> None:
        self._puzzle = puzzle
        # An empty line still shows one number, 0.
        self.clue_columns = max(1, *map(len, puzzle.rows))
        self.clue_rows = max(1, *map(len, puzzle.columns))
        columns, rows = self.clue_columns + puzzle.width, self.clue_rows + puzzle.height
        fitting = min((room[0] - 2 * _MARGIN) // columns, (room[1] - 2 * _MARGIN) // rows)
        self.cell = round(max(_SMALLEST_CELL * scale, min(fitting, _LARGEST_CELL * scale)))
        self.size = columns * self.cell + 2 * _MARGIN, rows * self.cell + 2 * _MARGIN

    def point(self, row: float, column: float) -> tuple[float, float]:
        """A cell's top left corner. Add 0.5 to the row and the column for its middle."""
        x = _MARGIN + (self.clue_columns + column) * self.cell
        y = _MARGIN + (self.clue_rows + row) * self.cell
        return x, y

    def position_at(self, x: float, y: float) -> Position | None:
        left, top = self.point(0, 0)
        row, column = int((y - top) // self.cell), int((x - left) // self.cell)
        inside = 0 <= row < self._puzzle.height and 0 <= column < self._puzzle.width
        return Position(row, column) if inside else None
