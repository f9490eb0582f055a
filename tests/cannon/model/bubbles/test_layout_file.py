from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cannon.model.bubbles.game import Game
from cannon.model.bubbles.grid import COLUMNS, cut_off
from cannon.model.bubbles.layout_cells import LayoutProblem
from cannon.model.bubbles.layout_file import read_layout
from cannon.view.bubbles.text import LAYOUT_PROBLEMS
from common.decoding import BadFileError, FileProblem
from common.language import Language
from common.view.text import explain_file
from tests.cannon.model.bubbles.games import cells, drawn

PLAIN = "RRGB\n.YP.\n.OWW\n"
ROWS = ["RRGB", ".YP", ".OWW"]


def read(text):
    return read_layout(text.encode())


def refusal(text):
    with pytest.raises(BadFileError) as caught:
        read(text)
    return caught.value.problem, caught.value.facts.get("line"), caught.value.facts.get("column")


def test_each_letter_is_a_bubble_and_the_picture_hangs_in_the_middle():
    assert read(PLAIN) == ("", cells(".....RRGB", "......YP", "......OWW"))


def test_dots_count_in_the_width_so_they_can_move_a_picture_aside():
    assert read("RG.............").bubbles == cells("RG")


@pytest.mark.parametrize(
    "text",
    [
        "rrgb\n.yp.\n.oww",
        "Rrgb\n.yp.\n.oww",
        "RRGВ\n.УР.\n.ОWW",  # Cyrillic letters.
        "rrgв\n.ур.\n.оww",
        "RRGB\n_YP-\n·OWW",
        "RRGB\n.YP\n.OWW",
        "RRGB\n YP\n OWW",
        "RRGB\n .YP.\n.OWW",
        "RRGB  \t\n.YP. \n.OWW\t\n\n \n",
        "\n\nRRGB\n\n.YP.\n\n.OWW\n",
        "RRGB\r\n.YP.\r\n.OWW\r\n",
        "RRGB\r.YP.\r.OWW",
        "    RRGB\n    .YP.\n    .OWW",
        "\tRRGB\n\t.YP.\n\t.OWW",
        "R R G B\n. Y P .\n. O W W",
        "R R G B\n . Y P .\n. O W W",
        " R R G B\n    Y P\n   O W W",
        "R\xa0R\xa0G\xa0B\n.\xa0Y\xa0P\n.\xa0O\xa0W\xa0W",
        "R\tR\tG\tB\n\tY\tP\t\n\tO\tW\tW",
        "R,R,G,B\n,Y,P,\n,O,W,W\n,,,",
        "R, R, G, B\n., Y, P, .\n., O, W, W",
        "sep=;\nR;R;G;B\n;Y;P;\n;O;W;W",
        '"R","R","G","B"\n"","Y","P",""\n"","O","W","W"',
        "4 3\nRRGB\n.YP.\n.OWW",
        "4х3\nRRGB\n.YP.\n.OWW",
        "```text\nRRGB\n.YP.\n.OWW\n```",
        "RRGB\n# the middle\n.YP.\n.OWW\n// the end",
        PLAIN + "....\n" * 20,
    ],
)
def test_every_way_of_writing_the_picture_gives_the_same_layout(text):
    assert read(text) == read(PLAIN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_the_encoding_is_recognised(encoding):
    assert read_layout(f"Рыбка\n{PLAIN}".encode(encoding)) == ("Рыбка", read(PLAIN).bubbles)


@pytest.mark.parametrize("encoding", ["cp1251", "cp866"])
def test_a_title_in_an_old_code_page_is_refused_and_never_garbled(encoding):
    with pytest.raises(BadFileError) as refusal:
        read_layout(f"Рыбка\n{PLAIN}".encode(encoding))
    assert refusal.value.problem is FileProblem.NOT_UNICODE


@pytest.mark.parametrize(
    ("header", "title"),
    [
        ("# Poppy", "Poppy"),
        ("// my   boat\n// by me", "my boat"),
        ("; Boat", "Boat"),
        ("Poppy", "Poppy"),
        ("Rainbow\n\n4 x 3", "Rainbow"),
        ("#####\n=== Level 1 ===", "Level 1"),
        ("РЫБА", "РЫБА"),
        ("Castle,,,", "Castle"),
        ("# A\u202ebc" + "d" * 99, "Abc" + "d" * 37),
    ],
)
def test_the_first_words_above_the_picture_are_its_title(header, title):
    assert read(f"{header}\n{PLAIN}") == (title, read(PLAIN).bubbles)


def test_a_word_of_colour_letters_in_capitals_is_a_row():
    assert drawn(read("BOY\nRRR").bubbles) == ["BOY", "RRR"]


def test_a_framed_title_may_be_made_of_the_colours_letters():
    assert drawn(read("*** BOW ***\nRRR").bubbles) == ["RRR"]


def test_a_space_among_cells_that_touch_is_an_empty_cell():
    assert drawn(read("RR RR\nRRRRR").bubbles) == ["RR.RR", "RRRRR"]


def test_the_largest_layout_fits_and_starts_clear_of_the_floor():
    layout = read(f"{'RGB' * 5}\n" * 12)
    assert len(layout.bubbles) == 180
    assert not Game(Random(1), layout).in_danger


@pytest.mark.parametrize(
    ("text", "problem", "line", "column"),
    [
        (" \n", FileProblem.EMPTY, None, None),
        ("RR\0\1\2", FileProblem.BINARY, None, None),
        ("# Nothing yet", LayoutProblem.NO_BUBBLES, None, None),
        ("...\n...", LayoutProblem.NO_BUBBLES, None, None),
        ("# Title\n\nRRR\nRXR", LayoutProblem.UNKNOWN_SYMBOL, 4, 2),
        ("R,R\nR,0", LayoutProblem.UNKNOWN_SYMBOL, 2, 3),
        ("XXXX\nRRRR", LayoutProblem.UNKNOWN_SYMBOL, 1, 1),
        ("1212\nRRRR", LayoutProblem.UNKNOWN_SYMBOL, 1, 1),
        ("КЗС\nСЖК", LayoutProblem.UNKNOWN_SYMBOL, 1, 1),
        ("just some words\n" * 30 + "RR", LayoutProblem.UNKNOWN_SYMBOL, 1, 1),
        ("RXGB\nRRGB", LayoutProblem.TITLE_OR_ROW, 1, 2),
        ("RXGZ\nRRGB", LayoutProblem.TITLE_OR_ROW, 1, 2),
        ("……RG…\n......RG...", LayoutProblem.TITLE_OR_ROW, 1, 1),
        ("——rg–—\n----rg---", LayoutProblem.TITLE_OR_ROW, 1, 1),
        ("xxRGxx\n..RG..", LayoutProblem.TITLE_OR_ROW, 1, 1),
        ("00RG00\n..RG..", LayoutProblem.TITLE_OR_ROW, 1, 1),
        ("Rxgb\nrrgb", LayoutProblem.TITLE_OR_ROW, 1, 2),
        ("RG the first line\nRG", LayoutProblem.TITLE_OR_ROW, 1, 4),
        ("R,G,Notes\nR,G", LayoutProblem.TITLE_OR_ROW, 1, 5),
        ("R R R\nR RG R", LayoutProblem.OUT_OF_STEP, 2, 4),
        ("R R  R", LayoutProblem.OUT_OF_STEP, 1, 6),
        ("R,R,R\nR,RG", LayoutProblem.OUT_OF_STEP, 2, 4),
        ("RG\n" + "RG" * 8, LayoutProblem.TOO_WIDE, 2, 16),
        ("R G " * 9000, LayoutProblem.TOO_WIDE, 1, 31),
        ("RG\n" * 12 + ".G", LayoutProblem.TOO_TALL, 13, 2),
        ("RR..\n..GG\n..G", LayoutProblem.HANGS_FROM_NOTHING, 2, 3),
        ("...\nRGB", LayoutProblem.HANGS_FROM_NOTHING, 2, 1),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_file_is_refused_with_its_cause_line_and_column(text, problem, line, column):
    assert refusal(text) == (problem, line, column)


pieces = st.sampled_from([*'RGBowВ._ ,;\t\n\n\n#"{x1Я\r\xa0', "R R ", "RRG\n", "Title\n", "//"])
files = st.lists(pieces, max_size=60).map("".join).map(str.encode) | st.binary(max_size=30)


@settings(max_examples=600)
@given(files)
def test_any_file_gives_a_playable_layout_or_a_worded_error(data):
    try:
        bubbles = read_layout(data).bubbles
    except BadFileError as error:
        english, russian = (explain_file(error, LAYOUT_PROBLEMS, each) for each in Language)
        assert english != russian
    else:
        assert bubbles
        assert not cut_off(set(bubbles))
        assert all(0 <= row < 12 and 0 <= column < COLUMNS for row, column in bubbles)


@settings(max_examples=150)
@given(
    st.lists(st.text("ROYGBPW..", min_size=6, max_size=6), min_size=1, max_size=12),
    st.sampled_from(["", " ", "\t", ",", ";"]),
    st.sampled_from(["", "# Title\n", "My title\n"]),
    st.sampled_from([str.upper, str.lower]),
)
def test_a_picture_that_is_written_out_is_read_back_unchanged(rows, separator, header, case):
    rows = ["R" + row for row in rows]
    bubbles = cells(*("...." + row for row in rows))
    text = header + "\n".join(separator.join(case(row)) for row in rows)
    if cut_off(set(bubbles)):
        assert refusal(text)[0] is LayoutProblem.HANGS_FROM_NOTHING
    else:
        assert read(text).bubbles == bubbles
