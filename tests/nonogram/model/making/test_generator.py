from itertools import pairwise, product
from random import Random

import pytest

from nonogram.model.making.generator import generate
from nonogram.model.puzzle import Puzzle
from nonogram.model.solver.deductions import run_line_logic
from tests.nonogram.pictures import drawn

SMALL = list(product(range(1, 9), repeat=2))
LARGE = [(20, 20), (30, 20), (50, 50), (200, 1), (1, 200), (2, 200), (200, 30), (200, 200)]


@pytest.mark.parametrize(("sizes", "seeds"), [(SMALL, 10), (LARGE, 2)], ids=["small", "large"])
def test_every_size_is_about_half_filled_and_solvable_line_by_line(sizes, seeds):
    for (width, height), seed in product(sizes, range(seeds)):
        puzzle, cells = generate((width, height), Random(seed), "normal"), width * height
        assert (puzzle.width, puzzle.height) == (width, height)
        assert puzzle == Puzzle.from_picture(puzzle.picture)
        assert cells / 2 <= sum(map(sum, puzzle.picture)) <= max(0.55 * cells, cells / 2 + 0.5)
        assert run_line_logic(puzzle._replace(picture=None)).unsettled == []


@pytest.mark.parametrize("seed", range(10))
def test_a_picture_is_blobs_and_neither_noise_nor_one_lump(seed):
    puzzle = generate((20, 20), Random(seed), "normal")
    lines = [*puzzle.picture, *zip(*puzzle.picture, strict=True)]
    changes = [one != other for line in lines for one, other in pairwise(line)]
    assert 0.15 < sum(changes) / len(changes) < 0.33  # In noise, half of all neighbours differ.


def test_seeds_give_different_puzzles():
    assert len({generate((10, 10), Random(seed), "normal") for seed in range(50)}) == 50


def test_a_seed_gives_the_same_puzzle_on_every_system():
    assert drawn(generate((8, 4), Random(1), "normal").picture) == [
        "###...##",
        "#.....##",
        ".....###",
        ".##..###",
    ]
