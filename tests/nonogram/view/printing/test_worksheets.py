import random
import re
import unicodedata
from collections import Counter
from itertools import chain

import pytest
from PIL import ImageFont, ImageOps

from common.language import Language
from nonogram.model.puzzle import Puzzle
from nonogram.view.printing import lettering
from nonogram.view.printing.worksheets import Task, Worksheets
from tests.nonogram.paper import page_image, page_texts, page_words
from tests.nonogram.pictures import BOAT, puzzle_of

_BELOW_THE_HEADING, _ABOVE_THE_FOOTER = 68, 790  # Points.


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "sheet.pdf"


def make(pdf, *tasks, language=Language.EN):
    sheets = Worksheets(tasks, language)
    pdf.write_bytes(sheets.pdf())
    return sheets


def grouped(words, place):
    """The numbers, as one tuple for each place, in the order of reading."""
    groups = {}
    for word in sorted(words, key=lambda word: (round(place(word)), word.top, word.left)):
        groups.setdefault(round(place(word)), []).append(int(word.text))
    return [tuple(group) for group in groups.values()]


def ink_of(pdf, page, top, bottom):
    """A band of the page, cut down to what is drawn in it, in white on black."""
    image = page_image(pdf, page)
    band = ImageOps.invert(image.crop((0, 2 * top, image.width, 2 * bottom)))
    return band.crop(band.getbbox())


def cells_seen(image, width, height):
    return [
        "".join(
            ".#"[image.getpixel((image.width * x // width, image.height * y // height)) > 127]
            for x in range(1, width, 2)
        )
        for y in range(1, height, 2)
    ]


def test_the_clues_stand_in_order_left_of_and_above_the_field(pdf):
    make(pdf, Task("Gate", puzzle_of("##.#", "....", "#.##", "#..#")))
    words = [w for w in page_words(pdf)[0] if _BELOW_THE_HEADING < w.top < _ABOVE_THE_FOOTER]
    field_left, field_top = 34 + 2 * 28.3, 71 + 2 * 28.3  # Two cells of 10 mm for the clues.
    rows = grouped([word for word in words if word.right < field_left], lambda word: word.top)
    columns = grouped([word for word in words if word.bottom < field_top], lambda word: word.left)
    assert rows == [(2, 1), (0,), (1, 2), (1, 1)]
    assert columns == [(1, 2), (1,), (1,), (1, 2)]


def test_the_field_is_blank_and_the_answer_is_the_picture_on_a_page_of_its_own(pdf):
    boat = puzzle_of(*BOAT)
    make(pdf, Task("Boat", boat, boat.picture))
    assert ["Answer" in page for page in page_texts(pdf)] == [False, True]
    sheet, answer = (ink_of(pdf, page, _BELOW_THE_HEADING, _ABOVE_THE_FOOTER) for page in (1, 2))
    assert [row[1:] for row in cells_seen(sheet, 2 * 8, 2 * 7)[2:]] == ["......."] * 5
    assert cells_seen(answer, 2 * 7, 2 * 5) == BOAT


def test_an_answer_keeps_its_puzzles_number(pdf):
    boat = puzzle_of(*BOAT)
    make(pdf, Task("Lost", boat), Task("Boat", boat, boat.picture))
    answers = page_texts(pdf)[1]
    assert "2. Boat" in answers
    assert "Lost" not in answers


def test_a_cyrillic_title_is_drawn_in_its_own_letters(pdf):
    drawings = set()
    for title in ("Ёжик", "Щука"):
        assert make(pdf, Task(title, puzzle_of("#")), language=Language.RU).notes == []
        assert title in page_texts(pdf)[0]
        drawings.add(ink_of(pdf, 1, 0, 52).tobytes())
    assert len(drawings) == 2  # Four boxes would look the same both times.


@pytest.mark.parametrize(
    "title", [r") Tj (\ endstream %", unicodedata.normalize("NFD", "Чайка"), "<b>&{x}"]
)
def test_a_title_stays_text(pdf, title):
    assert make(pdf, Task(title, puzzle_of("#"))).notes == []
    assert unicodedata.normalize("NFC", title) in page_texts(pdf)[0]


def test_a_long_title_is_cut_inside_the_margin(pdf):
    make(pdf, Task("Ш" * 100, puzzle_of("#")))
    assert "Ш…" in page_texts(pdf)[0]
    assert 2 * 480 < ink_of(pdf, 1, 0, 52).width < 2 * 530


def test_letters_that_no_font_has_are_named(pdf):
    (note,) = make(pdf, Task("Cat \U00013000", puzzle_of("#"))).notes
    assert "no font was found for them: \U00013000." in note
    assert "Cat ?" in page_texts(pdf)[0]


@pytest.mark.skipif(not hasattr(ImageFont, "load_default_imagefont"), reason="An old Pillow.")
def test_without_system_fonts_latin_prints_and_cyrillic_asks_for_a_font(pdf, monkeypatch):
    monkeypatch.setattr(lettering, "_FONT_FILES", [])
    assert make(pdf, Task("Boat", puzzle_of(*BOAT))).notes == []
    (note,) = make(pdf, Task("Яхта", puzzle_of(*BOAT))).notes
    assert "Я а т х" in note
    assert "DejaVu Sans" in note


def test_the_largest_puzzle_is_cut_into_pages_that_hold_every_clue(pdf):
    chance = random.Random(1)
    puzzle = Puzzle.from_picture([chance.random() < 0.9 for _ in range(200)] for _ in range(200))
    sheets = make(pdf, Task("Snow", puzzle))
    pages = page_texts(pdf)
    under_headings = [
        word for page in page_words(pdf) for word in page if word.top > _BELOW_THE_HEADING
    ]
    numbers = [*chain(*puzzle.rows, *puzzle.columns), *range(1, len(pages) + 1)]
    assert Counter("".join(word.text for word in under_headings)) == Counter(
        "".join(map(str, numbers))
    )
    assert f"takes {len(pages)}, to be joined" in sheets.notes[0]
    assert "row 1, place 2" in pages[1]


def test_the_file_is_small_and_its_index_points_at_its_objects(pdf):
    boat = puzzle_of(*BOAT)
    make(pdf, Task("Лодка", boat, boat.picture))
    data = pdf.read_bytes()
    table = data[int(data.split()[-2]) :]
    starts = [int(start) for start in re.findall(rb"(\d{10}) 00000 n", table)]
    assert table.startswith(b"xref")
    assert len(starts) == data.count(b"endobj")
    assert all(data.startswith(b"%d 0 obj" % n, start) for n, start in enumerate(starts, 1))
    assert len(data) < 10_000
