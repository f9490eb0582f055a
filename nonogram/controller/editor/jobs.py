"""What the editor has done in a Worker's process. It imports no Tk."""

from collections.abc import Iterator
from random import Random

from nonogram.controller.assist.jobs import outcome_only
from nonogram.model.making.fairness import Fairness, Judgement
from nonogram.model.making.repair import Repair, repair
from nonogram.model.puzzle import Picture, Puzzle
from nonogram.model.solver.deductions import run_line_logic
from nonogram.model.solver.steps import Verdict

_COUNTED = {Verdict.UNIQUE: Fairness.HARD, Verdict.MULTIPLE: Fairness.AMBIGUOUS}


def judge(puzzle: Puzzle) -> Iterator[Judgement | None]:
    """Line logic answers at once. Counting the solutions may take long, so it follows."""
    unsettled = frozenset(run_line_logic(puzzle).unsettled)
    yield Judgement(Fairness.STUCK if unsettled else Fairness.FAIR, unsettled)
    for outcome in outcome_only(puzzle) if unsettled else ():
        fairness = _COUNTED.get(outcome.verdict) if outcome else None
        yield Judgement(fairness, unsettled) if fairness else None


def propose_repair(picture: Picture) -> Iterator[float | Repair]:
    return repair(picture, Random(0))  # The same drawing always gets the same proposal.
