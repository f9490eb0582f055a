"""`course review`, by keyboard."""

import csv
import zipfile
from dataclasses import replace

import pytest

from common.language import Language
from common.view.window import open_windows
from course.check.contracts import CONTRACTS
from course.grading.controller.labs import confinement
from course.grading.controller.review import keeper, reviewer
from course.grading.controller.students import student_folders
from course.grading.model.labs.lab import Code, Lab, NotRun, Run, Similar
from course.grading.model.report import Inputs
from course.grading.model.student import Student
from course.grading.view.lab_rules import Seen, rules_of
from nonogram.controller.commands.whole_game import full_application
from tests.course.grading.made_up_class import write, zipped
from tests.course.grading.made_up_course import disguised, lab_files, worksheet
from tests.user import texts

BROKEN = lab_files("cannon", "no-super")
WORK = {"Ann": BROKEN, "Bob": disguised(BROKEN), "Cy": {"Main.java": ""}}
WHOLE = Lab("cannon", 5, code=Code({}, frozenset()), run=Run(None, 5, messages={"en": "done"}))


@pytest.fixture
def open_review(root, user, tmp_path):
    def open_review(work=WORK, **options):
        folders = [f"{name}_{n}_assignsubmission_file" for n, name in enumerate(work, start=1)]
        files = {f"{f}/lab.zip": zipped(w) for f, w in zip(folders, work.values(), strict=True)}
        paths = [write(tmp_path, {"class.zip": zipped(files)}) / "class.zip"]
        inputs = Inputs(paths, student_folders(paths, None), runs_labs=True, **options)
        opened = reviewer.Reviewer(full_application(root, Language.EN), inputs)
        user.wait_for(lambda: is_done(opened), 200)
        return opened

    return open_review


def is_done(opened):
    waits = any(lab.run.not_run is NotRun.WAITING for lab in opened.review.labs.values())
    return opened.review.finished and not waits and not opened._next_draw


def shows(window, words):
    return any(words in each for each in texts(window))


def marks(opened):
    return [
        each.mark.points or (each.mark.result and each.mark.result.value)
        for each in opened.review.students
    ]


def test_from_moodles_zip_to_both_uploads(open_review, user, tmp_path, monkeypatch):
    opened = open_review(lab="duckdefense", is_trusted=True)
    window = user.window("class.zip")
    assert all(shows(window, each) for each in ("not whole", "super().__init__", "Bob (9", "C5. "))
    assert not shows(window, "No picture")
    assert [file.path.name for file in opened.review.files] == [
        "lab.py",
        "game.py",
        "enemies.py",
        "gun.py",
    ]
    user.keys("k")
    user.type("see stage")
    user.keys("Return", "m", "x", "Return")
    assert shows(window, "Type a number")
    user.keys("BackSpace", "7", "Return", "f")
    assert shows(window, "D6, D7. Start the program.")
    user.keys("1", "m", "9", "Escape")
    assert marks(opened) == [7, "fail", None]
    assert opened.review.student.mark.ticks == {"D6", "D7"}

    sheet = write(tmp_path, {"w.csv": worksheet({1: "Ann", 2: "Bob", 3: "Cy", 4: "Dee"})}) / "w.csv"
    monkeypatch.setattr(keeper, "ask_to_open", lambda *_: sheet)
    monkeypatch.setattr(keeper, "ask_to_save", lambda parent, title, suggested, _: suggested)
    for key, name, note in (
        ("m", "class-marks.csv", "Dee"),
        ("f", "class-feedback.zip", "class.zip"),
    ):
        user.keys(f"ctrl+{key}")
        user.wait_for(lambda: any("Wrote" in each for each in user.titles()), 120)
        assert shows(user.window(f"Wrote {name}"), note)
        user.keys("Return")
        user.window("class.zip")
    with (tmp_path / "class-marks.csv").open(encoding="utf-8-sig") as file:
        assert [row[1] for row in csv.reader(file)] == ["Оценка", "7", "0.000001"]
    with zipfile.ZipFile(tmp_path / "class-feedback.zip") as archive:
        assert b"see stage" in archive.read("Ann_1_assignsubmission_file/feedback.html")


def test_typed_points_count_when_a_click_takes_the_keyboard(open_review, user):
    opened = open_review({"Ann": {"a.java": ""}, "Bob": {"b.java": ""}})
    window = user.window("class.zip")
    user.keys("m", "8")
    user.press_button(window, "Bob")
    user.keys("m", "9")
    user.press_button(window, "Pass")
    user.wait(0.2)
    assert marks(opened) == [8, "pass"]


def test_the_gradebook_can_be_saved_while_typing(open_review, user, tmp_path, monkeypatch):
    opened, book = open_review({"Cy": WORK["Cy"]}), tmp_path / "g.csv"
    monkeypatch.setattr(keeper, "ask_to_save", lambda *_: book)
    user.window("class.zip")
    user.keys("m", "7", "ctrl+s")
    user.wait_for(book.exists)
    assert marks(opened) == [7]
    assert "Cy,7," in book.read_text("utf-8")


def test_nothing_seems_to_be_typed_until_it_can_be_kept(open_review, user):
    opened = open_review({"Ann": {"a.java": ""}})
    window, read = user.window("class.zip"), opened.review.checked
    opened.review.checked = {}
    user.keys("n", "p")
    assert (window.footer.note.get(), shows(window, "Nothing was written")) == ("", True)
    opened.review.checked = read
    user.keys("o", "k", "Return")
    assert (opened.review.student.mark.note, marks(opened)) == ("ok", [None])


def test_a_mark_does_not_count_as_the_checks_progress(open_review, user):
    opened = open_review({"Ann": {"a.java": ""}, "Bob": {"b.java": ""}})
    window = user.window("class.zip")
    opened.review.take_labs({opened.review.student.folder: Lab("cannon", 5)})
    user.keys("p")
    assert shows(window, "Checked 1 of 2")


def test_a_mere_link_is_not_said_to_be_in_another_language(open_review, user):
    open_review({"Ann": {"README.md": "https://example.invalid/ann/lab"}})
    assert texts(user.window("class.zip").viewer) == ["No program was found."]


def test_feedback_can_be_saved_again_under_the_suggested_name(tmp_path):
    write(tmp_path, {"c-feedback.zip": "", "c.csv": ""})
    kinds = keeper.FEEDBACK, keeper.GRADEBOOK
    names = [keeper._name_beside(tmp_path / "c.zip", kind).name for kind in kinds]
    assert names == ["c (1)-feedback.zip", "c.csv"]


def test_on_a_narrow_screen_no_key_covers_its_label(open_review, user, monkeypatch):
    monkeypatch.setattr("course.grading.view.review.window.LARGEST", (900, 520))
    footer = open_review({"Ann": {"a.java": ""}}).window.footer
    items = [each for each in footer.find_all() if footer.type(each) == "text"]
    boxes = {footer.itemcget(each, "text"): footer.bbox(each) for each in items}
    for label, key in ("Pass", "P"), ("Board", "Enter"), ("Next undecided", "Space"):
        _, top, right, bottom = boxes[label]
        assert boxes[key][0] >= right or boxes[key][1] > (top + bottom) / 2


def test_a_pair_opens_side_by_side(open_review, user):
    open_review(is_trusted=True)
    user.window("class.zip")
    user.keys("l")
    pair, shown = user.window("Likeness"), set()
    for _ in range(2):
        shown.add(texts(pair.sides[1])[0].partition(":")[0] if pair.sides[1]._file else "ours")
        user.keys("space")
    assert shown == {"Bob", "ours"}
    assert any(is_marked for _, is_marked in pair.sides[0]._lines)
    user.keys("Escape")
    window = user.window("class.zip")
    user.keys("End", "l")
    assert shows(window, "This code is like no other.")


def test_one_key_passes_those_who_are_whole_and_like_no_other(open_review, user):
    opened = open_review({name: {f"{name}.java": name} for name in "ABCDEF"})
    window = user.window("class.zip")
    user.keys("e")
    assert shows(window, "Nobody without a mark")
    copy, unfinished = replace(WHOLE, similar=[Similar("cannon", 1)]), replace(WHOLE, stages=6)
    dragon, twice = replace(WHOLE, name="dragon"), replace(WHOLE, others=["final/cannon"])
    labs = zip(opened.review.labs, [WHOLE, WHOLE, copy, unfinished, dragon, twice], strict=True)
    opened.review.take_labs(dict(labs))
    user.keys("f", "e")
    assert shows(user.window("Pass 2 students?"), "Dragon over the City: E.\nCannon: B.")
    user.keys("Escape")
    user.window("class.zip")
    assert marks(opened) == ["fail", None, None, None, None, None]
    user.keys("e")
    user.window("Pass 2 students?")
    user.keys("Return")
    assert marks(opened) == ["fail", "pass", None, None, "pass", None]


def test_one_key_starts_the_game_and_tells_why_it_died(open_review, user):
    opened = open_review({"Ann": BROKEN | {"run.py": "1 / 0"}, "Cy": WORK["Cy"]}, is_trusted=True)
    window = user.window("class.zip")
    user.keys("g")
    user.wait_for(lambda: shows(window, "ZeroDivisionError"), 60)
    assert opened._runner._game is None
    user.keys("Down", "g")
    assert shows(window, "Only a lab with the guide's names")


def test_unconfined_code_waits_for_consent(unconfined, open_review, user, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))  # So the window's other process finds no bubblewrap.
    started = []
    monkeypatch.setattr(confinement, "LabProcess", lambda *order: started.append(order))
    opened = open_review()
    assert shows(user.window("Run the students' code?"), "delete any of your files")
    user.keys("Return")  # The first answer is no.
    user.window("class.zip")
    user.keys("g")
    user.window("Run this student's code?")
    user.keys("Escape")
    user.window("class.zip")
    user.keys("p", "r")
    assert (started, opened.review.students[0].lab.is_whole, marks(opened)[0]) == ([], None, "pass")
    user.press_button(user.window("Run the students' code?"), "Run with my rights")
    user.wait_for(lambda: opened.review.students[0].lab.is_whole is False, 120)
    assert not open_windows(opened.window)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("name", CONTRACTS)
def test_every_rule_of_a_lab_is_on_its_list_and_its_marking_sheet(tmp_path, name, language):
    def rules(run):
        return rules_of(Student("", tmp_path, [], [], [], lab=Lab(name, 9, run=run)), language)

    count = {"nonogram": 13, "duckdefense": 19, "bubbles": 10, "dragon": 6, "cannon": 9}[name]
    for run in Run(NotRun.OTHER_NAMES), Run(None, 0, messages={"en": "no"}):
        numbers = [int(n[1:]) for rule in rules(run) for n in rule.ids if n != "MVC"]
        assert sorted(numbers) == list(range(1, count + 1))


def test_a_rule_is_only_passed_so_far_until_the_lab_is_whole(tmp_path):
    def seen(stages):
        run = Run(None, stages, ["C2", "C3"], ["C4"], {"C3": {"en": "Look."}}, {"en": "words"})
        student = Student("", tmp_path, [], [], [], lab=replace(WHOLE, run=run))
        return {rule.ids[0]: rule.seen for rule in rules_of(student, Language.EN)}

    assert [seen(2)[rule] for rule in ("C2", "C3", "C4")] == [
        Seen.SO_FAR,
        Seen.NOTHING,
        Seen.FAILED,
    ]
    assert seen(5)["C2"] is Seen.PASSED
