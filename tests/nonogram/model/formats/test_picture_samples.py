"""Files as students' programs and editors save them, each with its right result."""

import json
from pathlib import Path

import pytest

from common.decoding import BadFileError
from common.language import Language
from nonogram.controller.disk.opening import open_puzzle
from nonogram.view.files.refusals import explain
from tests.nonogram.pictures import drawn

SAMPLES = Path(__file__).parents[3] / "samples"
EXPECTED = json.loads((SAMPLES / "as-saved.json").read_text(encoding="utf-8"))
REFUSALS = {
    "bad-half-solved.txt": "Line 3, column 3: a third symbol, “?”",
    "bad-short-row.txt": "Line 3, column 7: this line has 6 cells, the others 7",
    "bad-header-disagrees.txt": "Line 1: the header says 8 × 6, but the picture is 7 × 5",
    "bad-enciphered.txt": "The file holds letters or numbers, not a two-colour picture",
    "bad-nothing-filled.txt": "The picture has no filled cell",
    "bad-empty.txt": "The file is empty",
}


@pytest.mark.parametrize("name", [name for name in EXPECTED if "picture" in EXPECTED[name]])
def test_a_good_sample_gives_its_picture_and_title(name):
    puzzle = open_puzzle(SAMPLES / "as-saved" / name).puzzle
    assert drawn(puzzle.picture) == EXPECTED[name]["picture"]
    assert puzzle.title == EXPECTED[name].get("title", "")


@pytest.mark.parametrize("name", [name for name in EXPECTED if "error" in EXPECTED[name]])
def test_a_bad_sample_is_refused_with_its_cause(name):
    with pytest.raises(BadFileError) as refusal:
        open_puzzle(SAMPLES / "as-saved" / name)
    assert explain(refusal.value, Language.EN).startswith(REFUSALS[name])
