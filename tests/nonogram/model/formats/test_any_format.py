"""Clue lists, clues beside a picture, flat lists, and several puzzles in one file."""

import json

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from common.decoding import BadFileError
from common.language import Language
from nonogram.model.formats.any_format import read_puzzles
from nonogram.model.formats.problems import ClueProblem, FormatProblem
from nonogram.model.formats.reading import Assumption, PictureProblem
from nonogram.view.files.picture_text import assumption, how_it_was_read
from nonogram.view.files.refusals import explain
from tests.nonogram.model.solver.puzzles import clues_only
from tests.nonogram.pictures import BOAT, drawn, pictures, puzzle_of

CUP = ["#.##", "....", "###."]
ROWS, COLUMNS = "1 2/0/3", "1 1/1/1 1/1"
TREE, STAIRS = [".#.", "###"], ["#..", "##.", "###"]


def read(text, name=""):
    """A slash stands for a line end."""
    return read_puzzles(text.replace("/", "\n").encode(), name)


def only(text, name=""):
    (found,) = read(text, name)
    return found.reading.puzzle._replace(title=""), found.stores_clues


def refusal(text):
    with pytest.raises(BadFileError) as caught:
        read(text)
    assert explain(caught.value, Language.EN) != explain(caught.value, Language.RU)
    return caught.value


def spelled(clues, empty="0", counted=False):
    clues = [(len(clue), *clue) if counted and clue else clue for clue in clues]
    return "/".join(" ".join(map(str, clue)) or empty for clue in clues)


@pytest.mark.parametrize(
    "text",
    [
        f"3 4/{ROWS}/{COLUMNS}",
        f"4 3/{ROWS}/{COLUMNS}/",
        "4 3/1 2 -1/-1/3 -1/1 1 -1/1 -1/1 1 -1/1 -1/",
        '{"rows": [[1, 2], [null, null], [null, 3]], "columns": [[1, 1], [null, 1], [1, 1], [1]]}',
        f"3/4/{ROWS}//{COLUMNS}",
        f"4 3 99//{ROWS}//{COLUMNS}///",
        f"Cup/4x3/{ROWS}/{COLUMNS}",
        f"width 4/height 3/{ROWS}/{COLUMNS}",
        f"3/{ROWS}/4/{COLUMNS}",
        f"{ROWS}//{COLUMNS}",
        f"{ROWS}/---/{COLUMNS}/The end",
        f"3 4/{ROWS}/#/{COLUMNS}".replace("/0/", "//"),
        f"4 3/{ROWS}/{COLUMNS}".replace("/0/", "//"),
        f"{ROWS}//{COLUMNS}".replace("/0/", "//"),
        f"3 4/{ROWS}/{COLUMNS}".replace("/", "//"),
        f"3 4/{ROWS}/{COLUMNS}".replace(" ", ";").replace("/", ";;\r\n"),
        f"Столбцы:/{COLUMNS}/Строки:/{ROWS}",
        f"top/{COLUMNS}//left/{ROWS}",
        "3 4/2 1 2/0/1 3/2 1 1/1 1/2 1 1/1 1",
        "3 4/1 2/0 0/0 3/1 1/0 1/1 1/0 1",
        "ROWS/[1, 2]/[]/[3]/COLUMNS/[1, 1]/[1]/[1, 1]/[1]",
        "rows = [[1, 2],/[],/[3]]/cols = [[1, 1],/[1],/[1, 1],/[1]]",
        "rows =/[/[1, 2],/[],//[3]/];/cols =/[/[1, 1],/[1],//[1, 1],/[1]/];",
        "(1, 2)/()/(3,)//(1, 1)/(1,)/(1, 1)/(1,)",
        f"3 4/Cols:/{COLUMNS}//{ROWS}",
        f"{COLUMNS}/rows/{ROWS}",
        f"# width = 4/{COLUMNS}//{ROWS}",
        f"Up/{ROWS}/#/{COLUMNS}",
        f"Greek columns/{ROWS}/#/{COLUMNS}",
        f":columns/{COLUMNS}/:rows/{ROWS}".replace("/0/", "//"),
        '{"width": "4", "a": [[1, 1], [1], [1, 1], [1]], "b": [[1, 2], [], [3]]}',
        '{"height": 3.0, "a": [[1, 1], [1], [1, 1], [1]], "b": [[1, 2], [], [3]]}',
        '{"top": [[1, 1], [1], [1, 1], [1]], "lines": [["1", "2"], [], ["3"]]}',
        f"Cup/12 of them/: řádky/{ROWS}/: sloupce/{COLUMNS}/: end/7".replace("/0/", "//"),
        "#d/ y:y yellow/:/1y 2y//3y/:/1y 1y/1y/1y 1y/1y/",
        f"[Dimensions]/3/4/[Row clues]/{ROWS}/[Column clues]/{COLUMNS}/[Solution]/0 0 0 0",
        '{"cols": [[1, 1], [1], [1, 1], [1]], "rows": [[1, 2], [], [3]]}',
        '{"clues": {"vertical": [[1, 1], [1], [1, 1], [1]], "horizontal": [[1, 2], [0], [3]]}}',
        "{'rows': [[1, 2], [], [3]], 'cols': [[1, 1], [1], [1, 1], [1]]}",
        "[[[1.0, 2.0], [], [3.0]], [[1, 1], [1], [1, 1], [1]]]",
    ],
)
def test_every_way_to_list_clues_reads_the_same(text):
    assert only(text) == (clues_only(puzzle_of(*CUP)), True)


@settings(max_examples=500)
@given(
    rows=pictures(smallest=2),
    form=st.sampled_from(
        ["{w} {h}/{r}/{c}", "{h} {w}/{r}/#/{c}", "{h}/{w}/{r}//{c}", "{r}/&/{c}", "{r}//{c}"]
    ),
    empty=st.sampled_from(["0", ""]),
    counted=st.booleans(),
)
def test_clues_are_read_rightly_or_refused(rows, form, empty, counted):
    puzzle = clues_only(puzzle_of(*rows))
    assume(max(max(clue, default=0) for clue in puzzle.rows + puzzle.columns) > 1)
    # With no size, nothing tells a blank line at an end of a list from spacing.
    assume(empty or "{w}" in form or all(side[end] for side in puzzle[:2] for end in (0, -1)))
    sides = {key: spelled(side, empty, counted) for key, side in zip("rc", puzzle, strict=False)}
    try:
        found = only(form.format(w=puzzle.width, h=puzzle.height, **sides) + "/")
    except BadFileError as error:
        found = error.problem
    assert found in [(puzzle, True), ClueProblem.SEVERAL_PAIRINGS, ClueProblem.AS_ON_PAPER]


def test_blank_lines_that_part_groups_of_five_are_not_taken_for_empty_clues():
    def grouped(clue):
        return f"rows/{f'{clue}/' * 5}/{f'{clue}/' * 5}columns/{f'{clue}/' * 5}/{f'{clue}/' * 5}"

    assert only(grouped(10))[0] == clues_only(puzzle_of(*["#" * 10] * 10))
    assert refusal(grouped(5)).problem is ClueProblem.SEVERAL_PAIRINGS


def test_a_known_suffix_settles_the_order_of_a_size():
    text = "3 2/2/0/0/1/1"  # Two rows of three cells, or three rows of two.
    assert refusal(text).problem is ClueProblem.SEVERAL_PAIRINGS
    assert only(text, "bar.nin")[0] == clues_only(puzzle_of(".##", "..."))
    assert only(text, "BAR.CWD")[0] == clues_only(puzzle_of("##", "..", ".."))


def test_the_status_says_when_rows_were_assumed_to_come_first():
    unlabelled, labelled = f"{ROWS}//{COLUMNS}", f"Rows:/{ROWS}/Cols:/{COLUMNS}"
    statuses = [
        how_it_was_read(read(text)[0].reading, Language.EN) for text in (unlabelled, labelled)
    ]
    assert statuses == ["4×3, clues only, rows assumed first, UTF-8", "4×3, clues only, UTF-8"]


@pytest.mark.parametrize(
    "text",
    [
        f"#.##/..../###./{ROWS}/{COLUMNS}",
        f"Cup/4 3/{ROWS}/#/{COLUMNS}//#.##/..../###.",
        f"1011/0000/1110/Columns/{COLUMNS}/Rows/{ROWS}",
        f"3 4/{ROWS}/{COLUMNS}/1 0 1 1/0 0 0 0/1 1 1 0",
        "1011/0000/1110/2 2 1/0/1 3//2 1 1/1 1/2 1 1/1 1",
        f"[Dimensions]/3/4/[Row clues]/{ROWS}/[Solution grid]/2 1 2 2/1 1 1 1/2 2 2 1",
        json.dumps(
            {
                "a": [[1, 2], [], [3]],
                "b": [[1, 1], [1], [1, 1], [1]],
                "c": [[1, 0, 1, 1], [0, 0, 0, 0], [1, 1, 1, 0]],
            }
        ),
    ],
)
def test_of_a_picture_beside_clues_the_picture_is_read(text):
    assert only(text) == (puzzle_of(*CUP), True)


@pytest.mark.parametrize("symbols", ["X0", "0X", "#.", ".#"])
@pytest.mark.parametrize("rows", [BOAT, BOAT[::-1], ["." * 7, *BOAT], [*BOAT, "#" * 7]])
@pytest.mark.parametrize("layout", ["{clues}/{cells}", "{cells}/{clues}"])
def test_the_clues_beside_a_picture_tell_which_symbol_is_filled(symbols, rows, layout):
    puzzle = puzzle_of(*rows)
    cells = "/".join(map(" ".join, rows)).translate(str.maketrans("#.", symbols))
    (found,) = read(layout.format(clues=spelled(puzzle.rows + puzzle.columns), cells=cells))
    assert (found.reading.puzzle, found.reading.filled) == (puzzle, symbols[0])


def test_zeros_that_may_be_a_padded_clue_or_a_row_are_refused():
    refusal("0 0 2/0 0 1/0 0 2/0 0 1/0 0 0/X X 0/X 0 0")


WRONG_ROW, WRONG_COLUMN = "1 2/0/4/1 1/1/1 1/1", "1 2/0/3/1 1/1/1 1/2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"1011/0000/1110/{WRONG_ROW}", "Line 6: the clue of row 3 says “4”, but the picture"),
        (f"4 3/{WRONG_COLUMN}//1 0 1 1/0 0 0 0/1 1 1 0", "Line 8: the clue of column 4 says “2”"),
        ("1011/0000/1110//3/0/3/1 1/1/1 1/1", "Line 5: the clue of row 1"),
        ("# ##/###/1 2/4/2/1/2/1", "Line 4: the clue of row 2"),
        ("#.##/..../###./1 2/0/4", "Line 6: the clue of row 3"),
        (f"#.##/..../###./{WRONG_ROW}", "Line 6: the clue of row 3"),
        (f"010/111//1011/0000/1110/{WRONG_ROW}", "Line 9: the clue of row 3"),
    ],
)
def test_a_wrong_clue_beside_a_picture_is_named(text, cause):
    assert explain(refusal(text), Language.EN).startswith(cause)


CUP_CLUES = {"rows": [[1, 2], [], [3]], "cols": [[1, 1], [1], [1, 1], [1]]}
BEGUN = [[0, 0, 0, 0], [0, 0, 0, 0], [1, 1, 1, 0]]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("width 3/height 4/#.##/..../###.", PictureProblem.SIZE_DISAGREES),
        ("Cup/# height: 4/#.##/..../###.", PictureProblem.SIZE_DISAGREES),
        (f"width 3/#.##/..../###./{ROWS}/{COLUMNS}", PictureProblem.SIZE_DISAGREES),
        (f"rows = 4/rows:/{ROWS}/cols:/{COLUMNS}", PictureProblem.SIZE_DISAGREES),
        ({"Rows": 4, "grid": CUP}, PictureProblem.SIZE_DISAGREES),
        ({"size": [4, 4], "grid": CUP}, PictureProblem.SIZE_DISAGREES),
        ({"width": 3, "height": 4, **CUP_CLUES}, PictureProblem.SIZE_DISAGREES),
        ({**CUP_CLUES, "grid": BEGUN}, ClueProblem.NOT_OF_THE_PICTURE),
        ({"task": CUP_CLUES, "view": {"grid": BEGUN}}, ClueProblem.NOT_OF_THE_PICTURE),
        ({"grid": BEGUN, "goal": "101100001110"}, PictureProblem.RIVAL_PICTURES),
        ({"grid": BEGUN, "goal": "\n".join(CUP)}, PictureProblem.RIVAL_PICTURES),
        ({"grid": BEGUN, "goal": list(map(list, CUP))}, PictureProblem.RIVAL_PICTURES),
        ({"task": {"grid": CUP}, "state": {"grid": BEGUN}}, PictureProblem.RIVAL_PICTURES),
        ("Solution:/#.##/..../###.//Mine:/..../..../###.", PictureProblem.RIVAL_PICTURES),
        (",0,1/0,1,0/1,1,1", PictureProblem.NUMBERED_TABLE),
    ],
)
def test_a_reading_that_the_file_contradicts_is_refused(content, problem):
    text = content if isinstance(content, str) else json.dumps(content)
    assert refusal(text).problem is problem


@pytest.mark.parametrize(
    ("text", "assumed"),
    [
        ("#.##/..../###.", None),
        (f"{ROWS}//{COLUMNS}", Assumption.ROWS_FIRST),
        (f"width 4/{ROWS}//{COLUMNS}", None),
        ('[{"a": [[2], [1]], "b": [[1], [2]]}, [[0, 2], [3, 1]]]', Assumption.ROWS_FIRST),
        (f"vertical/{COLUMNS}/horizontal/{ROWS}", Assumption.VERTICAL_IS_COLUMNS),
        ("3 2 1 1 1 0 1 0", Assumption.ROW_BY_ROW),
        ("3 2 111 010", None),
        ('{"width": 3, "height": 2, "cells": [1, 1, 1, 0, 1, 0]}', Assumption.ROW_BY_ROW),
        ("1 1 1/1   1", Assumption.SPACES_PART_CELLS),
        ("111/1/111", Assumption.STARTS_WITH_ROW),
        ("11/1/11111111111", Assumption.STARTS_WITH_SIZE),
    ],
)
def test_what_was_assumed_is_on_the_reading(text, assumed):
    reading = read(text)[0].reading
    assert reading.assumed == ((assumed,) if assumed else ())
    assert all(bool(assumption(reading, language)) == bool(assumed) for language in Language)


@pytest.mark.parametrize(
    "text",
    [
        f"#.##/..../{ROWS}/{COLUMNS}",  # It has lost a row.
        f"cols/{ROWS}/rows/{COLUMNS}/#.##/..../###.",  # Its labels say that it is turned.
        "rows/[], [2]/[1]/cols/[1]/[2]",
        "rows/[1], # top/[2]/[1]/cols/[1], # left/[1]/[2]",
        "4x3/[[1, 0], [1, 1], [0, 0], [0, 0], [1, 1], [1, 0]]",
        f"5 3/#.##/..../###./{ROWS}/{COLUMNS}",
        f"1011/0000/1110/{ROWS}/7/{COLUMNS}",
        "#.##/..../###./2/2/2/3/3/3/3",
        "2 2/1 1/1 0/0 1",  # A row too many is no further number of the header.
        "3 4/1 0 2/0/3/1 1/1/1 1/1",
        "3 4/1 2/0/3 0 0/1 1/1/1 1/1",
    ],
)
def test_a_number_that_nothing_explains_is_never_dropped(text):
    refusal(text)


@pytest.mark.parametrize("text", ["2 2/.#/##//11 11/#./##", "00/2/2//1001"])
def test_a_flat_list_never_swallows_the_rows_of_a_picture(text):
    refusal(text)


def test_a_second_picture_is_not_taken_for_wrong_clues_of_the_first():
    found = read("3 3/0 1 0/0 1 0/0 1 0//5 5/1 0 0 0 1/0 0 0 0 0/0 0 0 0 1/0 1 0 1 0/0 1 0 0 1")
    assert [each.reading.puzzle.width for each in found] == [3, 5]


def test_digits_that_are_clues_alone_and_also_a_picture_with_its_clues_are_refused():
    text = "2/2/0/2/2/2/2,3/2,3/1 1/1 1/0 0/1 1/1 1/1 1/"
    assert refusal(text).problem is PictureProblem.PICTURE_OR_CLUES


def test_pictures_that_are_also_padded_clues_are_refused():
    assert refusal("1 1/0 0/1 0//1 1/0 0/1 0").problem is PictureProblem.PICTURE_OR_CLUES


@pytest.mark.parametrize(
    ("levels", "statuses"),
    [
        ("TCS", ["3×2, JSON (1/3), UTF-8", "3×3, JSON (3/3), UTF-8"]),
        ("CS", ["3×3, JSON (2/2), UTF-8"]),
        ("SC", ["3×3, JSON (1/2), UTF-8"]),
    ],
)
def test_a_colour_level_does_not_keep_the_others_from_opening(levels, statuses):
    grids = {"T": TREE, "S": [[1, 0, 0], [1, 1, 0], [1, 1, 1]], "C": [[0, 2], [3, 1]]}
    found = read(json.dumps([{"name": name, "grid": grids[name]} for name in levels]))
    assert [how_it_was_read(each.reading, Language.EN) for each in found] == statuses
    assert [each.reading.puzzle.title for each in found] == list(levels.replace("C", ""))


@pytest.mark.parametrize(("cell", "places"), [(1.0, [None, None]), ("n/a", [(2, 2)])])
def test_a_level_with_an_odd_cell_is_read_or_shown_to_be_missing(cell, places):
    levels = [{"grid": [[cell, 0], [1, 1]]}, {"grid": [[1, 0, 0], [1, 1, 1]]}]
    found = read_puzzles(json.dumps(levels).encode())
    assert [each.reading.place for each in found] == places


def test_one_of_two_unpaired_lists_is_not_taken_for_a_level():
    refusal("[[[1], [1]], [[2], [1]]]")


@pytest.mark.parametrize(
    "text",
    [
        "4 3 1 0 1 1 0 0 0 0 1 1 1 0",
        "level2 = {4, 3,/ 1,0,1,1,/ 0,0,0,0,/ 1,1,1,0};",
        "[4, 3, 1, 0, 1, 1, 0, 0, 0, 0, 1, 1, 1, 0]",
        "4x3/101100001110",
        "height=3 width=4 cells=101100001110",
        '{"id": 7, "height": 3, "width": 4, "cells": [1, 0, 1, 1, 0, 0, 0, 0, 1, 1, 1, 0]}',
        '{"grid": ["#.##", "....", "###."]}',
        "[1, 0, 1, 1]/[0, 0, 0, 0]/[1, 1, 1, 0]",
        "[Dimensions]/3/4/[Solution]/2 1 2 2/1 1 1 1/2 2 2 1",
    ],
)
def test_a_picture_may_be_one_flat_list_or_rows_in_any_wrapping(text):
    assert only(text) == (puzzle_of(*CUP), False)


def flat(lines, width, height):
    return f"art = {[width, height, *(int(cell == '#') for line in lines for cell in line)]}"


def pattern(width, height, across, down, slant):
    """Checks, or else stripes where one check is wider or taller than the picture."""
    return [
        "".join("#."[((x + slant * y) // across + y // down) % 2] for x in range(width))
        for y in range(height)
    ]


SIDES, STEPS = st.integers(2, 40), st.sampled_from([1, 2, 3, 5, 1000])


@settings(deadline=None)
@given(pictures(2, 3) | pictures(2, 25) | st.builds(pattern, SIDES, SIDES, STEPS, STEPS, SIDES))
@example(pattern(16, 33, across=1000, down=1, slant=0))
@example(pattern(36, 13, across=3, down=1, slant=0))
@example(pattern(40, 30, across=3, down=1000, slant=3))
def test_a_flat_list_is_never_turned(rows):
    assert only(flat(rows, len(rows[0]), len(rows))) == (puzzle_of(*rows), False)


def test_the_status_says_that_a_flat_list_s_order_is_assumed():
    (found,) = read(flat(CUP, 4, 3))
    assert "assumed row by row" in how_it_was_read(found.reading, Language.EN)


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (".#./###//#../##./###", ["", ""]),
        ("# Mine//3 2/010/111///3 3//100/110/111//# The end", ["Mine", ""]),
        ("Tree//.#./###//Stairs//#../##./###/", ["Tree", "Stairs"]),
        ('"0","1","0"/"1","1","1"/"","",""/"1","0","0"/"1","1","0"/"1","1","1"', ["", ""]),
        ("0,1,0/1,1,1/,,/1,0,0/1,1,0/1,1,1/,,", ["", ""]),
        ("[[[0,1,0],[1,1,1]], [[1,0,0],[1,1,0],[1,1,1]]]", ["", ""]),
        (
            json.dumps({"levels": [{"name": "Tree", "rows": TREE}, {"rows": STAIRS}]}),
            ["Tree", ""],
        ),
    ],
)
def test_each_picture_of_a_file_is_a_puzzle(text, titles):
    puzzles = [each.reading.puzzle for each in read(text)]
    assert [drawn(puzzle.picture) for puzzle in puzzles] == [TREE, STAIRS]
    assert [puzzle.title for puzzle in puzzles] == titles


@pytest.mark.parametrize("between", ["//", "/Solved/"])
def test_each_pair_of_clue_lists_is_a_puzzle(between):
    found = read(between.join([f"3 4/{ROWS}/{COLUMNS}"] * 3))
    assert [each.reading.puzzle.rows for each in found] == [puzzle_of(*CUP).rows] * 3


def test_a_file_may_hold_more_lines_than_any_one_picture_has():
    assert len(read("//".join(["/".join(BOAT)] * 500))) == 500


def test_a_size_under_labels_is_no_pair_of_clue_lists():
    assert only("rows/1/columns/1/#") == (puzzle_of("#"), False)


def test_a_blank_line_is_a_row_where_the_space_is_the_empty_cell():
    assert only("# #/###// #/###")[0] == puzzle_of("#.#", "###", "...", ".#.", "###")


@pytest.mark.parametrize(
    ("text", "problem", "line"),
    [
        ("3/1 2/2 2 1/4", ClueProblem.UNPAIRED, None),
        (f"3 4/{ROWS}/{COLUMNS} 1", ClueProblem.UNPAIRED, None),
        ('{"rows": [[3], [1]], "columns": [[1], [1], [1]]}', ClueProblem.UNPAIRED, None),
        ("rows/1, 1 1/2/0/0/0/0/cols/2/1 1/1/0/0", ClueProblem.UNPAIRED, None),  # Clues in a line.
        ("1 1/1/1/1 1", ClueProblem.ONLY_ONES, None),
        ("3/1 1/1/1 1/1 1/1/1 1", ClueProblem.ONLY_ONES, None),  # A cross, or 3×6 cells.
        ("2/1///2/1", ClueProblem.SEVERAL_PAIRINGS, None),
        ("0 1 2/3 3 0/1 2 0/0 0 1", FormatProblem.COLOURS, None),
        (":/1y 1/:/1y/1", FormatProblem.COLOURS, 2),
        ("#t/:/2/:/1/1", FormatProblem.TRIANGLES, 1),
        ("[Dimensions]/3/4/[Row clues]/1/[Column clues]/1", FormatProblem.ROW_COUNT, 5),
        ("3 4/.#./###//#../##.", PictureProblem.UNEVEN_ROW, 4),  # The header fits the whole.
        (".#./###//#../", PictureProblem.UNEVEN_ROW, 3),  # A part would be one row high.
        (".#./###//#../##/###", PictureProblem.UNEVEN_ROW, 5),
        (".#./#?#/###//#../##.", PictureProblem.THIRD_SYMBOL, 2),
        ('{"rows": [["two"], [2]], "columns": [[1, 1], [1, 1]]}', ClueProblem.UNPAIRED, None),
        ("[1, 0] 1", PictureProblem.JSON_SYNTAX, 1),
        ("4 3/1011/000/11100", PictureProblem.UNEVEN_ROW, 3),  # Not a flat list.
        (f"#a##/..../###./{ROWS}/{COLUMNS}", ClueProblem.UNPAIRED, None),
        (
            '{"goal": [[1, 0], [0, 1]], "saved": [[1, 0], [0, 0]]}',
            PictureProblem.RIVAL_PICTURES,
            None,
        ),
        ("#./.#//" * 501, PictureProblem.TOO_MANY_PUZZLES, None),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_doubtful_file_is_refused_with_its_cause(text, problem, line):
    error = refusal(text)
    assert (error.problem, error.facts.get("line")) == (problem, line)


PIECES = [*"0112345 ,;//#.:&[]{}'\"", "10", "rows", "columns", "1 1/", "[Dimensions]/", "[Row]/"]


@settings(max_examples=2000)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_puzzles_or_a_worded_error(text):
    try:
        results = [any(each.reading.puzzle.rows) for each in read(text)]
    except BadFileError as error:
        results = [explain(error, language) for language in Language]
    assert results
    assert all(results)


@pytest.mark.parametrize(
    "text",
    [
        f"Column clues (left to right):/{COLUMNS}//Row clues (top to bottom):/{ROWS}",
        f"Столбцы, слева направо/{COLUMNS}/Строки, сверху вниз/{ROWS}",
        '{"columns": [[1, 0, 1], [0, 0, 1], [1, 0, 1], [1, 0, 0]]}',
        '{"width": 4, "height": 3, "cols": ["101", "001", "101", "100"]}',
    ],
)
def test_what_is_called_the_columns_is_read_as_the_columns(text):
    [(reading, _)] = read_puzzles(text.replace("/", "\n").encode())
    assert (reading.puzzle[:2], reading.assumed) == (puzzle_of(*CUP)[:2], ())
