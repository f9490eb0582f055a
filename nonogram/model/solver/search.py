"""Search: when probing is stuck, guess a cell's colour, and come back later for the other one."""

from collections.abc import Generator, Iterable, Iterator

from nonogram.model.puzzle import Picture
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.logic import line_steps
from nonogram.model.solver.probing import Probe, probing_steps
from nonogram.model.solver.steps import ContradictionError, Step, Technique

_PATIENCE = 2000  # How many passes of probing may settle nothing before a guess.


def search(start: Grid) -> Iterator[Step | Picture]:
    """Every solution once, with steps in between."""
    # Each grid still to try, with the lines that line logic has yet to look at.
    stack: list[tuple[Grid, Iterable[int]]] = [(start.copy(), ())]
    while stack:
        grid, lines = stack.pop()
        try:
            guess = yield from _silenced(_deduce(grid, lines))
        except ContradictionError:
            continue
        if guess is None:
            yield grid.picture()
        else:
            grid.paint(guess.cell, not guess.black)
            stack.append((grid, grid.lines_through(guess.cell)))
            stack.append((guess.grid, ()))


def _deduce(grid: Grid, lines: Iterable[int]) -> Generator[Step, None, Probe | None]:
    yield from line_steps(grid, lines)
    return (yield from probing_steps(grid, _PATIENCE))


def _silenced(steps: Generator[Step, None, Probe | None]) -> Generator[Step, None, Probe | None]:
    """What follows from a guess may turn out wrong, so its steps must show no cells."""
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            guess: Probe | None = finished.value
            return guess
        yield Step(Technique.SEARCH, {})
