import csv
import io
import re
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import given

from common.language import Language
from course.grading.view.csv_report import csv_report
from course.grading.view.gradebook import gradebook
from course.grading.view.html_report import html_report
from course.grading.view.svg import puzzle_svg
from course.grading.view.terminal_report import Progress, terminal_report
from nonogram.model.formats.skipping import Reason
from nonogram.model.solver.steps import Conclusion, Technique, Verdict
from tests.course.grading.made_up_class import FLAG
from tests.course.grading.model.entries import DIAGONAL, refused, report_of, skipped, solved
from tests.nonogram.model.solver.puzzles import noise
from tests.nonogram.pictures import BOAT, black_cells, pictures, puzzle_of

EN, RU = Language.EN, Language.RU
NASTY = '<img src=x onerror="a()">&amp;{x}\x1b[2J\u202e\udcff'
SPELLED = '<img src=x onerror="a()">&amp;{x}\\x1b[2J\\u202e\\udcff'


class Page(HTMLParser):
    def __init__(self, report, language=EN):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(html_report(report, language).decode())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [value for key, value in self.attributes if key == name]


def table(report, language=EN):
    return list(csv.DictReader(io.StringIO(csv_report(report, language).decode("utf-8-sig"))))


def nasty_report():
    return report_of(
        solved(BOAT, NASTY, NASTY, title=NASTY),
        solved(BOAT, NASTY, "s2"),
        refused(NASTY + "2", NASTY, NASTY, NASTY),
        refused(NASTY, None, NASTY),
        skipped(Reason.ARCHIVE, NASTY + "3", NASTY),
        skipped(Reason.ARCHIVE, NASTY + "3", None),
    )


def cells_in(svg, style):
    """Follow the strokes of a path, as a browser would."""
    cells = []
    path = ElementTree.fromstring(svg).find(f".//path[@class='{style}']").get("d")
    for row, strokes in re.findall(r"M0 (\d+)\.5([^M]*)", path):
        column = 0
        for gap, length in re.findall(r"m(\d+) 0h(\d+)", strokes):
            column += int(gap) + int(length)
            cells += [(int(row), each) for each in range(column - int(length), column)]
    return cells


@pytest.mark.parametrize("language", Language)
def test_names_and_titles_stay_text_in_every_report(language):
    page = Page(nasty_report(), language)
    assert "img" not in page.tags
    reports = [page.text, terminal_report(nasty_report(), language)]
    reports.append(
        "".join(cell for row in table(nasty_report(), language) for cell in row.values())
    )
    for text in reports:
        assert SPELLED in text
        assert not set(text) & set("\x1b\u202e\udcff")


def test_the_page_needs_no_other_file_and_every_link_leads_somewhere():
    page = Page(nasty_report())
    assert not page.tags & {"script", "link", "iframe", "object"}
    assert not page.values("src")
    assert "url(" not in page.text
    assert len(set(page.values("id"))) == len(page.values("id"))
    assert page.values("href")
    assert set(page.values("href")) <= {f"#{each}" for each in page.values("id")}


def test_the_page_leads_with_those_who_need_a_person_and_folds_the_rest():
    passed = solved(BOAT, student="ann"), solved(FLAG, "b", "ann")
    unread = [refused(f"{number}.pic", "cy") for number in range(6)]
    page = html_report(report_of(*passed, *unread, students=["bob"]), EN).decode()
    rows = re.findall(r'of-(\w+)">.*?"student" id="\w+"( open)?>.*?<b>(\w+)', page, re.DOTALL)
    assert rows == [("check_by_hand", " open", "cy"), ("fail", "", "bob"), ("pass", "", "ann")]
    assert '<details class="more"><summary>2 more<' in page
    for result, _, _ in rows:
        assert f'id="show-{result}"' in page
        assert f"#show-{result}:checked ~ .results:not(.of-{result})" in page


@pytest.mark.parametrize(("language", "separator", "other"), [(EN, ",", ";"), (RU, ";", ",")])
def test_the_gradebook_is_sorted_by_name_and_holds_no_formula(language, separator, other):
    names = ["Яна", "ёж", "Ева", "Жук", "s10", "S9", f"=1{other}+2", NASTY]
    data = gradebook(report_of(students=names), language)
    _, *rows = csv.reader(io.StringIO(data.decode()), delimiter=separator)
    assert data.startswith(b"\xef\xbb\xbf")
    assert rows[0][0] == SPELLED
    assert [row[0] for row in rows[1:]] == [
        f"'=1{other}'+2",
        "S9",
        "s10",
        "Ева",
        "ёж",
        "Жук",
        "Яна",
    ]


def test_the_page_shows_how_an_unread_file_begins():
    page = Page(report_of(refused(excerpt="CAT 4x3\n" + "row\n" * 50)))
    assert "CAT 4x3\n" + "row\n" * 9 + "…" in page.text


@given(pictures(largest=6))
def test_the_drawing_has_exactly_the_picture_s_cells(rows):
    puzzle = puzzle_of(*rows)
    assert cells_in(puzzle_svg(puzzle, puzzle.picture, None)[0], "ink") == black_cells(puzzle)


def test_clues_stand_beside_their_rows_and_above_their_columns():
    puzzle = puzzle_of("#.#", "#..", *["#.#"] * 10)
    svg = ElementTree.fromstring(puzzle_svg(puzzle, None, None)[0])
    assert [row.text for row in svg.find("g[@class='rows']")] == ["1 1", "1"] + ["1 1"] * 10
    levels = [(level.text, level.get("x")) for level in svg.find("g[@class='columns']")]
    assert levels == [("12010", "6 13 30 46 53"), ("1", "50")]


def test_three_digit_clues_of_neighbouring_columns_stay_apart():
    svg, _ = puzzle_svg(puzzle_of(*["##"] * 100), None, None)
    assert '<text x="5 10 15 25 30 35" y="-6" class="narrow">100100</text>' in svg


def test_ambiguous_cells_are_marked():
    entry = solved(["#...#", ".#..#", "....#"])
    other = puzzle_of(".#..#", "#...#", "....#").picture
    svg, _ = puzzle_svg(entry.reading.puzzle, entry.picture, other)
    assert (cells_in(svg, "lost"), cells_in(svg, "won")) == ([(0, 0), (1, 1)], [(0, 1), (1, 0)])
    assert {"lost", "won"} <= set(Page(report_of(solved(DIAGONAL))).values("class"))


def test_the_largest_and_busiest_picture_stays_small_on_the_page():
    puzzle = noise(1, 200)
    assert len(puzzle_svg(puzzle, puzzle.picture, None)[0]) < 5 * 200 * 200  # Bytes for each cell.


def test_the_table_is_comma_separated_and_marked_for_excel():
    data = csv_report(report_of(solved(BOAT, student=None, title='Лодка, "Заря"')), RU)
    assert data.startswith(b"\xef\xbb\xbf" + "путь,название,".encode())
    assert 'a.txt,"Лодка, ""Заря""",7,5,одно решение,логика линий,0.250,нет,,,\r\n'.encode() in data


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1"])
def test_an_apostrophe_goes_before_what_looks_like_a_formula(cell):
    (row,) = table(report_of(solved(BOAT, cell, None, title=cell)))
    assert row["path"] == row["title"] == f"'{cell}"
    assert table(report_of(students=[cell]))[0]["student"] == f"'{cell}"


def test_no_formula_appears_where_excel_splits_at_semicolons():
    assert table(report_of(solved(BOAT, title="a-b;=1")))[0]["title"] == "a-b;'=1"


def test_the_table_has_a_row_for_a_student_with_no_file():
    rows = table(report_of(solved(BOAT), solved(FLAG, "b.txt"), students=["s2"]))
    results = [(row["student"], row["result"], row["notes"]) for row in rows]
    assert [row["by the checklist"] for row in rows[1:]] == ["files in order", "files not in order"]
    assert results[:2] == [("s1", "", "No program was found.")] * 2
    assert results[2:] == [("s2", "", "No program was found. No picture was found.")]


@pytest.mark.parametrize(
    ("second", "note"),
    [
        (solved(BOAT[::-1], "b"), "All the pictures are 7×5."),
        (solved(BOAT, "b"), "Not counted again, as the picture is the same: b."),
        (solved(FLAG, "b", clues=True), "Not counted, as the clues are stored: b."),
        (solved(DIAGONAL, "b"), "Several solutions: b."),
        (solved(DIAGONAL, "b"), "differs in 4 cells (from row 1, column 1)"),
        (solved(["#."], "b"), "One cell thick, so perhaps no picture: b."),
        (solved(BOAT, "b", "s2"), "Shares a picture with s2."),
        (refused("b"), "Not read, perhaps the student's own format: b."),
        (skipped(Reason.ARCHIVE, "b"), "Skipped, but may hold pictures: b (archive)."),
        (skipped(Reason.ARCHIVE, "b", None), "Skipped, but may hold pictures: b (archive)."),
    ],
)
def test_the_terminal_and_the_page_say_why(second, note):
    report = report_of(solved(BOAT), second)
    assert note in terminal_report(report, EN)
    assert note in Page(report).text


@pytest.mark.parametrize("lacked_sat", [False, True])
def test_an_unknown_verdict_names_the_extra_only_if_it_was_missing(lacked_sat):
    unknown = Conclusion(Verdict.UNKNOWN, Technique.SEARCH, lacked_sat=lacked_sat)
    report = report_of(replace(solved(BOAT), conclusion=unknown))
    for text in (terminal_report(report, EN), Page(report).text):
        assert "--timeout" in text
        assert ("[sat]" in text) == lacked_sat


@pytest.mark.parametrize("is_terminal", [False, True])
def test_progress_shows_only_on_a_terminal_and_is_wiped(is_terminal):
    stream = io.StringIO()
    stream.isatty = lambda: is_terminal
    progress = Progress(stream, EN)
    progress.show(1, 4)
    progress.close()
    line = "[#####...............] Checked 1 of 4"
    assert stream.getvalue() == (f"\r{line}\r{' ' * (len(line) + 2)}\r" if is_terminal else "")
