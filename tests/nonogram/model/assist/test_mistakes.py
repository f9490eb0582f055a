from collections import defaultdict
from itertools import product
from random import Random

import pytest

from common.language import Language
from nonogram.controller.background import jobs
from nonogram.model.assist.hints import Hint, Reason, marks_unlike
from nonogram.model.assist.mistakes import check_marks
from nonogram.model.puzzle import Position, Puzzle
from nonogram.model.solver import sat
from nonogram.view.assist.text import explain_hint
from tests.nonogram.pictures import puzzle_of


@pytest.fixture(scope="module")
def families():
    """Every set of two or more 4×4 pictures that share their clues, by brute force."""
    by_clues = defaultdict(list)
    for picture in product(product((False, True), repeat=4), repeat=4):
        by_clues[Puzzle.from_picture(picture)[:2]].append(picture)
    return [family for family in by_clues.values() if len(family) > 1]


@pytest.mark.parametrize("with_sat", [False, True])
def test_marks_are_judged_as_brute_force_judges_them(families, monkeypatch, with_sat):
    if not with_sat:
        monkeypatch.setattr(sat, "is_installed", lambda: False)
    random, seen = Random(0), set()
    for family in families:
        puzzle = Puzzle.from_picture(family[0])
        # Marks from different solutions, and now and then a random one.
        marked = random.sample(puzzle.positions(), random.randint(1, 6))
        known = {at: random.choice(family)[at.row][at.column] for at in marked}
        known[marked[0]] ^= random.random() < 0.3
        fitting = [each for each in family if not marks_unlike(each, known)]
        wrong = set(known).intersection(*(marks_unlike(each, known) for each in family))
        *_, answer = check_marks(puzzle, known, family[:1])
        if fitting:
            assert answer in fitting
            continue
        seen.add(answer.reason)
        assert all(explain_hint(answer, language) for language in Language)
        if wrong:
            (position,) = answer.cells
            assert position in wrong
            assert answer.reason is (Reason.WRONG_BLACK if known[position] else Reason.WRONG_DOT)
        else:
            assert answer.reason in (Reason.CONTRADICTION, Reason.CLASH)
    assert {Reason.WRONG_BLACK, Reason.WRONG_DOT, Reason.CONTRADICTION} <= seen


def test_marks_that_clash_only_after_a_search_point_towards_a_known_solution(families):
    for family in families:
        puzzle = Puzzle.from_picture(family[0])
        for one, other in product(puzzle.positions()[:4], puzzle.positions()[4:]):
            known = {one: family[0][0][one.column], other: family[-1][other.row][other.column]}
            if all(marks_unlike(each, known) for each in family):
                *_, answer = check_marks(puzzle, known, family[:1])
                if answer.reason is Reason.CLASH:
                    assert list(answer.cells) == [other]
                    return
    pytest.fail("No such marks were found.")


@pytest.mark.parametrize(
    ("has_picture", "sentence"),
    [(True, "row 1, column 2 differs from the author's picture"), (False, "We can't tell")],
)
def test_past_the_time_limit_nothing_is_called_a_mistake(monkeypatch, has_picture, sentence):
    monkeypatch.setattr(jobs, "_SECONDS_FOR_A_HINT", -1)
    puzzle = puzzle_of("#.", ".#")
    puzzle = puzzle if has_picture else puzzle._replace(picture=None)
    (answer,) = jobs.checked_marks(puzzle, {Position(0, 1): True}, [])
    assert isinstance(answer, Hint)
    assert sentence in explain_hint(answer, Language.EN)
    assert "mistake" not in explain_hint(answer, Language.EN)
    assert "No single line" not in explain_hint(answer, Language.EN)
