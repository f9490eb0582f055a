import json

import pytest
from hypothesis import given

from nonogram.model.formats.any_format import read_puzzles
from nonogram.model.formats.non import write_non
from nonogram.model.formats.webpbn import write_webpbn
from tests.nonogram.pictures import BOAT, pictures, puzzle_of

MATRIX = [[1, 1, 1], [1, 0, 1]]
GOAL_XML = """<puzzleset><puzzle><color name="white" char="."/><color name="black" char="X"/>
<solution type="goal"><image>|XXX|\n|X..|</image></solution></puzzle></puzzleset>"""


def has_clues(text):
    return read_puzzles(text.encode())[0].stores_clues


@pytest.mark.parametrize("write", [write_non, write_webpbn])
@pytest.mark.parametrize("rows", [BOAT, ["#.", ".#"]])
def test_exchange_formats_store_clues_with_or_without_the_picture(write, rows):
    assert has_clues(write(puzzle_of(*rows)).decode())
    assert has_clues(write(puzzle_of(*rows)._replace(picture=None)).decode())


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"cells": MATRIX, "left": [[3], [1, 1]], "top": [[2], [1], [2]]}),
        json.dumps({"top": ["2", "1", "2"], "left": ["3", "1 1"], "cells": MATRIX}),
        json.dumps({"cells": [[1, 1], [1, 1]], "left": [2, 2], "top": [2, 2]}),
        json.dumps({"cells": MATRIX, "rowClues": [[3], [1, 1]]}),
        "// left: 3, 1 1; top: 2, 1, 2 (clues)\n###\n#.#\n",
    ],
)
def test_clues_beside_a_picture_are_found_under_any_name(text):
    assert has_clues(text)


@pytest.mark.parametrize(
    "text",
    [
        GOAL_XML,
        'width 3\nheight 2\ngoal "111100"\n',
        "rows 2\ncolumns 3\n111\n100\n",
        "2 2\n##\n##\n",
        "3 1\n1 1 1\n",
        "1 0 0\n0 1 0\n0 0 1\n1 0 1\n",
        json.dumps({"width": 2, "cells": [[1, 1], [1, 0]], "height": 2, "level": 1}),
        json.dumps({"cells": MATRIX, "hints": 3, "clues": ["It is a hook"]}),
    ],
)
def test_a_size_or_a_goal_alone_is_no_clue(text):
    assert not has_clues(text)


@given(pictures())
def test_no_bare_matrix_stores_clues(rows):
    matrix = [[int(cell == "#") for cell in row] for row in rows]
    assert not has_clues(json.dumps({"width": len(rows[0]), "height": len(rows), "cells": matrix}))


def test_each_puzzle_of_a_file_says_whether_its_clues_are_stored():
    clues = b"width 2\nheight 1\nrows\n2\ncolumns\n1\n1\n"
    assert [each.stores_clues for each in read_puzzles(clues, "bar.non")] == [True]
    assert [each.stores_clues for each in read_puzzles(b"##\n", "bar.txt")] == [False]
