from random import Random

import pytest
from hypothesis import given

from nonogram.model.making.drawing import with_flipped
from nonogram.model.making.repair import repair
from nonogram.model.puzzle import Puzzle
from nonogram.model.solver.deductions import run_line_logic
from tests.nonogram.model.making.sketches import outline, silhouette
from tests.nonogram.pictures import BOAT, pictures, puzzle_of


def repaired(picture):
    """The result, once all that holds for every repair is checked."""
    *progress, result = repair(picture, Random(0))
    assert [0, *progress, 1] == sorted([0, *progress, 1])
    assert bool(progress) == bool(result.changes)
    assert result.changes == sorted(set(result.changes))
    assert with_flipped(Puzzle.from_picture(picture), result.changes).picture == result.picture
    assert run_line_logic(Puzzle.from_picture(result.picture)).unsettled == []
    return result


@given(pictures())
def test_any_picture_ends_up_solvable_line_by_line_and_not_blank(rows):
    assert any(map(any, repaired(puzzle_of(*rows).picture).picture))


def test_a_fair_picture_is_left_alone():
    assert repaired(puzzle_of(*BOAT).picture).changes == []


def test_two_cells_on_a_diagonal_need_one_change():
    assert len(repaired(puzzle_of("#.", ".#").picture).changes) == 1


@pytest.mark.parametrize("draw", [outline, silhouette])
def test_a_free_drawing_loses_at_most_a_twentieth_of_its_cells(draw):
    assert 0 < len(repaired(draw(1, side=20)).changes) <= 20


def test_a_large_picture_is_mended_where_it_is_stuck():
    rows = ["#" * 70] * 68 + ["#." + "." * 68, ".#" + "." * 68]
    rows[67] = "." * 70
    ((row, column),) = repaired(puzzle_of(*rows).picture).changes
    assert (row >= 68, column < 2) == (True, True)


def test_the_same_seed_gives_the_same_repair():
    assert repaired(outline(2, side=12)) == repaired(outline(2, side=12))


def test_a_large_outline_is_solvable_from_the_start_and_not_only_by_hopeful_guesses(monkeypatch):
    monkeypatch.setattr("nonogram.model.making.attempt._SMALL", 0)
    monkeypatch.setattr("nonogram.model.making.repair._EFFORT", 0)
    for seed in range(3):
        assert repaired(outline(seed, side=20)).changes


def test_further_rounds_find_fewer_changes(monkeypatch):
    drawings = [outline(seed, side=15) for seed in range(4)]
    thorough = [len(repaired(picture).changes) for picture in drawings]
    monkeypatch.setattr("nonogram.model.making.repair._MOST_ROUNDS", 0)
    hasty = [len(repaired(picture).changes) for picture in drawings]
    assert all(map(int.__le__, thorough, hasty))
    assert sum(thorough) < sum(hasty)


def test_progress_reaches_a_half_with_the_first_mending():
    *progress, _ = repair(puzzle_of("#.", ".#").picture, Random(0))
    assert progress[-1] == 0.5
