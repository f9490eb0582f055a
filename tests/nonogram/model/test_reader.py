"""The plain lab's reader."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.decoding import BadFileError
from common.language import Language
from common.view.text import explain_file
from nonogram.model.formats import any_format
from nonogram.model.reader import read_puzzle
from nonogram.view.text import PROBLEMS
from tests.nonogram.pictures import drawn, pictures
from tests.programs import PROJECT


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("# #\n# #\n# #\n", ["#.#"] * 3),
        (" ?\n???\n\n?", [".#.", "###", "...", "#.."]),
        ("\n█ \n\n\n", ["..", "#."]),
        (".#  \n#.\t\n \n", [".#", "#."]),
        ("\n\n.#\n#.", [".#", "#."]),
        ("x", ["#"]),
        ("#" * 200, ["#" * 200]),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_spaces_or_dots_are_white_and_one_other_symbol_is_black(text, rows, encoding, line_end):
    assert drawn(read_puzzle(text.replace("\n", line_end).encode(encoding)).picture) == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "The file is empty."),
        ("\0\1\2\0", "binary"),
        ("..\n..", "no black cell"),
        ("Cat\n#.#", "Line 1: the file has both “C” and “a”"),
        ("#.\n.*", "Line 2: the file has both “#” and “*”"),
        ("01\n10", "Line 1: the file has both “0” and “1”"),
        ("# . #\n. # .", "Line 1: the file has both “#” and “ ”"),
        ("  .#\n  #.", "Line 1: the file has both “#” and “ ”"),
        ("\t#\n#", "Line 1: the file has both “#” and “\\t”"),
        ("\n#.#\n#.", "Line 3: it is shorter than line 2"),
        ("#.\n\n.#", "Line 2: it is shorter than line 1"),
        ("#" * 201, "larger than 200×200"),
        ("#\n" * 201, "larger than 200×200"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadFileError) as refusal:
        read_puzzle(text.encode())
    english, russian = (explain_file(refusal.value, PROBLEMS, each) for each in Language)
    assert cause in english
    assert russian != english


def test_every_bundled_puzzle_opens_as_in_the_finished_game():
    files = [path.read_bytes() for path in PROJECT.glob("puzzles/*.txt")]
    assert len({(each.width, each.height) for each in map(read_puzzle, files)}) >= 2
    for data in files:
        assert read_puzzle(data).picture == any_format.read_puzzles(data)[0].reading.puzzle.picture


@given(pictures(), st.sampled_from(" ."), st.sampled_from("#?█*X"), st.booleans())
def test_any_picture_opens_as_in_the_finished_game(rows, white, black, trimmed):
    lines = [row.replace(".", white).replace("#", black) for row in rows]
    data = "\n".join(line.rstrip() if trimmed else line for line in lines).encode()
    assert read_puzzle(data).picture == any_format.read_puzzles(data)[0].reading.puzzle.picture
