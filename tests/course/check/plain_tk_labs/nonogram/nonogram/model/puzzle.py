from collections import namedtuple

from nonogram.model.clues import clue_of

Position = namedtuple("Position", "row column")


class Puzzle:
    def __init__(self, picture):
        self.picture = picture
        self.height, self.width = len(picture), len(picture[0])
        self.rows = [clue_of(row) for row in picture]
        self.columns = [clue_of(column) for column in zip(*picture, strict=False)]
