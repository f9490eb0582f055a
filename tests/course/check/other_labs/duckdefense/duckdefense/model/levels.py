"""Difficulty levels and the order of results."""

from dataclasses import dataclass

from common.model.scores import Ranking


@dataclass(frozen=True)
class Level:
    title: str
    pause: float  # Seconds between flocks at the start.
    clouds: int
    bonus: int


LEVELS = {
    level.title: level for level in (Level("Прогулка", 5.0, 2, 0), Level("Охота", 2.5, 6, 30))
}


def rating(score):
    return round(score.seconds) + LEVELS[score.level].bonus


RANKING = Ranking(key=lambda score: (-rating(score), -score.seconds))
