from common.model.scores import NameProblem, Ranking, Score, name_problem

TOP_THREE = Ranking(lambda score: (score.seconds,), length=3)


def test_a_new_score_takes_the_place_behind_its_equals_or_misses_the_list():
    others = [Score(1), Score(2), Score(3)]
    places = [TOP_THREE.place(Score(seconds), others) for seconds in (0, 1, 2, 3)]
    assert places == [1, 2, 3, None]


def test_a_name_may_have_24_characters():
    assert [name_problem("я" * length) for length in (24, 25)] == [None, NameProblem.TOO_LONG]
