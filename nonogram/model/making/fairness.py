"""Whether a drawing makes a fair puzzle: one that can be solved line by line."""

from enum import Enum, auto
from typing import NamedTuple

from nonogram.model.puzzle import Position, Puzzle
from nonogram.model.solver.deductions import run_line_logic
from nonogram.model.solver.steps import Verdict


class Fairness(Enum):
    BLANK = auto()
    CHECKING = auto()
    FAIR = auto()  # Solvable line by line, and so with one solution.
    STUCK = auto()  # Line logic is not enough, and the solutions are not counted.
    HARD = auto()  # Line logic is not enough, but there is one solution.
    AMBIGUOUS = auto()


class Judgement(NamedTuple):
    fairness: Fairness
    unsettled: frozenset[Position] = frozenset()  # By line logic.

    def with_verdict(self, verdict: Verdict) -> "Judgement":
        """What a drawing on which line logic is stuck turns out to be."""
        counted = {Verdict.UNIQUE: Fairness.HARD, Verdict.MULTIPLE: Fairness.AMBIGUOUS}
        return self._replace(fairness=counted.get(verdict, self.fairness))


def judge_by_lines(puzzle: Puzzle) -> Judgement:
    unsettled = frozenset(run_line_logic(puzzle).unsettled)
    return Judgement(Fairness.STUCK if unsettled else Fairness.FAIR, unsettled)
