"""What the editor has done in a Worker's process. It imports no Tk."""

from collections.abc import Iterator
from random import Random

from nonogram.controller.background.jobs import outcome_only
from nonogram.model.making.fairness import Judgement, judge_by_lines
from nonogram.model.making.repair import Repair, repair
from nonogram.model.puzzle import Picture, Puzzle


def judge(puzzle: Puzzle) -> Iterator[Judgement | None]:
    """Line logic answers at once. Counting the solutions may take long, so it follows."""
    judgement = judge_by_lines(puzzle)
    yield judgement
    for outcome in outcome_only(puzzle) if judgement.unsettled else ():
        yield judgement.with_verdict(outcome.verdict) if outcome else None


def propose_repair(picture: Picture) -> Iterator[float | Repair]:
    return repair(picture, Random(0))  # The same drawing always gets the same proposal.
