"""The whole solver: line logic, then probing, then search."""

from collections.abc import Iterable
from itertools import chain

from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver import sat, steps
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.logic import line_steps
from nonogram.model.solver.probing import probing_steps
from nonogram.model.solver.search import search
from nonogram.model.solver.steps import Conclusion, Solving, Step, Technique, Verdict
from nonogram.model.solver.twins import find_twin

_SMALL = 20 * 20  # Up to this many cells, thorough probing is quick.
_BRIEF, _THOROUGH = 30, 20_000  # How many passes in a row that settle nothing end the probing.


def solve(puzzle: Puzzle, *, use_sat: bool = True) -> Solving:
    """Yield steps and return a conclusion. Use the extra [sat] if it is installed and allowed.

    If there is a solution, the steps' cells add up to it, and no cell comes twice.
    """
    # Rows and columns count the same black cells, which a search could take years to notice.
    if sum(map(sum, puzzle.rows)) != sum(map(sum, puzzle.columns)):
        return Conclusion(Verdict.NONE, Technique.LINES)
    grid = Grid(puzzle)
    try:
        yield from line_steps(grid, range(len(grid.clues)))
    except steps.ContradictionError:
        return Conclusion(Verdict.NONE, Technique.LINES)
    if not grid.unsettled_count:
        return Conclusion(Verdict.UNIQUE, Technique.LINES, grid.picture())

    try:
        # Probing gives its reasons, so only a large puzzle is worth a short cut past it.
        yield from probing_steps(grid, _THOROUGH if grid.width * grid.height <= _SMALL else _BRIEF)
        short_cut = _short_cut(puzzle, grid, use_sat) if grid.unsettled_count else None
        if short_cut is None:
            yield from probing_steps(grid, _THOROUGH)
    except steps.ContradictionError:
        return Conclusion(Verdict.NONE, Technique.PROBING)
    if not grid.unsettled_count:
        return Conclusion(Verdict.UNIQUE, Technique.PROBING, grid.picture())

    known = [puzzle.picture] if puzzle.picture else []
    return (yield from _look_for_two(grid, chain(known, short_cut or search(grid))))


def _short_cut(puzzle: Puzzle, grid: Grid, use_sat: bool) -> Iterable[Step | Picture] | None:
    if puzzle.picture and (twin := find_twin(puzzle.picture)):
        return [twin]
    return sat.search(grid) if use_sat else None


def _look_for_two(grid: Grid, findings: Iterable[Step | Picture]) -> Solving:
    """One solution proves nothing until the search has ended without a second."""
    first = None
    for found in findings:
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
