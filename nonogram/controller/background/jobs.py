"""What the windows ask of the solver. These run in a Worker's process, so they import no Tk."""

import time
from collections.abc import Iterator, Sequence

from nonogram.controller.background.solving import SECONDS_TO_SOLVE, timed_steps
from nonogram.model.assist.hints import Hint, last_hint, probing_hints
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver.steps import Cells, Conclusion, Step

_SECONDS_FOR_A_HINT = 5


def solving_steps(puzzle: Puzzle) -> Iterator[Step | Conclusion | None]:
    """The steps that settle cells, and then the outcome."""
    for report in timed_steps(puzzle, SECONDS_TO_SOLVE):
        yield report if isinstance(report, Conclusion) or report.cells else None


def outcome_only(puzzle: Puzzle) -> Iterator[Conclusion | None]:
    for report in timed_steps(puzzle, SECONDS_TO_SOLVE):
        yield report if isinstance(report, Conclusion) else None


def checked_marks(
    puzzle: Puzzle, known: Cells, solutions: Sequence[Picture]
) -> Iterator[Hint | Picture]:
    """A solution that fits the marks, or else what can be said about them in the time."""
    from nonogram.model.assist.mistakes import check_marks  # A window opens without the search.

    deadline = time.monotonic() + _SECONDS_FOR_A_HINT
    for answer in check_marks(puzzle, known, solutions):  # noqa: B007  (The last one counts.)
        if time.monotonic() > deadline:
            break
    yield answer


def hard_hint(
    puzzle: Puzzle, known: Cells, solution: Picture, other: Picture | None
) -> Iterator[Hint | None]:
    deadline = time.monotonic() + _SECONDS_FOR_A_HINT
    for hint in probing_hints(puzzle, known):
        yield hint
        if hint is not None:
            return
        if time.monotonic() > deadline:
            break
    yield last_hint(known, solution, other)
