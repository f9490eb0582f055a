"""The whole solver: line logic, then probing, then search."""

from collections.abc import Iterator

from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver import sat
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.logic import line_steps
from nonogram.model.solver.probing import probing_steps
from nonogram.model.solver.search import search
from nonogram.model.solver.steps import (
    Conclusion,
    ContradictionError,
    Solving,
    Step,
    Technique,
    Verdict,
)
from nonogram.model.solver.twins import find_twin

_SMALL = 20 * 20  # Cells. Up to here, thorough probing takes no time to speak of.
_THOROUGH, _BRIEF = 20_000, 100  # How many fruitless passes in a row end the probing.


def solve(puzzle: Puzzle, *, use_sat: bool = True) -> Solving:
    """Yield steps and return a conclusion. Use the extra [sat] if it is installed and allowed.

    If there is a solution, the steps' cells add up to it, and no cell comes twice.
    """
    grid = Grid(puzzle)
    use_sat = use_sat and sat.is_installed()
    technique = Technique.LINES
    # Rows and columns count the same black cells. No search would notice that in a lifetime.
    if sum(map(sum, puzzle.rows)) != sum(map(sum, puzzle.columns)):
        return Conclusion(Verdict.NONE, technique)
    try:
        yield from line_steps(grid, range(len(grid.clues)))
        if grid.unsettled_count:
            technique = Technique.PROBING
            yield from probing_steps(grid, _patience(puzzle, use_sat))
    except ContradictionError:
        return Conclusion(Verdict.NONE, technique)
    if not grid.unsettled_count:
        return Conclusion(Verdict.UNIQUE, technique, grid.picture())

    first = None
    for found in _solutions(puzzle, grid, use_sat):
        if isinstance(found, Step):
            yield found
        elif first is None:
            first = found
            cells = {cell: first[cell.row][cell.column] for cell in grid.unsettled()}
            yield Step(Technique.SEARCH, cells, solution=first)
            if twin := find_twin(first):
                return Conclusion(Verdict.MULTIPLE, Technique.SEARCH, first, twin)
        elif found != first:
            return Conclusion(Verdict.MULTIPLE, Technique.SEARCH, first, found)
    return Conclusion(Verdict.UNIQUE if first else Verdict.NONE, Technique.SEARCH, first)


def _patience(puzzle: Puzzle, use_sat: bool) -> int:
    """Probing gives reasons, so it goes on unless the puzzle is large and there is a short cut."""
    if puzzle.width * puzzle.height <= _SMALL:
        return _THOROUGH
    return _BRIEF if use_sat or (puzzle.picture and find_twin(puzzle.picture)) else _THOROUGH


def _solutions(puzzle: Puzzle, grid: Grid, use_sat: bool) -> Iterator[Step | Picture]:
    """The puzzle's own picture, if it has one, and then all that a search finds."""
    if puzzle.picture is not None:
        yield puzzle.picture
    if use_sat and sat.fits_in_memory(lines := sat.open_lines(grid)):
        yield from sat.search(grid, lines)
    else:
        yield from search(grid)
