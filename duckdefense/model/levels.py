"""The three levels of difficulty, and the rank that a finished game earns."""

from typing import NamedTuple

from common.model.scores import Ranking, Score


class Level(NamedTuple):
    name: str  # Stored in the ranking, so it must never change.
    multiplier: int
    ducks_a_minute: float  # At the start of a game.
    growth: float  # Added to ducks_a_minute in each minute.
    haste: float  # Multiplies every duck's speed.
    clouds: int


EASY = Level("easy", multiplier=1, ducks_a_minute=30, growth=13, haste=1.0, clouds=3)
NORMAL = Level("normal", multiplier=2, ducks_a_minute=40, growth=18, haste=1.15, clouds=4)
HARD = Level("hard", multiplier=4, ducks_a_minute=50, growth=27, haste=1.3, clouds=5)
LEVELS = {level.name: level for level in (EASY, NORMAL, HARD)}


def rank(score: Score) -> int:
    """Whole seconds survived, times the multiplier. A level from another version counts as Easy."""
    return int(score.seconds) * LEVELS.get(score.level, EASY).multiplier


RANKING = Ranking(key=lambda score: (-rank(score), -score.points))
