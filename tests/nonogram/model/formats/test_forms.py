"""Any picture, written in any documented form, opens as itself or is refused."""

import json
from pathlib import Path
from random import Random

import pytest

from common.decoding import BadFileError
from nonogram.controller.app.bundled import bundled_files, open_bundled
from nonogram.model.formats.any_format import read_puzzles
from tests.nonogram.model.formats.forms import DOUBTFUL_FORMS, FORMS, joined, lists_of
from tests.nonogram.model.solver.puzzles import clues_only
from tests.nonogram.pictures import drawn

SEEDS = 400
SAMPLES = Path(__file__).parents[3] / "samples" / "unexplained"


def opened(text, name):
    found = read_puzzles(text.encode(errors="surrogateescape"), name)
    return [each.reading.puzzle._replace(title="") for each in found]


@pytest.mark.parametrize("form", FORMS + DOUBTFUL_FORMS, ids=lambda form: form.__name__)
def test_a_file_opens_as_what_was_written_or_is_refused(form):
    refused = 0
    for seed in range(SEEDS):
        name, text, puzzles = form(Random(seed))
        try:
            assert opened(text, name) == puzzles, f"Seed {seed}:\n{text}"
        except BadFileError:
            refused += 1
    assert form in DOUBTFUL_FORMS or refused < SEEDS / 20  # Refusing everything would not do.


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.cwd", "{h}\n{w}\n{rows}\n\n{columns}"),
        ("a.txt", "{h}\n{w}\n{rows}\n\n{columns}"),
        ("a.nin", "{w} {h}\n{rows}\n{columns}"),
        ("a.mk", "{h} {w}\n{rows}\n#\n{columns}"),
        ("a.txt", "{h}\n{rows}\n{w}\n{columns}"),
        ("a.txt", "{h}\n{rows}\n\n{w}\n{columns}"),
    ],
)
@pytest.mark.parametrize("style", ["plain", "padded"])
def test_every_bundled_puzzle_opens_from_its_clues(name, layout, style):
    for puzzle in map(open_bundled, bundled_files()):
        rows, columns = lists_of(puzzle, Random(0), [style])
        text = joined(layout.format(w=puzzle.width, h=puzzle.height, rows=rows, columns=columns))
        assert opened(text, name) == [clues_only(puzzle)], text


EXPECTED = json.loads(SAMPLES.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_whose_numbers_fit_two_forms_opens_as_the_one_that_explains_them_all(name):
    found = [
        drawn(each.picture) if each.picture else {"rows": each.rows, "columns": each.columns}
        for each in opened((SAMPLES / name).read_text(encoding="utf-8"), name)
    ]
    assert json.loads(json.dumps(found)) == EXPECTED[name]
