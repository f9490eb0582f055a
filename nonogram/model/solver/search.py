"""Search: guess a cell's colour, follow line logic, and come back later for the other colour."""

from collections.abc import Iterator

from nonogram.model.puzzle import Picture
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.probing import probe
from nonogram.model.solver.steps import Step, Technique


def search(start: Grid) -> Iterator[Step | Picture]:
    """Every solution once, with steps in between."""
    stack = [start]
    while stack:
        grid = stack.pop()
        if not grid.unsettled_count:
            yield grid.picture()
            continue
        cell = next(grid.unsettled())
        for black in (False, True):
            result = yield from probe(grid, cell, black, Technique.SEARCH)
            if result.contradiction is None:
                stack.append(result.grid)
