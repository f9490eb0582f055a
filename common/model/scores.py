"""Results, their order, and what may be a player's name."""

import unicodedata
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

MAX_NAME_LENGTH = 24


class Score(NamedTuple):
    """One finished game. A game fills in the fields that it ranks by or shows."""

    seconds: float
    points: int = 0
    misses: int = 0
    level: str = ""  # The difficulty or layout that was played.
    name: str = ""


class Ranking(NamedTuple):
    """How a game orders its scores: the lowest key first, and at most `length` of them."""

    key: Callable[[Score], tuple[float, ...]]
    length: int | None = None

    def ordered(self, scores: Iterable[Score]) -> list[Score]:
        # The sort is stable, so of two equal scores the earlier one stays ahead.
        return sorted(scores, key=self.key)[: self.length]

    def place(self, score: Score, others: Iterable[Score]) -> int | None:
        """The place, from 1, that a new score would take; None if it misses the list."""
        place = 1 + sum(self.key(other) <= self.key(score) for other in others)
        return place if self.length is None or place <= self.length else None


class NameProblem(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    CONTROL_CHARACTER = auto()


def name_problem(name: str) -> NameProblem | None:
    categories = {unicodedata.category(character) for character in name}
    if categories <= {"Zs", "Cf"}:  # Nothing but spaces and invisible marks.
        return NameProblem.EMPTY
    if categories & {"Cc", "Cs", "Zl", "Zp"}:
        return NameProblem.CONTROL_CHARACTER
    return NameProblem.TOO_LONG if len(name) > MAX_NAME_LENGTH else None
