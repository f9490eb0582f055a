from random import Random
from statistics import median

import pytest

from nonogram.controller.background.solving import solve_within
from nonogram.model.app.progress import fingerprint
from nonogram.model.assist.hints import line_hint, probing_hints
from nonogram.model.board import Cell
from nonogram.model.making.generator import NoPuzzleFoundError, generate
from nonogram.model.solver.deductions import run_line_logic
from nonogram.model.solver.pictures import cells_of
from nonogram.model.solver.steps import Verdict

CHOOSER_SIZES = [(10, 10), (15, 15), (20, 20), (30, 20)]


@pytest.mark.parametrize(
    ("size", "seed", "released"),
    [  # As the code of release c6700ee makes them.
        ((1, 1), 0, "07ad39d2993c87a42cfa37a9"),
        ((5, 5), 3, "7b41e376d1c6a9d7a46045ac"),
        ((10, 10), 0, "ec8dc971fabc855b53350af2"),
        ((15, 15), 7, "3ee83bebe60a91b2f70cfe1b"),
        ((20, 20), 1, "daf0ace062c44d91ddc1ac87"),
        ((20, 20), 123456789, "32dcd6e3386267d94fb337a9"),
        ((30, 20), 42, "502e8ea8f588c9c87802245e"),
        ((3, 200), 5, "9ec01305132e9762b818d144"),
        ((60, 50), 2, "641d4aa862ebf4ee6a769683"),
    ],
)
def test_a_released_seed_gives_the_released_puzzle(size, seed, released):
    assert fingerprint(generate(size, Random(seed), "normal")) == released


@pytest.mark.parametrize("size", CHOOSER_SIZES)
def test_easy_needs_clearly_fewer_passes(size):
    easy, normal = (
        [run_line_logic(generate(size, Random(seed), level)) for seed in range(7)]
        for level in ("easy", "normal")
    )
    assert not any(each.unsettled for each in easy)
    assert median(each.passes for each in easy) < 0.7 * median(each.passes for each in normal)


@pytest.mark.parametrize("size", [(5, 5), *CHOOSER_SIZES])
def test_hard_has_one_solution_beyond_line_logic_and_hints_explain_every_step(size):
    puzzle = generate(size, Random(2), "hard")
    clues, known = puzzle._replace(picture=None), {}
    assert len(run_line_logic(clues).unsettled) >= size[0] * size[1] / 10
    assert solve_within(clues).verdict is Verdict.UNIQUE
    while len(known) < size[0] * size[1]:
        hint = line_hint(clues, known) or next(filter(None, probing_hints(clues, known)))
        known |= {position: cell is Cell.BLACK for position, cell in hint.cells.items()}
    assert known == cells_of(puzzle.picture)


@pytest.mark.parametrize("size", [(1, 1), (2, 2)])
def test_a_tiny_grid_has_an_easy_puzzle_but_no_hard_one(size):
    assert generate(size, Random(0), "easy").width == size[0]
    with pytest.raises(NoPuzzleFoundError):
        generate(size, Random(0), "hard")
