"""The picture in the editor, with undo and redo."""

from collections.abc import Iterable

from nonogram.model.app.history import UndoStack
from nonogram.model.board import Board, Cell
from nonogram.model.clues import clue_of
from nonogram.model.formats.shades import Size, cut, scaled, shades_of
from nonogram.model.puzzle import Picture, Position, Puzzle

_MOST_UNDOS = 1000


class Drawing(Board):
    """A board whose clues follow its cells, so the game's views can show it. It is never won.

    The game's History keeps cells, which cannot undo a change of size. This keeps whole puzzles;
    they share the lines that a stroke left alone.
    """

    def __init__(self, picture: Picture) -> None:
        super().__init__(Puzzle.from_picture(picture))
        self.start_over(picture)

    def start_over(self, picture: Picture) -> None:
        self._history = UndoStack(self._swap_puzzle, _MOST_UNDOS)
        self._stroke_has_begun = False
        self._swap_puzzle(Puzzle.from_picture(picture))

    @property
    def picture(self) -> Picture:
        assert self.puzzle.picture is not None
        return self.puzzle.picture

    @property
    def is_blank(self) -> bool:
        return not any(self.puzzle.rows)

    @property
    def can_undo(self) -> bool:
        return bool(self._history.past)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.future)

    def change(self, cells: dict[Position, Cell]) -> None:
        """All the changes up to `end_stroke` are undone together."""
        changed = [position for position, cell in cells.items() if self[position] is not cell]
        if not changed:
            return
        if not self._stroke_has_begun:
            self._history.remember(self.puzzle)
            self._stroke_has_begun = True
        for row, column in changed:
            self._cells[row][column] = cells[Position(row, column)]
        self.puzzle = with_flipped(self.puzzle, changed)

    def end_stroke(self) -> None:
        self._stroke_has_begun = False

    def replace(self, picture: Picture) -> None:
        if picture != self.picture:
            self._history.remember(self._swap_puzzle(Puzzle.from_picture(picture)))

    def invert(self) -> None:
        self.replace(tuple(tuple(not black for black in row) for row in self.picture))

    def resize(self, size: Size) -> None:
        """Add or cut off columns on the right and rows at the bottom."""
        width, height = size
        rows = (self.picture + ((),) * height)[:height]
        self.replace(tuple((row + (False,) * width)[:width] for row in rows))

    def stretch(self, size: Size) -> None:
        self.replace(cut(scaled(shades_of(self.picture), size)))

    def undo(self) -> None:
        if self.can_undo:
            self._history.undo()

    def redo(self) -> None:
        if self.can_redo:
            self._history.redo()

    def _swap_puzzle(self, puzzle: Puzzle) -> Puzzle:
        """Take this puzzle, and return the one that it replaces."""
        self.end_stroke()
        replaced, self.puzzle = self.puzzle, puzzle
        self._cells = [[Cell.BLACK if each else Cell.WHITE for each in row] for row in self.picture]
        return replaced


def blank_picture(size: Size) -> Picture:
    return ((False,) * size[0],) * size[1]


def with_flipped(puzzle: Puzzle, positions: Iterable[Position]) -> Puzzle:
    """These cells change colour. Only their lines' clues are counted again, which is quick."""
    assert puzzle.picture is not None
    picture, rows, columns = list(puzzle.picture), list(puzzle.rows), list(puzzle.columns)
    for row, column in positions:
        line = picture[row]
        picture[row] = (*line[:column], not line[column], *line[column + 1 :])
        rows[row] = clue_of(picture[row])
        columns[column] = clue_of([each[column] for each in picture])
    return Puzzle(tuple(rows), tuple(columns), tuple(picture), puzzle.title)


def cells_between(start: Position, end: Position) -> list[Position]:
    """A straight line with both its ends. A quick mouse reports only a few points of its path."""
    down, right = end.row - start.row, end.column - start.column
    steps = max(abs(down), abs(right), 1)
    shares = (step / steps for step in range(steps + 1))
    row, column = start
    return [Position(row + round(down * each), column + round(right * each)) for each in shares]
