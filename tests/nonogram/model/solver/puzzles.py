"""Hard puzzles that are easy to generate, and the public ones if they are at hand."""

import csv
import random
from pathlib import Path

from nonogram.model.puzzle import Puzzle

PUBLIC_DATA = Path(__file__).parents[5] / "shared" / "data"
SURVEY = PUBLIC_DATA / "survey"

NEEDS_PROBING = ["#..#.", "..#.#", "....#", "....#", "..##."]


def dom(n):
    """Josh Greifer's n-Dom: one solution, and very slow to find by plain search."""
    rows = ((3,), *[(1,), (3, 1)] * (n - 1), (1,), (1,))
    return Puzzle(rows, tuple(clue[::-1] for clue in reversed(rows)))


def noise(seed, side=30, filled=0.5):
    chance = random.Random(seed)
    return Puzzle.from_picture([chance.random() < filled for _ in range(side)] for _ in range(side))


def clues_only(puzzle):
    return puzzle._replace(picture=None)


def meets_clues(picture, puzzle):
    return Puzzle.from_picture(picture)[:2] == puzzle[:2]


def survey_answers():
    """The rows of expected.tsv, by puzzle name; none if the survey is absent."""
    if not SURVEY.is_dir():
        return {}
    with (SURVEY / "expected.tsv").open(encoding="utf-8") as file:
        return {row["name"]: row for row in csv.DictReader(file, delimiter="\t")}


def as_digits(picture):
    """A picture as expected.tsv writes it."""
    return "/".join("".join("01"[black] for black in row) for row in picture)
