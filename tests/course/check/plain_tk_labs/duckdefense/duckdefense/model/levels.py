from collections import namedtuple

from common.model.scores import Ranking

Level = namedtuple("Level", "name pause clouds factor")
LEVELS = {
    "Новичок": Level("Новичок", 2.5, 2, 1),
    "Охотник": Level("Охотник", 1.2, 4, 3),
}


def rank(score):
    return int(score.seconds) * LEVELS[score.level].factor


RANKING = Ranking(key=lambda score: (-rank(score), -score.points))
