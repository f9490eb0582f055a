"""Probing: assume a cell's colour and follow line logic. A contradiction proves the other one."""

from collections.abc import Generator, Iterator
from operator import or_
from typing import NamedTuple

from nonogram.model.puzzle import Position
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.line import cells_in
from nonogram.model.solver.logic import line_steps, passes
from nonogram.model.solver.steps import ContradictionError, Line, Step, Technique

_PASSES_PER_STEP = 100


class Probe(NamedTuple):
    cell: Position
    black: bool
    grid: Grid  # All that follows from the assumption.
    contradiction: Line | None
    passes: int


def probing_steps(grid: Grid, patience: int) -> Generator[Step, None, Probe | None]:
    """Probe until no cell yields, or until `patience` passes in a row have settled nothing.

    Returns the probe that got furthest, as a good guess for a search; None if all is settled.
    """
    while grid.unsettled_count:
        before = grid.unsettled_count
        best, wasted = None, 0
        for result in probe_all(grid):
            if isinstance(result, Step):
                yield result
            elif result.contradiction is not None:
                grid.paint(result.cell, not result.black)
                yield proof(result)
                yield from line_steps(grid, grid.lines_through(result.cell))
                best, wasted = None, 0
            else:
                if best is None or result.grid.unsettled_count < best.grid.unsettled_count:
                    best = result
                wasted += result.passes
                if wasted > patience:
                    return best
        if grid.unsettled_count == before:
            return best
    return None


def proof(failed: Probe) -> Step:
    return Step(Technique.PROBING, {failed.cell: not failed.black}, failed.contradiction)


def probe_all(grid: Grid) -> Iterator[Step | Probe]:
    """Try both colours of each unsettled cell. The caller may settle cells as this goes on."""
    # This assumption gave no contradiction, so neither will any cell that follows from it.
    harmless = {True: [0] * grid.height, False: [0] * grid.height}
    for cell in _promising_cells(grid):
        for black in (True, False):
            if grid.is_settled(cell) or harmless[black][cell.row] >> cell.column & 1:
                continue
            result = yield from _probe(grid, cell, black)
            if result.contradiction is None:
                harmless[True] = list(map(or_, harmless[True], result.grid.black))
                harmless[False] = list(map(or_, harmless[False], result.grid.white))
            yield result


def _probe(grid: Grid, cell: Position, black: bool) -> Generator[Step, None, Probe]:
    """Try a colour on a copy of the grid. Nothing is certain yet, so the steps have no cells."""
    trial = grid.copy()
    trial.paint(cell, black)
    count = 0
    try:
        for _ in passes(trial, trial.lines_through(cell)):
            if count % _PASSES_PER_STEP == 0:
                yield Step(Technique.PROBING, {})
            count += 1
    except ContradictionError as error:
        return Probe(cell, black, trial, error.line, count + 1)
    return Probe(cell, black, trial, None, count)


def _promising_cells(grid: Grid) -> Iterator[Position]:
    """The unsettled cells, starting at the corners of their areas, where least is left open."""
    rows = [0, *map(grid.unsettled_in, range(grid.height)), 0]
    corners, sides, insides = [], [], []
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        between_columns, between_rows = row & row << 1 & row >> 1, row & above & below
        corners.append(row & ~(between_columns | between_rows))
        sides.append(between_columns ^ between_rows)
        insides.append(between_columns & between_rows)
    for masks in (corners, sides, insides):
        for number, mask in enumerate(masks):
            for column in cells_in(mask):
                yield Position(number, column)
