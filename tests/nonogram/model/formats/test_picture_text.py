import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from common.decoding import MAX_BYTES, BadFileError, FileProblem
from common.language import Language
from nonogram.model.formats.problems import ClueProblem
from nonogram.model.formats.reading import PictureProblem as Problem
from nonogram.view.files.picture_text import how_it_was_read
from nonogram.view.files.refusals import explain
from tests.nonogram.model.formats.forms import first_reading
from tests.nonogram.pictures import BOAT, drawn, pictures

FILLED = "#*Xx1?@Oo+█▋■ХхОо"
EMPTY = [" ", *".0_-·□░", ""]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
SIZES = [
    "",
    "{w}",
    "{h}",
    "{w} {h}",
    "{h} {w}",
    "{w}\n{h}",
    "{h}\n{w}",
    "{w}x{h}",
    "{w}х{h}",
    "{w},{h}",
]
TITLES = {"": "", "Little boat": "Little boat", "# Лодка": "Лодка", "// Task 3": "Task 3"}


def read(text):
    return first_reading(text.encode()).puzzle


def refusal(data):
    with pytest.raises(BadFileError) as error:
        first_reading(data.encode() if isinstance(data, str) else data)
    return error.value


@settings(max_examples=1500)
@given(
    rows=pictures(smallest=3, largest=12),
    filled=st.sampled_from(FILLED),
    empty=st.sampled_from(EMPTY),
    between=st.sampled_from(["", " ", "\t", ",", ", ", ";"]),
    size=st.sampled_from(SIZES),
    title=st.sampled_from(list(TITLES)),
    size_first=st.booleans(),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    last_ends=st.integers(0, 3),
    encoding=st.sampled_from(ENCODINGS),
)
def test_every_combination_of_forms_gives_the_picture(
    rows, filled, empty, between, size, title, size_first, line_end, last_ends, encoding
):
    assume(empty or between.strip(" "))
    assume((empty, between) != (" ", " "))  # Only a size or the symbol 1 can tell; see below.
    assume(any("##" in row for row in rows) or (filled, empty, between) != ("1", " ", ""))
    assume("." in "".join(rows) or between != " ")
    header = [size.format(w=len(rows[0]), h=len(rows)), title][:: 1 if size_first else -1]
    body = [between.join(filled if cell == "#" else empty for cell in row) for row in rows]
    text = "\n".join([*filter(None, header), *body]) + "\n" * last_ends
    puzzle = first_reading(text.replace("\n", line_end).encode(encoding)).puzzle
    assert (drawn(puzzle.picture), puzzle.title) == (rows, TITLES[title])


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("?", "#"),
        ("█ █\n ██", "#.#/.##"),
        ("XO\nОх", "#./.#"),
        ("O.\n.о", "#./.#"),
        ("O0\n0O", "#./.#"),
        ("x o\no x", "#./.#"),
        # A space as a cell or as a separator.
        ("# #\n# #", "#.#/#.#"),
        ("1 1\n1 1", "##/##"),
        ("1 1 1\n1   1", "###/#.#"),
        (" 1 \n111", ".#./###"),
        ("2 2\n# #\n# #", "##/##"),
        ("3 2\n1 1\n1 1", "#.#/#.#"),
        ("  # .  \n  .  #", "#./.#"),
        ("  #.\n  .#  ", "#./.#"),
        ("# # . #\n. . # .", "##.#/..#."),
        # A size or a row.
        ("10\n01", "#./.#"),
        ("1 1\n0 1", "##/.#"),
        ("1 1\n1", "#"),
        ("1x1\n#", "#"),
        ("10 1\n1 0 1 0 1 0 1 0 1 0", "#.#.#.#.#."),
        ("10,1\n1,0,1,0,1,0,1,0,1,0", "#.#.#.#.#."),
        ("11\n1\n11111111111", "###########"),
        ("111\n1\n111", "###/#../###"),
        ("1\n1\n1", "#/#/#"),
        ("width: 2\nheight: 1\n#.", "#."),
        # Blank lines and short rows, where the space is empty.
        ("\n#\n\n##\n\n\n", "../#./../##"),
        ("Boat\n\n##\n#\n", "##/#."),
        ("##\n# \n  \n", "##/#./.."),
        ("4 4\n\n##\n#\n\n", "..../##../#.../...."),
        ("3 4\n\n####\n#\n", "..../####/#..."),
        ("3\n##\n#\n\n\n\n", "##/#./.."),
        ("5 2\n##\n#\n\n\n", "##.../#...."),
        ("\n\n#.\n.#\n", "#./.#"),
        # Spreadsheets and CSV writers.
        (";;\n;1;\n;;", ".../.#./..."),
        ("0;1;\n1;0;", ".#/#."),
        ("0;1;;\n1;0;;\n;;;\n", ".#/#."),
        ('"0","1"\n"1","0"', ".#/#."),
        ("sep=;\n0;1\n1;0", ".#/#."),
        ("Boat;;\n3;2;\n;1;\n1;1;1", ".#./###"),
        ("0,1\r\r\n1,0\r\r\n", ".#/#."),
        ("#\xa0#\n###\x1a", "#.#/###"),
        # JSON.
        ("[[1, 0], [0, 1]]", "#./.#"),
        ('{"a": {"grid": [[true], [false]]}}', "#/."),
        ('{"rows": [[2], [1]], "cells": [[1, 1], [1, 0]], "width": 2, "height": 2}', "##/#."),
        ('{"rows": [[1, 0]], "width": "2", "id": 5, "name": 7}', "#."),
        ("4 2\n# \n###", "#.../###."),
        ("#\t \t#\n#\t#\n \t#", "#.#/##./.#."),
        # More numbers in a header, and numbers in a title.
        ("3 2 5\n1 0 1\n1 1 0", "#.#/##."),
        ("2\n3\n60\n101\n110", "#.#/##."),
        ("10 10 1\n" + "1 0 1 0 1 0 1 0 1 0\n" * 10, "/".join(["#." * 5] * 10)),
        ("Task 2, 12\n #\n###", ".#./###"),
        ("Boat 5x2\n #\n###", ".#.../###.."),
        ("Size: 5 2\n #\n###", ".#.../###.."),
        ("width 5\n #\n###", ".#.../###.."),
        ("Boat 2 2\n# #\n# #", "##/##"),
        ("# =====\n#..\n.##", "#../.##"),
        # Ones and spaces that cannot be clues.
        ("1 1\n 1\n1", "#.#/.#./#.."),
        ("1 1\n11\n1", "#.#/##./#.."),
        # Other spellings of a cell.
        ("1.0,0.0\n0.0,1.0", "#./.#"),
        ("1.000000e+00 0.000000e+00\n0.000000e+00 1.000000e+00", "#./.#"),
        ("True False\nFalse True", "#./.#"),
        ("⬛\ufe0f⬜\ufe0f\n⬜⬛", "#./.#"),
        ("[Boat]\n#.\n.#", "#./.#"),
    ],
)
def test_a_doubtful_file_follows_the_rulings(text, picture):
    assert "/".join(drawn(read(text).picture)) == picture


@pytest.mark.parametrize(
    ("header", "title"),
    [
        ("5 7 Boat", "Boat"),
        ("Boat 7x5", "Boat"),
        ("Boat (7×5)", "Boat"),
        ("# 7x5\n# Boat\n# by a student", "Boat"),
        ("Jeep 4x4\n7 5", "Jeep 4x4"),
        ("07 05\n# 2024", "2024"),
        ("sep=;\nBoat", "Boat"),
        ("Boat\n" * 20, "Boat"),
        ("Apollo 11", "Apollo 11"),
        ("Boat 1.0", "Boat 1.0"),
        ("Boat 7 5", "Boat"),
        ("Task 3, 12", "Task 3, 12"),
        ("3 little pigs", "3 little pigs"),
        ("### Boat ###", "Boat"),
        ("Sailing", "Sailing"),
        ("A\u202eB\x7f", "AB"),
    ],
)
def test_the_title_is_the_first_words_above_the_picture(header, title):
    puzzle = read("\n".join([header, *BOAT]))
    assert (puzzle.title, drawn(puzzle.picture)) == (title, BOAT)


@pytest.mark.parametrize(
    ("text", "problem", "line", "column"),
    [
        ("#a#.\n####\n#..#", Problem.TITLE_OR_ROW, 1, 2),
        ("#ab.\n####\n#..#", Problem.TITLE_OR_ROW, 1, 2),
        ("#.a#.\n####\n#..#", Problem.TITLE_OR_ROW, 1, 3),
        ("0 1 2\n1 1 0\n0 1 1", Problem.TITLE_OR_ROW, 1, 5),
        (";a;1\n1;;1\n1;1;", Problem.TITLE_OR_ROW, 1, 2),
        (";;NaN\n1;;1\n1;1;", Problem.TITLE_OR_ROW, 1, 3),
        ("\tNaN\t\n1\t\t1\n1\t1\t", Problem.TITLE_OR_ROW, 1, 2),
        ("NaN 0 1\n1 0 1\n1 1 0", Problem.TITLE_OR_ROW, 1, 1),
        ("  ##ab\n ######\n########", Problem.TITLE_OR_ROW, 1, 5),
        ("#..#. // top\n.##..\n#...#", Problem.TITLE_OR_ROW, 1, 7),
        ("##  ##  ears\n######\n ####", Problem.TITLE_OR_ROW, 1, 9),
        ("1,0,1,ears\n1,0,1\n0,1,0", Problem.TITLE_OR_ROW, 1, 7),
        ("▄▄▄▄▄\n█   █\n█████", Problem.TITLE_OR_ROW, 1, 1),
        ("#a#\n####\n#..#", Problem.TITLE_OR_ROW, 1, 2),
        ("#.# // top\n###\n#.#", Problem.TITLE_OR_ROW, 1, 5),
        ("3 2\n2 2\n#.\n.#", Problem.NOT_A_SIZE, 2, None),
        ("…#…\n..###..\n#######", Problem.TITLE_OR_ROW, 1, 1),
        ("#…\n#......\n#######", Problem.TITLE_OR_ROW, 1, 2),
        ("……\n..XX..\nXXXXXX", Problem.TITLE_OR_ROW, 1, 1),
        ("…X…\n..XXX..\nXXXXXXX", Problem.TITLE_OR_ROW, 1, 1),
        ("—#—\n--###--\n#######", Problem.TITLE_OR_ROW, 1, 1),
        (" ▄▄\n█   █\n█████", Problem.TITLE_OR_ROW, 1, 2),
        ("1 1\n1 1 1\n1\n1 1", ClueProblem.ONLY_ONES, None, None),
        ("Boat 9x9\n#.\n.#", Problem.SIZE_DISAGREES, 1, None),
        ('{"cells": [[1], 0]}', Problem.JSON_NO_MATRIX, None, None),
        ("\t#\t\n#\t#\n\t\t#", Problem.UNEVEN_ROW, 2, 4),
        ("10\n10\n" + "1010101010\n" * 9, Problem.SIZE_DISAGREES, 1, None),
        ("10\n101\n010\n01\n010", Problem.UNEVEN_ROW, 4, 3),
        ("Some words.\n" * 2000, Problem.NOT_A_PICTURE, None, None),
        ("  a\n###\n# #", Problem.TITLE_OR_ROW, 1, 3),
        ("111\n101\n121\n111", Problem.NOT_A_SIZE, 3, None),
        ("111\n001\n121\n111", Problem.UNKNOWN_SYMBOL, 3, 2),
        ("#a#.", Problem.UNKNOWN_SYMBOL, 1, 2),
        ("##.\n#..\nThe end", Problem.UNKNOWN_SYMBOL, 3, 1),
        ("##.\n#*.", Problem.THIRD_SYMBOL, 2, 2),
        ("##.\n#-.", Problem.THIRD_SYMBOL, 2, 2),
        ("##.\n# .\n...", Problem.THIRD_SYMBOL, 2, 2),
        ("XXO\nXO.\nOOO", Problem.THIRD_SYMBOL, 2, 3),
        ("0 1 1\n0 11 0\n1 1 1", Problem.NOT_ONE_CELL, 2, 3),
        ("#..\n#.\n###", Problem.UNEVEN_ROW, 2, 3),
        ("#..\n#..#\n###", Problem.UNEVEN_ROW, 2, 4),
        ("111\n11\n101\n111", Problem.UNEVEN_ROW, 2, 3),
        ("#..\n\n###", Problem.UNEVEN_ROW, 2, 1),
        (";1;\n1;1\n;;1", Problem.UNEVEN_ROW, 2, 4),
        ("10 3\n1010101010\n101010101\n1010101010", Problem.UNEVEN_ROW, 3, 10),
        ("10 10\n1010101010\n1010101010", Problem.SIZE_DISAGREES, 1, None),
        ("Boat\n4\n#..\n###", Problem.SIZE_DISAGREES, 2, None),
        ("3 4\n#\n###\n", Problem.SIZE_DISAGREES, 1, None),
        ("4 2\n#  \n###\n", Problem.SIZE_DISAGREES, 1, None),
        ("2 3\n\n##\n#\n\n", Problem.BLANK_ROWS_UNCLEAR, 1, None),
        ("2 3\n\n##\n#\n", Problem.BLANK_ROWS_UNCLEAR, 1, None),
        ("2 2 2\n0 1 0\n1 1 1", Problem.NOT_A_SIZE, 1, None),
        ("201 2\n##\n#", Problem.TOO_WIDE, 1, None),
        ("[[1, 0],\n [0 1]]", Problem.JSON_SYNTAX, 2, 5),
        ("[[1, 0], [0, 2]]", Problem.JSON_BAD_CELL, None, None),
        ("[[1, 0], [0]]", Problem.JSON_UNEVEN_ROW, None, None),
        ("[[0, 0]]", Problem.NOTHING_FILLED, None, None),
        ('{"a": [[1]], "a": [[0]]}', Problem.RIVAL_PICTURES, None, None),
        ('{"rows": [[1]], "cells": [[1, 0], [0, 2]]}', Problem.JSON_BAD_CELL, None, None),
        ('{"name": "Boat"}', Problem.JSON_NO_MATRIX, None, None),
        ('{"width": 3, "height": 1, "cells": [[1, 0]]}', Problem.SIZE_DISAGREES, None, None),
        ("Some words.\n" * 30 + "***", Problem.NOT_A_PICTURE, None, None),
        (b"\xac\xed\0\x05", FileProblem.BINARY, None, None),
        (b"\xff\xfe#\0.", FileProblem.NOT_UNICODE, None, None),
        (" \n\n", FileProblem.EMPTY, None, None),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_place(text, problem, line, column):
    error = refusal(text)
    assert (error.problem, error.facts.get("line"), error.facts.get("column")) == (
        problem,
        line,
        column,
    )


@pytest.mark.parametrize(
    ("title", "row"),
    [
        ("Box", "XOOXO"),
        ("Moon", "o..o."),
        ("№1", "10010"),
        ("   Cat", "#  # ## #"),
        ("** Cat **", "* **"),
    ],
)
def test_a_title_may_hold_some_of_the_pictures_symbols(title, row):
    puzzle = read(f"{title}\n{row}\n{row}")
    assert (puzzle.title, puzzle.height) == (title.strip(), 2)


def test_json_clues_that_are_all_ones_are_not_taken_for_a_picture():
    puzzle = read('{"rows": [[1, 1], [1, 1]], "cols": [[2], [], [2]]}')
    assert puzzle[:3] == (((1, 1), (1, 1)), ((2,), (), (2,)), None)


def test_the_widest_rows_are_read_and_checked_with_any_separator():
    rows = [", ".join("01" * 100)] * 3
    assert read("\n".join(rows)).width == 200
    assert refusal("a" + "\n".join(rows)[1:]).problem is Problem.TITLE_OR_ROW


def test_sizes_from_1_to_200_are_read():
    for side in (1, 200):
        puzzle = read(("#" * side + "\n") * side)
        assert (puzzle.width, puzzle.height) == (side, side)


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: "#" * 201, "wider than the limit of 200"),
        (lambda: "#." * 900_000, "wider than the limit of 200"),
        (lambda: "#\n" * 201, "taller than the limit of 200"),
        (lambda: "\n" * 100_000 + "#", "taller than the limit of 200"),
        (lambda: json.dumps([[1]] * 201), "taller than the limit of 200"),
        (lambda: "#" * (MAX_BYTES + 1), "limit of 2 MB"),
        (lambda: "#\n" * 1_000_000, "taller than the limit of 200"),
        (lambda: json.dumps([[1]] * 60_000), "limit of 50000"),
        (lambda: "2 201\n##\n#\n#" + "\n" * 300, "taller than the limit of 200"),
        (lambda: "[" * 100_000, "limit of 20 levels"),
    ],
)
def test_a_file_over_a_limit_is_refused_naming_it(make, limit):
    assert limit in explain(refusal(make()), Language.EN)


def test_any_number_of_empty_lines_may_follow_the_picture():
    assert drawn(read("#.\n" + "\n" * 5000).picture) == ["#."]


def test_the_status_says_how_the_file_was_read():
    reading = first_reading("\n".join(["Лодка", *BOAT]).replace("#", "X").encode("utf-16"))
    assert how_it_was_read(reading, Language.EN) == "7×5, X is filled, UTF-16"


@given(rows=pictures(smallest=3), data=st.data())
def test_one_stray_character_never_gives_another_picture(rows, data):
    y, x = data.draw(st.integers(0, len(rows) - 1)), data.draw(st.integers(0, len(rows[0]) - 1))
    stray = data.draw(st.sampled_from(["a", "2", "Ы", "", "##"]))
    assume("." in "".join(rows[:y] + rows[y + 1 :]))
    rows[y] = rows[y][:x] + stray + rows[y][x + 1 :]
    refusal("\n".join(rows))


@settings(max_examples=1000)
@given(st.binary(max_size=40) | st.text('#.10x2a \t,;"[]{}:\n\r', max_size=30).map(str.encode))
def test_any_bytes_give_a_puzzle_or_a_worded_error(data):
    try:
        results = [any(first_reading(data).puzzle.rows)]
    except BadFileError as error:
        results = [explain(error, language) for language in Language]
    assert all(results)
