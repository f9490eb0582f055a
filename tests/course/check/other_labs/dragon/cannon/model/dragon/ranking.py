"""The order of the ten best results."""

from common.model.scores import Ranking


def penalty(score):
    return score.misses * score.seconds


RANKING = Ranking(key=lambda score: (penalty(score), score.seconds), length=10)
