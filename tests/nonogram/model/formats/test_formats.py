import re
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from common.decoding import MAX_BYTES, BadFileError, FileProblem
from common.language import Language
from common.view.text import explain_file
from nonogram.model.formats.any_format import read_puzzles
from nonogram.model.formats.non import write_non
from nonogram.model.formats.problems import FormatProblem as Problem
from nonogram.model.formats.reading import PictureProblem, tidy_title
from nonogram.model.formats.webpbn import write_webpbn
from nonogram.model.formats.writing import write_plain
from nonogram.view.files.format_text import FORMAT_PROBLEMS
from nonogram.view.files.picture_text import PICTURE_PROBLEMS
from tests.nonogram.model.formats.forms import first_reading
from tests.nonogram.model.solver.puzzles import PUBLIC_DATA, clues_only
from tests.nonogram.pictures import pictures, puzzle_of

SAMPLES = Path(__file__).parents[3] / "samples"

FLAG = puzzle_of("...", "#.#", "##.", "...")
SIZE = "width 3\nheight 4\n"
ROWS, COLUMNS = "rows\n0\n1,1\n2\n0\n", "columns\n2\n1\n1\n"
NON = SIZE + ROWS + COLUMNS
XML = write_webpbn(FLAG).decode()
XML_CLUES = write_webpbn(clues_only(FLAG)).decode()
IMAGE = "<solution><image>|...| |X.X| |XX.| |...|</image></solution>"


def xml(inside, attributes=""):
    return f"<puzzleset><puzzle {attributes}>{inside}</puzzle></puzzleset>"


def read(text, encoding="utf-8"):
    return first_reading(text.encode(encoding)).puzzle


def refusal(data):
    with pytest.raises(BadFileError) as caught:
        first_reading(data)
    for language in Language:
        words = explain_file(caught.value, PICTURE_PROBLEMS | FORMAT_PROBLEMS, language)
        assert len(words) < 300
    return caught.value


@pytest.mark.parametrize(
    "text",
    [
        NON,
        SIZE + COLUMNS + ROWS,
        ROWS + COLUMNS + SIZE,
        NON.replace("\n", "\n\n"),
        NON.replace("\n", " \r\n").replace(",", " ").upper(),
        NON.replace("\n0\n", "\n\n"),
        NON.replace("\n0\n", "\n\n").replace("columns", "\ncolumns"),
        SIZE + COLUMNS + "rows\n\n1, 1\n2\n\n",
        ROWS.replace("rows", "rows 4") + COLUMNS.replace("columns", "columns 3"),
        f'# Mine\nlicense CC0\n{SIZE}saved "0?\n11"\n{ROWS}# Next\n{COLUMNS}by "Me"',
        ROWS + COLUMNS,
        "rows 4\ncolumns 3\n" + ROWS + COLUMNS,
        NON + "====\n2004, drawn by me\n",
        NON.replace("columns", "Столбцы:\ncolumns") + "Конец\n",
        "color a #000000\n" + SIZE + re.sub("([12])", r"\1a", ROWS + COLUMNS),
        "color red FF0000\n" + SIZE + re.sub("([12])", r"red \1", ROWS + COLUMNS),
        XML_CLUES,
        "\n  " + XML_CLUES.replace("<line></line>", "<line><count>0</count></line>"),
        XML_CLUES.replace('defaultcolor="black"', 'defaultcolor="white"').replace(
            "<count>", '<count color="black">'
        ),
        XML_CLUES.replace(
            "</puzzle>", '<solution type="saved"><image>|?|</image></solution></puzzle>'
        ),
    ],
)
def test_every_dialect_of_clues_reads_the_same(text):
    assert read(text) == clues_only(FLAG)


@pytest.mark.parametrize(
    "text",
    [
        NON + 'goal "000101110000"',
        NON + "goal 000X0XXX0000\n",
        NON + 'goal "000\n101\n110\n000"\nby "Me"',
        NON + "goal\n000\n101\n110\n000\n",
        SIZE + 'goal "000101110000"',
        SIZE + 'goal "...#.###...."',
        SIZE + "color a #ff0000\ncolor b #0000ff\ngoal 000a0aaa0000",
        xml(IMAGE),
        xml(IMAGE.replace("|X.X|", "| [X] [.]\n X |")),
        xml('<color name="red" char="r"/><color name="white" char=" "/>' + IMAGE)
        .replace("X", "r")
        .replace(".", " "),
        xml(IMAGE.translate(str.maketrans(".X", "X.")), 'backgroundcolor="black"'),
        '<!DOCTYPE pbn SYSTEM "missing.dtd">' + xml(IMAGE),
    ],
)
def test_every_dialect_of_goal_reads_the_same(text):
    assert read(text) == FLAG


def test_a_dtd_is_never_opened(tmp_path):
    dtd = tmp_path / "pbn.dtd"
    dtd.write_text('<!ENTITY name "From the DTD">')
    text = f'<!DOCTYPE pbn SYSTEM "{dtd.as_uri()}">' + xml("<title>&name;</title>" + IMAGE)
    assert read(text).title == "&name;"


@pytest.mark.parametrize(
    "text",
    ['title "&copy; A &amp;lt; B"\n' + NON, xml("<title>&copy; A &amp;lt; B</title>" + IMAGE)],
)
def test_html_entities_in_a_title_are_read_once(text):
    assert read(text).title == "© A &lt; B"


@pytest.mark.parametrize(
    ("declared", "actual"),
    [
        *[(each, each) for each in ("UTF-8", "UTF-16", "windows-1251", "koi8-r", "cp866")],
        ("windows-1251", "utf-8"),
        ("UTF-16", "utf-8"),
        ("UTF-8", "utf-8-sig"),
    ],
)
def test_xml_is_read_in_its_own_encoding_even_after_an_editor_changed_it(declared, actual):
    text = f'<?xml version="1.0" encoding="{declared}"?>' + xml("<title>Шар</title>" + IMAGE)
    assert read(text, actual).title == "Шар"


@pytest.mark.parametrize("declared", ["klingon", "ascii", "UTF-8", "UTF-16", "shift_jis", "hex"])
def test_xml_that_its_parser_cannot_decode_must_be_saved_as_utf8(declared):
    text = f'<?xml version="1.0" encoding="{declared}"?>' + xml("<title>Шар</title>" + IMAGE)
    assert refusal(text.encode("cp1251")).problem is FileProblem.NOT_UNICODE


def test_of_a_set_the_first_puzzle_is_read_and_the_reading_says_so():
    reading = first_reading(XML.replace("</puzzleset>", "<puzzle/></puzzleset>").encode())
    assert (reading.puzzle, reading.place) == (FLAG, (1, 2))


def test_every_playable_puzzle_of_a_set_is_read():
    puzzles = f"<puzzle>{IMAGE}</puzzle><puzzle/><puzzle>{IMAGE}</puzzle>"
    found = read_puzzles(f"<puzzleset>{puzzles}</puzzleset>".encode())
    assert [each.reading.place for each in found] == [(1, 3), (3, 3)]


REFUSALS = [
    (NON.replace("1,1", "1a,1b"), Problem.COLOURS, 5),
    (NON.replace("1,1", "1,-1"), Problem.NOT_A_CLUE, 5),
    (NON.replace("1,1", "9" * 5000), Problem.NOT_A_CLUE, 5),
    (NON.replace("1,1", "1," * 101), Problem.CLUE_TOO_LONG, 5),
    (SIZE + ROWS, Problem.MISSING_PART, None),
    (SIZE + 'goal "aa0bb0000000"', Problem.COLOURS, 3),
    (SIZE + "goal 121212121212", Problem.COLOURS, 3),
    (NON + "color a #f00\ncolor b #00f\ngoal 000a0bab0000", Problem.COLOURS, 14),
    (NON.replace("1,1", "1,1a"), Problem.COLOURS, 5),
    (XML.replace("|X.X|", "|X[X.]X|"), Problem.XML_UNKNOWN_CELL, 20),
    (NON + ROWS, Problem.REPEATED_PART, 12),
    (NON.replace("width 3", "width 0"), Problem.BAD_SIZE, 1),
    (NON.replace("rows", "rows 5"), Problem.SIZES_DISAGREE, 3),
    (NON.replace("width 3", "width 201"), PictureProblem.TOO_WIDE, 1),
    (NON.replace("height 4", "height 99999999999999"), PictureProblem.TOO_TALL, 2),
    (NON.replace("1,1\n", ""), Problem.ROW_COUNT, 3),
    (NON + "1\n", Problem.COLUMN_COUNT, 8),
    (NON.removesuffix("1\n"), Problem.COLUMN_COUNT, 8),
    (NON + "goal 0101", Problem.GOAL_LENGTH, 12),
    (NON + "goal 000110110000", Problem.GOAL_CONTRADICTS_ROW, 5),
    (NON + "goal 000101011000", Problem.GOAL_CONTRADICTS_COLUMN, 9),
    (SIZE + "goal 000000000000", PictureProblem.NOTHING_FILLED, None),
    (XML.replace("<count>2", '<count color="red">2', 1), Problem.COLOURS, 7),
    (xml('<color name="red" char="r"/>' + IMAGE.replace("XX", "Xr")), Problem.COLOURS, 1),
    (XML.replace("<count>2", "<count>two"), Problem.NOT_A_CLUE, 14),
    (XML.replace("<count>2</count>", "2"), Problem.XML_BARE_CLUE, 14),
    (XML.replace('"columns"', '"rows"'), Problem.REPEATED_PART, 11),
    (XML.replace("|...|\n", "", 1), Problem.GOAL_SIZE, None),
    (XML.replace("|X.X|", "|XX.|"), Problem.GOAL_CONTRADICTS_ROW, 13),
    (XML.replace("|X.X|", "|X.X.|"), PictureProblem.UNEVEN_ROW, 20),
    (XML.replace("|X.X|", "X.X"), Problem.XML_NOT_A_ROW, 20),
    (XML.replace("|X.X|", "|X?X|"), Problem.XML_UNKNOWN_CELL, 20),
    (XML.replace('"grid"', '"triddler"'), Problem.XML_NOT_A_GRID, 3),
    ("\n" + XML.replace("</image>", ""), Problem.XML_SYNTAX, 25),
    (xml(f'<clues type="rows">{"<line/>" * 201}</clues>'), PictureProblem.TOO_TALL, 1),
    (xml(IMAGE.replace("|X.X|", f"|{'X' * 201}|")), PictureProblem.TOO_WIDE, 1),
    (xml(IMAGE + IMAGE.replace("XX.", ".XX")), PictureProblem.RIVAL_PICTURES, 1),
    (xml(""), Problem.MISSING_PART, None),
    ('<?xml version="1.0"?><project/>', Problem.XML_NO_PUZZLE, None),
    ("<puzzleset>" + "<a/>" * 100_000, Problem.XML_TOO_MANY_ELEMENTS, None),
    ("<puzzleset>" + "<a>" * 100_000, Problem.XML_TOO_DEEP, 1),
    ('<!DOCTYPE a [\n<!ENTITY b "c">]>' + xml(IMAGE), Problem.XML_ENTITIES, 2),
    ('<!DOCTYPE a [%unread; <!ENTITY % b SYSTEM "c">]>' + xml(IMAGE), Problem.XML_ENTITIES, 1),
    ('<!DOCTYPE a [<!ATTLIST b c CDATA "d">]>' + xml(IMAGE), Problem.XML_ATTRIBUTE_LISTS, 1),
    (XML + " " * MAX_BYTES, FileProblem.TOO_BIG, None),
]


@pytest.mark.parametrize(
    ("text", "problem", "line"), REFUSALS, ids=[problem.name for _, problem, _ in REFUSALS]
)
def test_a_bad_file_is_refused_with_its_cause_and_line(text, problem, line):
    error = refusal(text.encode())
    assert (error.problem, error.facts.get("line")) == (problem, line)


def test_every_problem_is_worded():
    assert set(FORMAT_PROBLEMS) == set(Problem)


def test_clues_that_cannot_be_met_are_left_for_the_solver_to_judge():
    assert read(NON.replace("1,1", "4")).rows == ((), (4,), (2,), ())


@pytest.mark.parametrize(
    "header", ["rows 2\ncolumns 3", "width 3\nheight 2", "<Boat>", "Rows", "Goal\nwidth 3"]
)
def test_a_picture_with_a_header_like_another_format_is_still_a_picture(header):
    assert read(f"{header}\n101\n110\n").picture == puzzle_of("#.#", "##.").picture


@given(st.sampled_from([XML, NON + 'goal "000101110000"']), st.data())
def test_a_damaged_file_is_read_or_refused_and_never_crashes_the_reader(text, data):
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.integers(start, start + 30))
    damaged = (text[:start] + data.draw(st.text('0 1\n"<>&|X²-')) + text[end:]).encode()
    try:
        puzzle = first_reading(damaged).puzzle
    except BadFileError:
        refusal(damaged)
    else:
        assert first_reading(write_non(puzzle)).puzzle == puzzle


@pytest.mark.parametrize("write", [write_plain, write_non, write_webpbn])
@given(rows=pictures(), title=st.text())
@example(rows=["#"], title='"<Кот> & rows"')
@example(rows=["###"] * 3, title="&amp;")
@example(rows=[".", "#", "."], title="")
@example(rows=["....", "....", ".#..", "...."], title="")
@example(rows=["#." * 100] * 200, title="")
def test_what_is_written_reads_back_the_same(write, rows, title):
    puzzle = puzzle_of(*rows, title=title)
    kept = "" if write is write_plain else tidy_title(tidy_title(title))
    assert first_reading(write(puzzle)).puzzle == puzzle._replace(title=kept)


@pytest.mark.parametrize("write", [write_non, write_webpbn])
def test_clues_alone_read_back_the_same(write):
    assert first_reading(write(clues_only(FLAG))).puzzle == clues_only(FLAG)


@pytest.mark.skipif(not PUBLIC_DATA.is_dir(), reason="The public puzzles are absent.")
def test_other_programs_files_are_read_or_refused_as_they_should_be():
    def data(name):
        return (PUBLIC_DATA / name).read_bytes()

    dancer = first_reading(data("survey/00001-dancer.non")).puzzle
    assert first_reading(data("exchange/webpbn-00001.xml")).puzzle[:3] == dancer[:3]
    assert first_reading(data("exchange/webpbn-26167.non")).puzzle.width == 10
    assert first_reading(data("exchange/soups_on.xml")).puzzle[2:] == (None, "Soup's on!")
    assert refusal(data("exchange/take_two.xml")).problem is Problem.COLOURS
    assert refusal(data("exchange/wake_up.xml")).problem is Problem.XML_NOT_A_GRID


def test_a_clue_may_fill_the_longest_line_exactly():
    puzzle = puzzle_of("##" + ".#" * 99)._replace(picture=None)
    assert first_reading(write_non(puzzle)).puzzle == puzzle
