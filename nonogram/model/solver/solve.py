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

_PATIENCE = 5000


def solve(puzzle: Puzzle, *, use_sat: bool = True) -> Solving:
    """Yield steps and return a conclusion. Use the extra [sat] if it is installed and allowed.

    If there is a solution, the steps' cells add up to it, and no cell comes twice.
    """
    grid = Grid(puzzle)
    technique = Technique.LINES
    try:
        yield from line_steps(grid, range(len(grid.clues)))
        if grid.unsettled_count:
            technique = Technique.PROBING
            yield from probing_steps(grid, _PATIENCE)
    except ContradictionError:
        return Conclusion(Verdict.NONE, technique)
    if not grid.unsettled_count:
        return Conclusion(Verdict.UNIQUE, technique, grid.picture())
    with_sat = use_sat and sat.is_installed() and sat.fits_in_memory(grid)
    return (yield from _conclude(puzzle, grid, sat.search(grid) if with_sat else search(grid)))


def _conclude(puzzle: Puzzle, grid: Grid, findings: Iterator[Step | Picture]) -> Solving:
    """Search until there are two solutions, or no more."""
    first = puzzle.picture
    if first is not None:
        yield _found(grid, first)
    for finding in findings:
        if isinstance(finding, Step):
            yield finding
        elif first is None:
            first = finding
            yield _found(grid, first)
        elif finding != first:
            return Conclusion(Verdict.MULTIPLE, Technique.SEARCH, first, finding)
    return Conclusion(Verdict.UNIQUE if first else Verdict.NONE, Technique.SEARCH, first)


def _found(grid: Grid, solution: Picture) -> Step:
    cells = {cell: solution[cell.row][cell.column] for cell in grid.unsettled()}
    return Step(Technique.SEARCH, cells, solution=solution)
