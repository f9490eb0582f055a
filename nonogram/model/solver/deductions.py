"""Smaller questions than "solve it": those of a hint, and those of an editor.

`known` holds the cells that the player has decided: True for black, False for a dot.
"""

from collections.abc import Iterator
from typing import NamedTuple

from nonogram.model.puzzle import Position, Puzzle
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.logic import line_steps, passes
from nonogram.model.solver.probing import probe_all, proof
from nonogram.model.solver.steps import Cells, Step


class _LineLogic(NamedTuple):
    """How far line logic alone gets."""

    unsettled: list[Position]  # Row by row. Empty if the puzzle is solvable line by line.
    passes: int  # How many it made: a measure of the puzzle's difficulty.


def run_line_logic(puzzle: Puzzle, known: Cells | None = None) -> _LineLogic:
    """Raises ContradictionError, though never for the bare clues of a picture."""
    grid = Grid(puzzle, known)
    count = sum(1 for _ in passes(grid, range(len(grid.clues))))
    return _LineLogic(list(grid.unsettled()), count)


def line_deductions(puzzle: Puzzle, known: Cells) -> list[Step]:
    """Every step that one line allows right now, rows first. Raises ContradictionError."""
    grid = Grid(puzzle, known)
    steps = (next(line_steps(grid.copy(), [index])) for index in range(len(grid.clues)))
    return [step for step in steps if step.cells]


def probing_deductions(puzzle: Puzzle, known: Cells) -> Iterator[Step]:
    """Probe each undecided cell. This can take long, so most steps have no cells.

    Each step that has a cell follows from `known` alone: a hint can take the first one.
    """
    for result in probe_all(Grid(puzzle, known)):
        if isinstance(result, Step):
            yield result
        elif result.contradiction is not None:
            yield proof(result)
