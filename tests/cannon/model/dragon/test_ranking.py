from cannon.model.dragon.ranking import RANKING, penalty
from common.model.scores import Score


def test_the_lowest_product_of_misses_and_time_is_the_best():
    slow, careless, both = Score(90, misses=1), Score(20, misses=5), Score(40, misses=3)
    assert [penalty(score) for score in (slow, careless, both)] == [90, 100, 120]
    assert RANKING.ordered([both, careless, slow]) == [slow, careless, both]


def test_a_tie_goes_to_the_shorter_time():
    flawless = [Score(25), Score(70)]
    equal = [Score(30.1, misses=3), Score(90.3, misses=1)]
    assert RANKING.ordered([*equal[::-1], *flawless[::-1]]) == [*flawless, *equal]


def test_only_the_ten_best_are_kept():
    scores = [Score(seconds, misses=1) for seconds in range(20, 31)]
    assert RANKING.ordered(scores[::-1]) == scores[:10]
