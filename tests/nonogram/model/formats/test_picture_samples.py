"""Files as students' programs and editors save them, each with its right result."""

import json
import re
from pathlib import Path

import pytest

from common.decoding import BadFileError
from common.language import Language
from nonogram.controller.disk.opening import open_puzzle, open_puzzles, picture_of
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
    "cp1251-size-and-title.txt": "The file is not Unicode text; save it as UTF-8",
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


MORE = json.loads((SAMPLES / "more-forms.json").read_text(encoding="utf-8"))
CAUSES = {
    "line 1 is a damaged row, not a title": "^Line 1, .* looks like a row of the picture",
    "a colour puzzle": "this is a colour puzzle",
    "these may be clues for one side only": "may be clues, perhaps for one side only",
}


@pytest.mark.parametrize("name", [name for name in MORE if "pictures" in MORE[name]])
def test_a_form_from_real_projects_gives_its_pictures(name):
    found = open_puzzles(SAMPLES / "more-forms" / name)
    pictures = [drawn(picture_of(each.reading.puzzle, 30)[0]) for each in found]
    assert pictures == MORE[name]["pictures"]
    assert {each.stores_clues for each in found} == {MORE[name]["stores_clues"]}


@pytest.mark.parametrize("name", [name for name in MORE if "refused" in MORE[name]])
def test_a_form_that_was_once_misread_is_refused_with_its_cause(name):
    with pytest.raises(BadFileError) as refusal:
        open_puzzles(SAMPLES / "more-forms" / name)
    assert re.search(CAUSES[MORE[name]["refused"]], explain(refusal.value, Language.EN))


READINGS = json.loads((SAMPLES / "readings.json").read_text(encoding="utf-8"))
TRUE_CAUSES = {
    "saved-game.json": "several pictures for one puzzle",
    "by-columns.json": "says width 7, height 5, but the picture is 5 × 7",
    "clues-as-on-paper.txt": "as on paper",
    "paper-clues.txt": "as on paper",
    "pandas.csv": "only number the table",
    "dos-title.txt": "save it as UTF-8",
    "no-divider.txt": "part into rows and columns in several ways",
}


@pytest.mark.parametrize("name", [name for name in READINGS if name not in TRUE_CAUSES])
def test_a_file_opens_as_its_size_labels_and_brackets_say(name):
    reading = open_puzzle(SAMPLES / "readings" / name)
    assert drawn(picture_of(reading.puzzle, 30)[0]) == READINGS[name]["picture"]
    assert (reading.puzzle.title, reading.assumed) == ("", ())


@pytest.mark.parametrize(("name", "cause"), TRUE_CAUSES.items())
def test_a_file_with_no_sure_reading_is_refused_with_its_cause(name, cause):
    assert READINGS[name].get("or_refused", True)
    with pytest.raises(BadFileError) as refusal:
        open_puzzles(SAMPLES / "readings" / name)
    assert cause in explain(refusal.value, Language.EN)
