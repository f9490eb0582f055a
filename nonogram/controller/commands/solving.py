"""Run the solver against the clock. It imports no Tk, and its outcome can be pickled."""

import math
import time
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver import sat
from nonogram.model.solver.solve import solve
from nonogram.model.solver.steps import Conclusion, Step, Technique, Verdict

_SECONDS_BETWEEN_QUESTIONS = 0.01


class Outcome(NamedTuple):
    verdict: Verdict
    technique: Technique  # The last stage that ran.
    solution: Picture | None  # Even an unknown verdict has one, if only a second was in doubt.
    other_solution: Picture | None
    seconds: float
    lacked_sat: bool = False  # The verdict is unknown, and the extra [sat] was not there to help.


def solve_within(
    puzzle: Puzzle,
    seconds: float = math.inf,
    *,
    should_stop: Callable[[], bool] | None = None,
    on_step: Callable[[Step], object] | None = None,
    use_sat: bool = True,
) -> Outcome:
    """The verdict is unknown if the time runs out or `should_stop` says so.

    `on_step` is given each step that settles cells.
    """
    started = next_question = time.perf_counter()
    technique, solution = Technique.LINES, puzzle.picture
    with closing(solve(puzzle, use_sat=use_sat)) as steps:
        while True:
            try:
                step = next(steps)
            except StopIteration as finished:
                conclusion: Conclusion = finished.value
                return Outcome(*conclusion, time.perf_counter() - started)
            if step.technique is not Technique.LINES:  # Probing has steps of line logic too.
                technique = step.technique
            solution = step.solution or solution
            if on_step and step.cells:
                on_step(step)
            now = time.perf_counter()
            if now - started >= seconds:
                break
            # Asking may mean a call to the system, which costs more than a step does.
            if should_stop and now >= next_question:
                next_question = now + _SECONDS_BETWEEN_QUESTIONS
                if should_stop():
                    break
    lacked_sat = not (use_sat and sat.is_installed())
    spent = time.perf_counter() - started
    return Outcome(Verdict.UNKNOWN, technique, solution, None, spent, lacked_sat)
