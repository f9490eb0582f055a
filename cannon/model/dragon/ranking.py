"""The order of the ten best results."""

from common.model.scores import Ranking, Score


def penalty(score: Score) -> float:
    """Missed balls × time. Rounding keeps 3 × 30.1 equal to 1 × 90.3."""
    return round(score.misses * score.seconds, 1)


# Every flawless win has a penalty of 0, so time settles a tie.
RANKING = Ranking(lambda score: (penalty(score), score.seconds), length=10)
