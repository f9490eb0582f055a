import multiprocessing

import pytest

from common.language import Language
from nonogram.controller.commands import review
from nonogram.controller.commands.extras import full_application
from nonogram.controller.grading.marks import Marks
from nonogram.controller.grading.students import student_folders
from nonogram.controller.review import reviewer
from nonogram.model.formats.non import write_non
from tests.nonogram.made_up_class import FLAG, files_in, write, zipped
from tests.nonogram.model.solver.puzzles import clues_only, noise
from tests.nonogram.pictures import BOAT
from tests.user import texts

CLASS = {
    "Ann_1_assignsubmission_file/lab.zip": zipped({"boat.txt": BOAT, "flag.txt": FLAG}),
    "Bob_2_assignsubmission_file/cat.pic": "CAT 4x3\n" + "".join(f"{n}: 0-1\n" for n in range(90)),
    "Bob_2_assignsubmission_file/a.ser": b"\xac\xed\0\5Level\0",
    "Bob_2_assignsubmission_file/todo-list.txt": "Ask about the undo button.",
    "Cy_3_assignsubmission_file/Main.java": "",
    "Dee_4_assignsubmission_file/a.ser": b"\xac\xed\0\5Level\0",
}


@pytest.fixture
def open_review(root, user, tmp_path):
    def open_review(files=CLASS, name="class.zip", language=Language.EN, wait=True):
        paths = [write(tmp_path / "in", {name: zipped(files)}) / name]
        opened = reviewer.Reviewer(full_application(root, language), paths, student_folders(paths))
        user.window(name)
        if wait:
            user.wait_for(lambda: opened.review.finished and not opened._next_draw, 120)
        return opened

    return open_review


def results(opened):
    return [student.result.value for student in opened.review.students]


def test_a_class_goes_from_download_to_gradebook_by_keyboard(
    open_review, user, tmp_path, monkeypatch
):
    monkeypatch.setattr(reviewer, "ask_to_save", lambda parent, title, suggested, _: suggested)
    window = open_review().window
    before = (tmp_path / "in/class.zip").read_bytes()
    assert {"Left to decide: 2", "The checklist is met: 6×7, 7×5."} <= set(texts(window))
    user.keys("space", "p", "n")
    user.type("=ranges")
    user.keys("f", "Return", "space", "f", "space")
    assert {"All are decided", "Nobody is left. Ctrl+S saves the gradebook."} <= set(texts(window))
    for key, name in ("ctrl+s", "class.csv"), ("ctrl+e", "class.html"):
        user.keys(key)
        user.wait_for(lambda name=name: (tmp_path / "in" / name).exists(), 60)
        user.window("class.zip")
    rows = (tmp_path / "in/class.csv").read_text("utf-8").splitlines()[1:]
    assert [row.split(",")[:5] for row in rows] == [
        ["Ann", "pass", "pass", "", ""],
        ["Bob", "pass", "check by hand", "pass", "'=rangesf"],
        ["Cy", "fail", "fail", "", ""],
        ["Dee", "fail", "check by hand", "fail", ""],
    ]
    assert "Your note: =rangesf" in (tmp_path / "in/class.html").read_text("utf-8")
    assert (tmp_path / "in/class.zip").read_bytes() == before
    assert sorted(files_in(tmp_path / "in")) == ["class.csv", "class.html", "class.zip"]


def test_unread_files_show_as_text_with_the_likeliest_first(open_review, user):
    window = open_review().window
    user.keys("Down")
    assert "CAT 4x3" in texts(window.viewer)
    assert any("Has the same unread file as Dee." in words for words in texts(window))
    user.keys("Next")
    assert "CAT 4x3" not in texts(window.viewer)
    user.keys("Right")
    assert "Level" in texts(window.viewer)
    user.press_button(window, "todo-list.txt")
    assert "Ask about the undo button." in texts(window.viewer)
    user.keys("Return")
    assert "Only a puzzle opens on the board." in texts(window)


def test_a_puzzle_opens_on_the_board_and_escape_comes_back(open_review, user):
    opened = open_review()
    user.keys("Right", "Return")
    user.window("flag.txt")
    user.keys("Escape")
    user.window("class.zip")
    user.keys("Down")
    assert opened.review.student.name == "Bob"


def test_marks_are_on_disk_at_once_and_come_back_with_a_later_download(open_review, user):
    first = open_review()
    folders = list(first.review.report.students)
    user.keys("space", "p", "space", "p", "n")
    user.type("Half-typed")
    user.wait_for(lambda: Marks(pytest.fail).load(folders)[folders[3]].note == "Half-typed")
    first.window.destroy()
    changed = {**CLASS, "Dee_4_assignsubmission_file/a.ser": b"\0\1"}
    second = open_review(changed, "class (1).zip")
    assert results(second) == ["pass", "pass", "fail", "check_by_hand"]
    user.keys("space")
    assert second.window.note.get() == "Half-typed"
    assert "The files have changed since you marked “pass”." in texts(second.window)


def test_marks_that_cannot_be_stored_stay_in_the_window(open_review, user, home):
    opened = open_review()
    home.write_text("A file where the folder should be.")
    user.keys("f")
    user.window("saved data")
    user.keys("Escape")
    user.window("class.zip")
    home.unlink()
    user.keys("Down", "p")
    stored = Marks(pytest.fail).load(opened.review.report.students)
    assert [mark.result for mark in stored.values()] == ["fail", "pass"]


def test_it_answers_while_a_puzzle_is_solved_and_leaves_no_process(open_review, user, monkeypatch):
    monkeypatch.setattr(reviewer, "DEFAULT_SECONDS", 600)
    hard = {"Zed_5_assignsubmission_file/a.non": write_non(clues_only(noise(1, 80, 0.35)))}
    opened = open_review({**CLASS, **hard}, wait=False)
    user.wait_for(lambda: "Checked 4 of 5" in texts(opened.window), 120)
    user.keys("space", "p", "End", "p")
    assert "The check is still running." in texts(opened.window)
    assert results(opened)[1] == "pass"
    opened.window.destroy()
    assert multiprocessing.active_children() == []


def test_the_letter_keys_work_on_the_russian_layout(open_review, real_user, russian_layout):
    opened = open_review(language=Language.RU)
    real_user.keys("space", "Cyrillic_ze", "Cyrillic_te", "Cyrillic_a", "Return", "space")
    real_user.keys("Cyrillic_a")
    real_user.wait_for(lambda: results(opened) == ["pass", "pass", "fail", "fail"])
    assert opened.review.students[1].mark.note == "а"


@pytest.mark.parametrize("language", Language)
def test_it_fits_a_small_screen(open_review, monkeypatch, language):
    monkeypatch.setattr(reviewer.ReviewWindow, "winfo_screenwidth", lambda _: 1024)
    monkeypatch.setattr(reviewer.ReviewWindow, "winfo_screenheight", lambda _: 600)
    window = open_review(language=language).window
    assert window.winfo_width() <= 1000
    assert window.winfo_height() <= 504
    for part in window.winfo_children():
        assert part.winfo_x() + part.winfo_width() <= window.winfo_width()
        assert part.winfo_y() + part.winfo_height() <= window.winfo_height()
    assert window._footer.bbox("all")[2] <= window._footer.winfo_width()


@pytest.mark.parametrize(("path", "cause"), [("nowhere", "no such file"), (".", "subfolder")])
def test_what_is_no_class_is_refused_before_a_window_opens(
    tmp_path, monkeypatch, capsys, path, cause
):
    monkeypatch.delattr(review, "launch")
    with pytest.raises(SystemExit, match="2"):
        review.main([str(tmp_path / path)], Language.EN)
    assert cause in capsys.readouterr().err
