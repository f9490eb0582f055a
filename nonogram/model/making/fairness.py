"""What the editor says of a drawing."""

from enum import Enum, auto
from typing import NamedTuple

from nonogram.model.puzzle import Position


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
