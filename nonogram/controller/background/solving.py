"""Run the solver against the clock. It imports no Tk, and its outcome can be pickled."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import closing

from nonogram.model.puzzle import Puzzle
from nonogram.model.solver.steps import Conclusion, Step, Technique, Verdict

SECONDS_TO_SOLVE = 30  # How long the windows, `convert` and `print` wait for one puzzle.
_SECONDS_BETWEEN_STOP_CHECKS = 0.01


def solve_within(
    puzzle: Puzzle,
    seconds: float = math.inf,
    *,
    should_stop: Callable[[], bool] = lambda: False,
    use_sat: bool = True,
) -> Conclusion:
    """The verdict is unknown if the time runs out or `should_stop` says so."""
    reports = timed_steps(puzzle, seconds, should_stop=should_stop, use_sat=use_sat)
    return next(report for report in reports if isinstance(report, Conclusion))


def timed_steps(
    puzzle: Puzzle,
    seconds: float,
    *,
    should_stop: Callable[[], bool] = lambda: False,
    use_sat: bool = True,
) -> Iterator[Step | Conclusion]:
    """The solver's steps, and last of all the outcome."""
    from nonogram.model.solver import sat, solve  # A window leaves these to its Worker's process.

    started = next_stop_check = time.perf_counter()
    known = Conclusion(Verdict.UNKNOWN, Technique.LINES, puzzle.picture)
    with closing(solve.solve(puzzle, use_sat=use_sat)) as steps:
        while (now := time.perf_counter()) - started < seconds:
            # `should_stop` may make a call to the system, which costs more than a step does.
            if now >= next_stop_check:
                next_stop_check = now + _SECONDS_BETWEEN_STOP_CHECKS
                if should_stop():
                    break
            try:
                step = next(steps)
            except StopIteration as finished:
                known = finished.value
                break
            # Probing has steps of line logic too, and those do not turn the stage back.
            if step.solution or step.technique not in (Technique.LINES, known.technique):
                known = Conclusion(Verdict.UNKNOWN, step.technique, step.solution or known.solution)
            yield step
    lacked_sat = known.verdict is Verdict.UNKNOWN and not (use_sat and sat.is_installed())
    yield known._replace(seconds=time.perf_counter() - started, lacked_sat=lacked_sat)
