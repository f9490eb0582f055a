"""What the player has drawn."""

from enum import Enum

Cell = Enum("Cell", "WHITE BLACK DOT")
Click = Enum("Click", "LEFT RIGHT")
MOVES = {
    (Cell.WHITE, Click.LEFT): Cell.BLACK,
    (Cell.BLACK, Click.LEFT): Cell.WHITE,
    (Cell.WHITE, Click.RIGHT): Cell.DOT,
    (Cell.DOT, Click.RIGHT): Cell.WHITE,
}


class Board:
    def __init__(self, puzzle):
        self.puzzle = puzzle
        self._cells = {}

    def __getitem__(self, position):
        return self._cells.get(position, Cell.WHITE)

    def click(self, position, click):
        if not self.won:
            self._cells[position] = MOVES.get((self[position], click), self[position])

    @property
    def won(self):
        return all(
            (self[row, column] is Cell.BLACK) == black
            for row, line in enumerate(self.puzzle.picture)
            for column, black in enumerate(line)
        )
