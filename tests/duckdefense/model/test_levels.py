from itertools import pairwise

import pytest

from common.model.scores import Score
from duckdefense.model.levels import LEVELS, RANKING, rank


def test_each_of_three_levels_is_harder_than_the_last():
    assert list(LEVELS) == ["easy", "normal", "hard"]  # Stored rankings hold these names.
    for easier, harder in pairwise(LEVELS.values()):
        for figure in ("ducks_a_minute", "growth", "haste", "clouds"):
            assert getattr(easier, figure) < getattr(harder, figure)


@pytest.mark.parametrize(
    ("level", "expected"), [("easy", 100), ("normal", 200), ("hard", 400), ("unknown", 100)]
)
def test_rank_is_whole_seconds_times_the_multiplier(level, expected):
    assert rank(Score(100.9, points=55, level=level)) == expected


def test_the_highest_rank_leads_and_points_break_a_tie():
    scores = [Score(60, 1, level="hard"), Score(200, 9, level="easy"), Score(50, 8, level="hard")]
    assert RANKING.ordered(reversed(scores)) == scores


def test_every_result_is_kept():
    assert len(RANKING.ordered(Score(seconds, level="easy") for seconds in range(500))) == 500
