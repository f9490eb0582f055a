"""Pixels of the sheet."""

from nonogram.model.puzzle import Position

PADDING = 14
BEST_SIDE = 28
STATUS_HEIGHT = 40


class Layout:
    def __init__(self, puzzle, room):
        self.rows, self.columns = puzzle.height, puzzle.width
        across = max(1, *map(len, puzzle.rows))
        down = max(1, *map(len, puzzle.columns))
        self.side = min(
            BEST_SIDE,
            (room[0] - 2 * PADDING) // (across + self.columns),
            (room[1] - 2 * PADDING - STATUS_HEIGHT) // (down + self.rows),
        )
        self.left = PADDING + across * self.side
        self.top = PADDING + down * self.side
        self.width, self.height = (end + PADDING for end in self.point(self.rows, self.columns))

    def point(self, row, column):
        return self.left + column * self.side, self.top + row * self.side

    def locate(self, x, y):
        """Return the cell under the pixel, or None outside the field."""
        row, column = (y - self.top) // self.side, (x - self.left) // self.side
        if 0 <= row < self.rows and 0 <= column < self.columns:
            return Position(row, column)
        return None
