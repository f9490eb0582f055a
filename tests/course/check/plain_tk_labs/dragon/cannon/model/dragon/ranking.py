"""The order of the results."""

from common.model.scores import Ranking

RANKING = Ranking(key=lambda score: (score.misses * score.seconds,), length=10)
