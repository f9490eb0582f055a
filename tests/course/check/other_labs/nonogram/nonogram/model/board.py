"""What the player has drawn so far."""

from enum import Enum


class Cell(Enum):
    WHITE = "white"
    BLACK = "black"
    DOT = "dot"


class Click(Enum):
    LEFT = 1
    RIGHT = 3


class Board:
    def __init__(self, puzzle):
        self._goal = puzzle.black_cells()
        self._painted = set()
        self._dotted = set()

    def __getitem__(self, position):
        if position in self._painted:
            return Cell.BLACK
        return Cell.DOT if position in self._dotted else Cell.WHITE

    @property
    def won(self):
        return self._painted == self._goal

    def click(self, position, click):
        """Toggle paint or a dot; neither may replace the other."""
        if self.won:
            return
        if click is Click.LEFT and position not in self._dotted:
            self._painted ^= {position}
        elif click is Click.RIGHT and position not in self._painted:
            self._dotted ^= {position}
