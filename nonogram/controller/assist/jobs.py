"""What the board asks of the solver. These run in the Worker's process, so they import no Tk."""

import time
from collections.abc import Iterator

from nonogram.model.assist.hints import Hint, last_hint, probing_hints
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver.solve import solve
from nonogram.model.solver.steps import Cells, Conclusion, Step, Technique, Verdict

_SECONDS_TO_SOLVE, _SECONDS_FOR_A_HINT = 30, 5


def solving_steps(puzzle: Puzzle) -> Iterator[Step | Conclusion | None]:
    """The steps that settle cells, and then the conclusion."""
    deadline = time.monotonic() + _SECONDS_TO_SOLVE
    steps, technique, solution = solve(puzzle), Technique.LINES, puzzle.picture
    while time.monotonic() < deadline:
        try:
            step = next(steps)
        except StopIteration as finished:
            yield finished.value
            return
        technique, solution = step.technique, step.solution or solution
        yield step if step.cells else None
    yield Conclusion(Verdict.UNKNOWN, technique, solution)


def conclusion_only(puzzle: Puzzle) -> Iterator[Conclusion | None]:
    for report in solving_steps(puzzle):
        yield report if isinstance(report, Conclusion) else None


def hard_hint(
    puzzle: Puzzle, known: Cells, solution: Picture | None, other: Picture | None
) -> Iterator[Hint | None]:
    deadline = time.monotonic() + _SECONDS_FOR_A_HINT
    for hint in probing_hints(puzzle, known):
        yield hint
        if hint is not None:
            return
        if time.monotonic() > deadline:
            break
    yield last_hint(known, solution, other)
