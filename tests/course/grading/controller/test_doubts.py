"""Files that look like more, or like less, than they are."""

import pytest
from PIL import Image

from common.language import Language
from course.grading.model.review.files import Part, part_of
from course.grading.view.wording import student_notes
from tests.course.grading.controller.test_deciding import GAME, only_student, png, saved, town
from tests.course.grading.made_up_class import FLAG, JAVA_PROJECT
from tests.nonogram.pictures import BOAT

LINK = "https://gitlab.example.org/ann/lab"
PDF = b"%PDF-1.4\n%%EOF\n"
LETTER = ["###..", "#..#.", "####.", "#...#", "####."]


@pytest.fixture
def result(grade):
    """The status of a student with these files, and the notes as one text."""

    def result(files):
        report = grade({f"ann/{name}": content for name, content in files.items()})
        student = only_student(report)
        return student.checklist.status.value, " ".join(student_notes(student, Language.EN))

    return result


def enlarged(rows, factor):
    return png(["".join(cell * factor for cell in row) for row in rows for _ in range(factor)])


def in_colours(rows, paper, ink):
    image = Image.new("RGB", (len(rows[0]), len(rows)))
    image.putdata([ink if cell == "#" else paper for row in rows for cell in row])
    return saved(image)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("gitlab.txt", LINK),
        ("ссылка.txt", f"Здравствуйте! Моя работа лежит здесь: {LINK}.\r\n".encode("cp1251")),
        ("link.txt", f"{LINK}\r\n".encode("utf-16")),
        ("link.md", f"Here is [my lab]({LINK})"),
        ("README.md", f"# Lab 2\n\nThe code is at {LINK}\n"),
        ("clone", "git clone git@gitlab.example.org:ann/lab.git"),
        ("where.txt", "See gitlab.com/ann/nonogram, please"),
        ("report.PDF", PDF),
        ("отчёт.docx", b"PK\3\4"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "",
)
def test_a_link_or_a_report_is_looked_at_only_where_it_stands_for_the_work(result, name, content):
    status, notes = result({name: content, "desktop.ini": "[ViewState]"})
    assert (status, name in notes) == ("check_by_hand", True)
    assert result({"one.txt": BOAT})[0] == "fail"  # Each call adds to the same folder.
    assert result({"two.txt": FLAG})[0] == "pass"


@pytest.mark.parametrize("files", [{"gitlab.txt": LINK}, {"report.pdf": PDF}])
def test_a_link_or_a_report_does_not_excuse_a_program_with_no_pictures(result, files):
    assert result({**JAVA_PROJECT, **files})[0] == "fail"


@pytest.mark.parametrize("text", [f"[update]\nserver = {LINK}\n", f'{{"homepage": "{LINK}"}}'])
def test_an_address_among_settings_is_no_link_to_the_work(result, text):
    assert result({"settings": text})[0] == "fail"


@pytest.mark.parametrize("folder", ["src/gui/levels", "ui/maps", "icons"])
def test_an_image_that_opens_is_doubted_and_never_discarded(grade, folder):
    levels = [LETTER, LETTER[::-1], [row[::-1] for row in LETTER], BOAT]
    report = grade({f"ann/{folder}/{at}.png": png(rows) for at, rows in enumerate(levels)})
    assert (len(report.entries), only_student(report).checklist.status.value) == (
        4,
        "check_by_hand",
    )


@pytest.mark.parametrize(
    ("code", "status"),
    [(GAME, "fail"), (GAME + "image.getRGB(x, y);", "check_by_hand")],
    ids=["no", "yes"],
)
def test_a_toolbar_that_is_only_shown_is_listed_but_is_no_reason_to_look(result, code, status):
    icons = dict.fromkeys(["new.png", "open.png", "save.png"], png(town(20)))
    found, notes = result({"Game.java": code, "boat.txt": BOAT, **icons})
    assert (found, "Perhaps icons rather than puzzles: new.png" in notes) == (status, True)
    assert ("Only one picture was found." in notes) == (status == "fail")


def test_a_text_with_the_address_of_the_work_is_called_a_link(grade, result):
    assert "gitlab.txt (link to a folder or a site)" in result({"gitlab.txt": LINK})[1]
    assert list(map(part_of, grade({}).skips)) == [Part.WORDS]


@pytest.mark.parametrize(
    ("files", "status"),
    [
        ({"1.png": png(LETTER), "2.png": enlarged(LETTER[::-1], 2)}, "check_by_hand"),
        ({"1.txt": LETTER, "2.png": enlarged(LETTER[::-1], 3)}, "check_by_hand"),
        ({"1.png": enlarged(LETTER, 2), "2.png": enlarged(LETTER[::-1], 2)}, "fail"),
        ({"1.png": png(LETTER), "2.png": enlarged(LETTER[::-1], 20)}, "fail"),
        ({"1.png": enlarged(LETTER, 2)}, "fail"),
        ({"1.png": enlarged(LETTER, 2), "2.png": png(town(10))}, "pass"),
    ],
)
def test_a_picture_in_thick_strokes_may_be_of_either_size(result, files, status):
    found, notes = result(files)
    assert (found, "thick strokes: 2.png." in notes) == (status, status == "check_by_hand")


@pytest.mark.parametrize("scores", ["100\n110\n", "1000\n1101\n", "110\n100\n100\n", "11\n10\n11"])
@pytest.mark.parametrize("other", ["10\n10\n", BOAT])
def test_a_size_and_scores_are_not_counted_as_pictures(result, scores, other):
    status, notes = result({"records.txt": scores, "size.txt": other})
    assert (status, "Perhaps scores or a size" in notes) == ("check_by_hand", True)


@pytest.mark.parametrize("small", ["111\n101\n111\n", "010\n111\n", "#.\n#.\n", "10001\n11111\n"])
def test_a_small_picture_is_not_taken_for_numbers(result, small):
    assert result({"small.txt": small, "boat.txt": BOAT})[0] == "pass"


@pytest.mark.parametrize(
    ("paper", "ink", "status"),
    [
        ((201, 31, 31), (200, 30, 30), "check_by_hand"),
        ((255, 255, 255), (247, 247, 247), "check_by_hand"),
        ((255, 255, 255), (220, 220, 220), "pass"),
        ((0, 131, 0), (255, 0, 0), "pass"),  # As greys, these two are nearly the same.
    ],
)
def test_two_colours_that_look_like_one_are_a_swatch(result, paper, ink, status):
    files = {f"{side}.png": in_colours(town(side), paper, ink) for side in (10, 15)}
    assert result(files)[0] == status


def test_a_readme_with_no_link_is_only_prose(result):
    assert result({"README.md": "# Lab 2\n\nI will finish it next week.\n"})[0] == "fail"


def test_students_who_use_the_same_icons_share_no_picture(grade):
    files = {"Game.java": GAME, "exit.png": png(town(20))}
    both = {f"{who}/{name}": data for who in ("ann", "bob") for name, data in files.items()}
    assert grade(both).shared == []
    assert grade({"ann/Load.java": "getRGB", "bob/Load.java": "getRGB"}).shared


@pytest.mark.parametrize(
    ("name", "decodings"), [("logo.png", 0), ("out/sea.png", 0), ("sea.png", 1)]
)
def test_only_an_image_that_may_be_shown_is_decoded_again(result, monkeypatch, name, decodings):
    resized, resize = [], Image.Image.resize
    monkeypatch.setattr(Image.Image, "resize", lambda *how: resized.append(1) or resize(*how))
    result({name: saved(Image.linear_gradient("L"))})
    assert len(resized) == decodings


def test_a_damaged_image_is_not_taken_for_artwork_by_its_size(result):
    assert result({"sprites/sea.png": saved(Image.linear_gradient("L"))})[0] == "fail"
    damaged = saved(Image.linear_gradient("L"))[:200]
    assert result({"sprites/sea.png": damaged})[0] == "check_by_hand"
