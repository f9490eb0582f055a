"""One step of a repair: find the cell whose change helps line logic the most."""

import math
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from nonogram.model.clues import Clue
from nonogram.model.making.drawing import with_flipped
from nonogram.model.puzzle import Picture, Position, Puzzle
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.line import cells_in, find_room
from nonogram.model.solver.logic import passes

_SMALL = 60 * 60  # Cells. Up to here, solving from the start takes a few milliseconds.
_GUESSES_IF_SMALL, _GUESSES_IF_LARGE, _GUESSES_RECHECKED = 200, 24, 6
_DOUBT_OF_A_CELL = 0.2


class Attempt(NamedTuple):
    """A picture with some cells changed, and how far line logic gets with it."""

    puzzle: Puzzle
    changes: frozenset[Position]
    grid: Grid

    @classmethod
    def of(cls, puzzle: Puzzle, changes: frozenset[Position] = frozenset()) -> "Attempt":
        return cls(puzzle, changes, _deduce(Grid(puzzle), range(puzzle.height + puzzle.width)))

    @property
    def picture(self) -> Picture:
        assert self.puzzle.picture is not None
        return self.puzzle.picture

    @property
    def is_solved(self) -> bool:
        return not self.grid.unsettled_count

    def doubt(self) -> float:
        """How much is still open; 0 once it is solved."""
        grid = self.grid
        return sum(map(_doubt_of_line, grid.clues, grid.lengths, grid.black, grid.white))

    def flipped(self, cells: Collection[Position]) -> "Attempt":
        return Attempt.of(with_flipped(self.puzzle, cells), self.changes ^ frozenset(cells))

    def improved(self, keep_black: Collection[Position], random: Random) -> "Attempt":
        """Change one more of the unsettled cells. There must be some."""
        is_small = self.puzzle.width * self.puzzle.height <= _SMALL
        count = _GUESSES_IF_SMALL if is_small else _GUESSES_IF_LARGE
        guesses = map(self._guess, self._candidates(count, keep_black, random))
        best = sorted(guesses, key=Attempt.doubt)[: _GUESSES_RECHECKED if is_small else 1]
        if is_small or best[0].is_solved:
            best = [Attempt.of(guess.puzzle, guess.changes) for guess in best]
        return min(best, key=Attempt.doubt)

    def _guess(self, cell: Position) -> "Attempt":
        """Flip a cell and go on from where line logic was stuck, rather than from the start.

        That is quick but too hopeful: what was settled may have rested on the clues that change.
        """
        puzzle, grid = with_flipped(self.puzzle, [cell]), self.grid.copy()
        grid.clues = puzzle.rows + puzzle.columns
        return Attempt(puzzle, self.changes ^ {cell}, _deduce(grid, grid.lines_through(cell)))

    def _candidates(
        self, count: int, keep_black: Collection[Position], random: Random
    ) -> list[Position]:
        """Cells on the edges of shapes if possible, since a speck or a hole catches the eye."""
        picture, grid = self.picture, self.grid
        rows = [row for row in range(grid.height) if grid.unsettled_in(row)]
        rows = random.sample(rows, min(count, len(rows)))
        cells = [Position(row, each) for row in rows for each in cells_in(grid.unsettled_in(row))]
        random.shuffle(cells)
        # Each of these rows has a white one: if they were all black, its clue would settle them.
        whites = (cell for cell in cells if not picture[cell.row][cell.column])
        allowed = (
            cell for cell in cells if not (picture[cell.row][cell.column] and cell in keep_black)
        )
        on_edges = (cell for cell in allowed if _is_on_edge(picture, cell))
        return list(islice(on_edges, count)) or list(islice(whites, count))


@lru_cache(maxsize=50_000)
def _doubt_of_line(clue: Clue, length: int, black: int, white: int) -> float:
    """Counting unsettled cells is not enough: in a thin outline, no one change settles any.

    So this also counts the places where each block may yet stand.
    """
    room = find_room(clue, length, black, white)
    assert room is not None  # The picture itself meets the clue.
    unsettled = length - (black | white).bit_count()
    places = sum(math.log(starts.bit_count()) for starts in room.starts)
    return places + _DOUBT_OF_A_CELL * unsettled


def _is_on_edge(picture: Picture, cell: Position) -> bool:
    row, column = cell
    across = picture[row][max(0, column - 1) : column + 2]
    down = [line[column] for line in picture[max(0, row - 1) : row + 2]]
    return len({*across, *down}) > 1


def _deduce(grid: Grid, lines: Iterable[int]) -> Grid:
    for _ in passes(grid, lines):
        pass
    return grid
