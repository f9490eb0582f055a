"""The hidden picture and its clues."""

from collections import namedtuple

from nonogram.model.clues import clue_of

Position = namedtuple("Position", "row column")


class Puzzle:
    def __init__(self, picture):
        self.picture = picture
        self.height = len(picture)
        self.width = len(picture[0])
        self.rows = [clue_of(row) for row in picture]
        self.columns = [clue_of(column) for column in zip(*picture, strict=True)]

    def black_cells(self):
        return {
            Position(row, column)
            for row in range(self.height)
            for column in range(self.width)
            if self.picture[row][column]
        }
