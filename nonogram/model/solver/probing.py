"""Probing: assume a cell's colour and follow line logic. A contradiction proves the other one."""

from collections.abc import Generator
from typing import NamedTuple

from nonogram.model.puzzle import Position
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.logic import line_steps, passes
from nonogram.model.solver.steps import ContradictionError, Line, Step, Technique

_PASSES_PER_STEP = 200


class Probe(NamedTuple):
    grid: Grid  # All that follows from the assumption.
    contradiction: Line | None
    passes: int


def probe(
    grid: Grid, cell: Position, black: bool, technique: Technique
) -> Generator[Step, None, Probe]:
    """Try a colour on a copy of the grid. Nothing is certain yet, so the steps have no cells."""
    trial = grid.copy()
    trial.paint(cell, black)
    count = 0
    try:
        for _ in passes(trial, trial.lines_through(cell)):
            if count % _PASSES_PER_STEP == 0:
                yield Step(technique, {})
            count += 1
    except ContradictionError as error:
        return Probe(trial, error.line, count + 1)
    return Probe(trial, None, count)


def probing_steps(grid: Grid, patience: float) -> Generator[Step, None, None]:
    """Probe until no cell yields, or `patience` passes in a row have settled nothing."""
    wasted, progress = 0, True
    while progress:
        progress = False
        for cell in list(grid.unsettled()):
            for black in (True, False):
                if grid.is_settled(cell):
                    break
                result = yield from probe(grid, cell, black, Technique.PROBING)
                wasted += result.passes
                if result.contradiction is not None:
                    grid.paint(cell, not black)
                    yield Step(Technique.PROBING, {cell: not black}, result.contradiction)
                    yield from line_steps(grid, grid.lines_through(cell))
                    wasted, progress = 0, True
                elif wasted > patience:
                    return
