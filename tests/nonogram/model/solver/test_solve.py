import pickle
from collections import defaultdict
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nonogram.controller.disk.opening import open_puzzle
from nonogram.model.clues import clue_of
from nonogram.model.puzzle import Puzzle
from nonogram.model.solver import sat
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.logic import passes
from nonogram.model.solver.search import search
from nonogram.model.solver.solve import solve
from nonogram.model.solver.steps import Conclusion, ContradictionError, Step, Technique, Verdict
from nonogram.model.solver.twins import find_twin
from tests.nonogram.model.solver.puzzles import (
    NEEDS_PROBING,
    SURVEY,
    as_digits,
    clues_only,
    dom,
    meets_clues,
    noise,
    survey_answers,
)
from tests.nonogram.pictures import BOAT, pictures, puzzle_of

needs_sat = pytest.mark.skipif(not sat.is_installed(), reason="The extra [sat] is not installed.")
with_and_without_sat = pytest.mark.parametrize(
    "use_sat", [pytest.param(True, marks=needs_sat, id="sat"), pytest.param(False, id="plain")]
)
either_search = pytest.mark.parametrize(
    "searcher",
    [pytest.param(sat.search, marks=needs_sat, id="sat"), pytest.param(search, id="plain")],
)
VERDICTS = [Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE]


def run(puzzle, use_sat=True):
    steps, solving = [], solve(puzzle, use_sat=use_sat)
    while True:
        try:
            steps.append(next(solving))
        except StopIteration as finished:
            return steps, finished.value


def check(puzzle, solutions, use_sat):
    _, conclusion = run(puzzle, use_sat)
    shown = {conclusion.solution, conclusion.other_solution} - {None}
    assert conclusion.verdict is VERDICTS[min(2, len(solutions))], puzzle
    assert shown <= solutions
    assert len(shown) == min(2, len(solutions))
    assert puzzle.picture in (None, conclusion.solution)


@cache
def all_puzzles(width, height):
    """Every set of clues of this size that has solutions, with all of them."""
    solutions = defaultdict(set)
    for picture in product(product((False, True), repeat=width), repeat=height):
        solutions[clues_only(Puzzle.from_picture(picture))].add(picture)
    return solutions


def brute_force(puzzle):
    lines = list(product((False, True), repeat=puzzle.width))
    rows = [[line for line in lines if clue_of(line) == clue] for clue in puzzle.rows]
    return {picture for picture in product(*rows) if meets_clues(picture, puzzle)}


def after_line_logic(puzzle):
    grid = Grid(puzzle)
    list(passes(grid, range(len(grid.clues))))
    return grid


def found_by(searcher, grid):
    return sorted(found for found in searcher(grid) if not isinstance(found, Step))


@st.composite
def small_clues(draw):
    """A picture's clues, perhaps with its columns shuffled, which often leaves no solution."""
    puzzle = clues_only(puzzle_of(*draw(pictures(smallest=2, largest=5))))
    columns = draw(st.just(puzzle.columns) | st.permutations(puzzle.columns))
    return puzzle._replace(columns=tuple(columns))


@with_and_without_sat
@pytest.mark.parametrize(("width", "height"), list(product(range(1, 5), repeat=2)))
def test_every_grid_up_to_4_by_4_gets_the_verdict_of_brute_force(width, height, use_sat):
    for puzzle, solutions in all_puzzles(width, height).items():
        check(puzzle, solutions, use_sat)


@with_and_without_sat
def test_every_set_of_clues_for_3_by_3_gets_the_verdict_of_brute_force(use_sat):
    clues = list(product([(), (1,), (2,), (3,), (1, 1)], repeat=3))
    for puzzle in map(Puzzle._make, product(clues, clues, [None], [""])):
        check(puzzle, all_puzzles(3, 3).get(puzzle, set()), use_sat)


@either_search
def test_a_search_alone_finds_every_solution_of_4_by_4_once(searcher):
    for puzzle, solutions in all_puzzles(4, 4).items():
        if len(solutions) > 1:
            assert found_by(searcher, after_line_logic(puzzle)) == sorted(solutions)


@either_search
def test_a_search_alone_finds_that_there_is_no_solution(searcher):
    assert found_by(searcher, after_line_logic(Puzzle(((1,),) * 4, ((1,),) * 5))) == []


@with_and_without_sat
@given(puzzle=small_clues())
def test_any_small_clues_get_the_verdict_of_brute_force(puzzle, use_sat):
    check(puzzle, brute_force(puzzle), use_sat)


@with_and_without_sat
@given(rows=pictures(largest=5))
def test_a_puzzles_own_picture_is_the_first_solution_and_never_the_second(rows, use_sat):
    check(puzzle_of(*rows), brute_force(puzzle_of(*rows)), use_sat)


@needs_sat
@given(st.integers(0, 10**6), st.integers(6, 12), st.booleans())
def test_verdicts_with_and_without_sat_agree(seed, side, spoiled):
    puzzle = clues_only(noise(seed, side, filled=0.4))
    if spoiled:
        puzzle = puzzle._replace(rows=(puzzle.rows[0][::-1], *puzzle.rows[1:]))
    conclusions = [run(puzzle, use_sat)[1] for use_sat in (True, False)]
    assert conclusions[0].verdict is conclusions[1].verdict
    for conclusion in conclusions:
        assert all(meets_clues(each, puzzle) for each in conclusion[2:] if each)


@with_and_without_sat
@pytest.mark.parametrize(
    ("puzzle", "technique"),
    [
        (puzzle_of(*BOAT), Technique.LINES),
        (puzzle_of(*NEEDS_PROBING), Technique.PROBING),
        (dom(5), Technique.SEARCH),
    ],
)
def test_the_technique_is_the_last_stage_that_ran(puzzle, technique, use_sat):
    assert run(puzzle, use_sat)[1][:2] == (Verdict.UNIQUE, technique)


@with_and_without_sat
@pytest.mark.parametrize(
    "puzzle", [puzzle_of(*BOAT), puzzle_of(*NEEDS_PROBING), dom(5), noise(3), clues_only(noise(0))]
)
def test_the_steps_paint_the_solution_and_no_cell_twice(puzzle, use_sat):
    steps, conclusion = run(puzzle, use_sat)
    painted = sorted(cell for step in steps for cell in step.cells.items())
    rows = enumerate(conclusion.solution)
    assert painted == [((y, x), black) for y, row in rows for x, black in enumerate(row)]
    assert pickle.loads(pickle.dumps((steps, conclusion))) == (steps, conclusion)


def test_clues_that_count_different_totals_have_no_solution_without_any_search():
    assert run(Puzzle(((1,),) * 40, ((1,),) * 41)) == (
        [],
        Conclusion(Verdict.NONE, Technique.LINES),
    )


def test_a_contradiction_can_be_pickled_with_its_line():
    with pytest.raises(ContradictionError) as caught:
        after_line_logic(Puzzle(((1,), (3,)), ((2,), (2,))))
    assert pickle.loads(pickle.dumps(caught.value)).line == (True, 1)


@needs_sat
def test_sat_proves_9_dom_unique():
    assert run(dom(9))[1].verdict is Verdict.UNIQUE


def test_a_puzzle_too_large_for_sat_is_not_handed_over():
    assert sat.search(after_line_logic(noise(0, 200))) is None


def test_a_twin_settles_the_largest_noisy_picture():
    puzzle = noise(0, 200)
    _, conclusion = run(puzzle)
    assert conclusion.verdict is Verdict.MULTIPLE
    assert conclusion.other_solution != puzzle.picture
    assert meets_clues(conclusion.other_solution, puzzle)


def test_a_diagonal_beside_another_block_has_no_twin():
    assert find_twin(puzzle_of("#.", ".#").picture) == puzzle_of(".#", "#.").picture
    assert find_twin(puzzle_of("##.", "..#").picture) is None


@with_and_without_sat
@pytest.mark.parametrize("name", survey_answers())
def test_the_surveys_puzzles_get_pbnsolves_answers(name, use_sat):
    if "forever" in name and not use_sat:
        pytest.skip("Plain search takes too long over this one.")
    expected = survey_answers()[name]
    puzzle = clues_only(open_puzzle(SURVEY / f"{name}.non").puzzle)
    _, conclusion = run(puzzle, use_sat)
    assert conclusion.verdict.value == expected["verdict"]
    assert as_digits(conclusion.solution) == expected["solution"]
    assert (conclusion.technique is Technique.LINES) == (expected["line_solvable"] == "yes")
