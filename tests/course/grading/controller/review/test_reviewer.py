import csv
import io
import multiprocessing
from pathlib import Path

import pytest

from common.language import Language
from common.view.window import open_windows
from course.grading.controller.commands import review
from course.grading.controller.review import hand_in, keeper, reviewer
from course.grading.controller.students import student_folders
from course.grading.model.entries import pending_among
from course.grading.model.report import Inputs
from course.grading.model.student import Result
from nonogram.controller.commands.whole_game import full_application
from nonogram.model.formats.non import write_non
from tests.course.grading.made_up_class import FLAG, files_in, write, zipped
from tests.course.grading.marking import Marking
from tests.nonogram.model.solver.puzzles import clues_only, noise
from tests.nonogram.pictures import BOAT
from tests.user import canvas_texts, texts

CLASS = {
    "Ann_1_assignsubmission_file/lab.zip": zipped({"boat.txt": BOAT, "flag.txt": FLAG}),
    "Bob_2_assignsubmission_file/cat.pic": "CAT 4x3\n" + "".join(f"{n}: 0-1\n" for n in range(90)),
    "Bob_2_assignsubmission_file/a.ser": b"\xac\xed\0\5Level\0",
    "Bob_2_assignsubmission_file/todo-list.txt": "Ask about the undo button.",
    "Cy_3_assignsubmission_file/Main.java": "",
    "Dee_4_assignsubmission_file/a.ser": b"\xac\xed\0\5Level\0",
}


def is_done(opened):
    review = opened.review
    return review.finished and not pending_among(review.found) and not opened._next_draw


@pytest.fixture
def open_review(root, user, tmp_path):
    def open_review(files=CLASS, name="class.zip", language=Language.EN, wait=True):
        paths = [write(tmp_path / "in", {name: zipped(files)}) / name]
        inputs = Inputs(paths, student_folders(paths, None))
        opened = reviewer.Reviewer(full_application(root, language), inputs)
        if wait:
            user.window(name)
            user.wait_for(lambda: is_done(opened), 120)
        return opened

    return open_review


@pytest.fixture
def save(user, tmp_path, monkeypatch):
    """Press a key that saves, and return what was written."""
    monkeypatch.setattr(keeper, "ask_to_save", lambda parent, title, suggested, _: suggested)

    def save(key="ctrl+s"):
        path = tmp_path / "in" / ("class.csv" if key == "ctrl+s" else "class.html")
        path.unlink(missing_ok=True)
        window = user.root.focus_get().winfo_toplevel()
        user.keys(key)
        user.wait_for(lambda: path.exists() and not open_windows(window), 120)
        turn_to(user, window)
        return path.read_text("utf-8-sig")

    return save


def turn_to(user, window):
    window.viewer.focus_force()
    user.wait_for(lambda: user.root.focus_get() is window.viewer)


def rows_of(gradebook):
    return list(csv.reader(io.StringIO(gradebook)))[1:]


def results(opened):
    return [each.mark.result and each.mark.result.value for each in opened.review.students]


def test_a_class_goes_from_download_to_gradebook_by_keyboard(open_review, user, tmp_path, save):
    window = open_review().window
    before = (tmp_path / "in/class.zip").read_bytes()
    shown = {
        "Left to decide: 4",
        "files in order",
        "No program was found.",
        "Pictures found: 6×7, 7×5.",
    }
    assert shown <= set(texts(window))
    user.keys("a", "p", "1", "2", "3", "3", "n")
    user.type("=ranges")
    user.keys("f", "Return", "p")
    assert {"Cy", "files not in order", "Bob: pass. Backspace goes back."} <= set(texts(window))
    assert rows_of(save())[2][:4] == ["Cy", "", "files not in order", ""]
    assert any(words.startswith("2 students have no mark yet. Wrote") for words in texts(window))
    user.keys("f", "p", "BackSpace", "u", "f")
    assert {"All are decided", "Nobody is left. Ctrl+S saves the gradebook."} <= set(texts(window))
    assert [row[:5] + row[8:] for row in rows_of(save())] == [
        ["Ann", "pass", "files in order", "pass", "", "1", *["yes"] * 6, "6"],
        [
            "Bob",
            "pass",
            "look at the files",
            "pass",
            "'=rangesf",
            "2",
            "yes",
            "yes",
            *[""] * 4,
            "2",
        ],
        ["Cy", "fail", "files not in order", "fail", "", "3", "no", *[""] * 5, "1"],
        ["Dee", "fail", "look at the files", "fail", "", "4", *[""] * 6, "0"],
    ]
    page = save("ctrl+e")
    assert "Your note: =rangesf" in page
    assert "Items checked: 2 of 6. You ticked: 1, 2." in page
    assert (tmp_path / "in/class.zip").read_bytes() == before
    assert sorted(files_in(tmp_path / "in")) == ["class.csv", "class.html", "class.zip"]


def test_the_items_can_be_clicked_and_all_taken_off_again(open_review, user):
    window = open_review().window
    user.press_button(window, "A victory ends the game")
    assert "Checked: 2 of 6" in texts(window)
    user.press_button(window, "tick all  A")
    assert "Checked: 6 of 6" in texts(window)
    user.keys("a", "1")
    assert "Checked: 1 of 6" in texts(window)


def test_a_key_that_is_held_down_marks_one_student(open_review, user):
    opened = open_review()
    for _ in range(3):
        user.key_down("f")
    user.key_up("f")
    assert opened.review.unmarked == 3


def test_a_picture_stands_with_its_clues_where_they_fit(open_review, user):
    large = ["#." * 40, ".#" * 40] * 40
    viewer = open_review({"ann/boat.txt": BOAT, "ann/large.txt": large}, wait=False).window.viewer
    user.window("class.zip")
    user.wait_for(lambda: "boat.txt" in texts(viewer), 120)
    items = [item for item, words in canvas_texts(viewer).items() if words.isdigit()]
    in_reading_order = sorted(items, key=lambda item: viewer.coords(item)[::-1])
    numbers = "".join(viewer.itemcget(item, "text") for item in in_reading_order)
    assert numbers == "1" + "1225221" + "12175"  # Two levels above the columns, and the rows.
    user.keys("Right")
    assert "The clues do not fit here. Enter shows them on the board." in texts(viewer)


def test_the_readme_the_code_and_moodle_s_text_are_shown_and_links_copied(open_review, user, root):
    work = {"README.md": "Play https://example.org/demo", "A.java": "class A", "a.txt": BOAT}
    typed = "<p>https://example.org/one, https://example.org/two</p>"
    files = {
        "Ann_1_assignsubmission_file/lab.zip": zipped(work),
        "Bob_2_assignsubmission_onlinetext/onlinetext.html": typed,
        "Cy_3_assignsubmission_file/a.txt": BOAT,
    }
    window = open_review(files).window
    user.keys("c")
    assert root.clipboard_get() == "https://example.org/demo"
    for words in "Play https://example.org/demo", "class A", str(Path("lab.zip/a.txt")):
        user.keys("Tab")
        assert words in texts(window.viewer)
    user.keys("Down")
    assert "https://example.org/one, https://example.org/two" in texts(window.viewer)
    for ending in "one", "two", "one":
        user.keys("c")
        assert root.clipboard_get() == f"https://example.org/{ending}"
    user.keys("Down", "c")
    assert any(words.startswith("There is no link") for words in texts(window))


def test_one_key_asks_for_the_file_manager_and_tells_if_there_is_none(
    open_review, user, monkeypatch
):
    def popen(command, **_):
        raise FileNotFoundError(2, "No such program")

    window = open_review().window
    monkeypatch.setattr(hand_in.subprocess, "Popen", popen)
    user.keys("o")
    assert any("did not start (No such program)" in words for words in texts(window))


def test_a_warning_about_the_class_stays_in_the_window(open_review, user, capsys):
    window = open_review({**CLASS, "late.txt": BOAT}).window
    user.keys("Down")
    assert "Is everybody here?" in texts(window)
    user.keys("w")
    warning = "These files belong to no student: late.txt."
    assert warning in texts(user.window("Is everybody here?"))
    assert warning in capsys.readouterr().err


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
    first = open_review(name="PY-Lab-7.zip")
    path = first.review.inputs.paths[0]
    user.keys("a", "p", "p", "f", "a", "p", "n")
    user.type("Half-typed")
    user.wait_for(lambda: Marking(path).mark("Dee").note == "Half-typed")
    first.window.destroy()
    changed = {**CLASS, "Dee_4_assignsubmission_file/a.ser": b"\0\1"}
    second = open_review(changed, "PY-Lab-7 (1).zip")
    assert results(second) == ["pass", "pass", "fail", None]
    assert "Checked: 6 of 6" in texts(second.window)
    user.keys("space")
    assert second.window.footer.note.get() == ""
    assert "Your note on the earlier files: “Half-typed”." in texts(second.window)
    shown = {"The files have changed since you marked “pass”.", "Checked: 0 of 6"}
    assert shown <= set(texts(second.window))


def test_two_windows_keep_each_other_s_marks(open_review, user, save):
    first, second = open_review(), open_review()
    # Neither gets the keyboard in between, so neither has seen what the other wrote.
    first.review.tick(["2"])
    first.review.mark(Result.FAIL)
    first.keeper.keep()
    second.review.tick(["3"])
    second.review.write_note("Late")
    second.keeper.keep()
    for opened in second, first:
        turn_to(user, opened.window)
        ann = rows_of(save())[0]
        assert (ann[3:5], ann[10:13]) == (["fail", "Late"], ["yes", "yes", ""])
        user.wait_for(lambda opened=opened: opened.window.footer.note.get() == "Late")


@pytest.mark.parametrize("answer", ["Save the gradebook", "Close anyway", "Cancel"])
def test_it_asks_before_closing_with_marks_that_are_not_stored(
    open_review, user, home, tmp_path, save, answer
):
    window = open_review().window
    home.write_text("A file where the folder should be.")
    user.keys("f")
    user.window("saved data")
    user.keys("Escape")
    user.close(user.window("class.zip"))
    user.press_button(user.window("not stored"), answer)
    user.wait_for(lambda: window.winfo_exists() == (answer == "Cancel"), 120)
    gradebooks = [path.read_text("utf-8") for path in tmp_path.glob("in/*.csv")]
    assert [rows_of(each)[0][3] for each in gradebooks] == ["fail"] * answer.startswith("Save")


def test_marks_that_cannot_be_stored_stay_in_the_window(open_review, user, home):
    opened = open_review()
    home.write_text("A file where the folder should be.")
    user.keys("f")
    user.window("saved data")
    user.keys("Escape")
    user.window("class.zip")
    home.unlink()
    user.keys("p")
    assert list(Marking(*opened.review.inputs.paths).results.values()) == [
        "fail",
        "pass",
        None,
        None,
    ]


def test_the_keys_work_after_a_warning_at_the_start(open_review, user, home):
    home.write_text("A file where the folder should be.")
    opened = open_review(wait=False)
    user.window("saved data")
    user.keys("Return")
    user.window("class.zip")
    user.wait_for(lambda: is_done(opened), 120)
    user.keys("p")
    assert results(opened)[0] == "pass"


@pytest.mark.parametrize(
    ("answer", "result"), [("No, keep them apart", None), ("Yes, share the marks", "fail")]
)
def test_it_asks_once_about_work_that_was_marked_elsewhere(
    open_review, user, tmp_path, answer, result
):
    Marking(write(tmp_path / "lab1", CLASS)).give("fail", "Bob")
    opened = open_review(wait=False)
    user.press_button(user.window("the same class"), answer)
    user.window("class.zip")
    user.wait_for(lambda: is_done(opened), 120)
    user.keys("p")
    assert results(opened) == ["pass", result, None, None]
    opened.window.destroy()
    assert not open_windows(open_review().window)


def test_the_window_keeps_a_file_that_is_no_gradebook(open_review, user, tmp_path, save):
    sheet = write(tmp_path / "in", {"class.csv": "Ann,5"}) / "class.csv"
    open_review()
    user.keys("ctrl+s")
    user.wait_for(lambda: any("not saved" in title for title in user.titles()), 120)
    assert sheet.read_text() == "Ann,5"


def test_nobody_waits_for_the_solver_and_no_process_is_left(open_review, user, monkeypatch, save):
    monkeypatch.setattr(reviewer, "DEFAULT_SECONDS", 600)
    hard = {"Zed_5_assignsubmission_file/a.non": write_non(clues_only(noise(1, 80, 0.35)))}
    opened = open_review({**CLASS, **hard}, wait=False)
    user.window("class.zip")
    user.wait_for(lambda: opened.review.finished, 120)
    zed = rows_of(save())[-1]
    assert zed[2] == "files not in order"
    assert zed[7].endswith("Verdicts pending: a.non.")
    user.wait_for(lambda: "Verdicts pending: 1" in texts(opened.window), 120)
    assert "one solution" in " ".join(texts(opened.window.viewer))
    user.keys("End", "p")
    assert results(opened)[-1] == "pass"
    opened.window.destroy()
    assert multiprocessing.active_children() == []


def test_the_letter_keys_work_on_the_russian_layout(open_review, real_user, russian_layout):
    opened = open_review(language=Language.RU)
    real_user.keys("Cyrillic_ef", "Cyrillic_ze", "2", "Cyrillic_te", "Cyrillic_a", "Return")
    real_user.keys("Cyrillic_ze", "Cyrillic_a", "Cyrillic_a")
    real_user.wait_for(lambda: results(opened) == ["pass", "pass", "fail", "fail"])
    ann, bob = (student.mark for student in opened.review.students[:2])
    assert (sorted(ann.ticks), sorted(bob.ticks), bob.note) == (list("23456"), ["2"], "а")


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
    assert window.footer.bbox("all")[2] <= window.footer.winfo_width()


@pytest.mark.parametrize(("path", "cause"), [("nowhere", "no such file"), (".", "subfolder")])
def test_what_is_no_class_is_refused_before_a_window_opens(
    tmp_path, monkeypatch, capsys, path, cause
):
    monkeypatch.delattr(review, "launch")
    with pytest.raises(SystemExit, match="2"):
        review.main([str(tmp_path / path)], Language.EN)
    assert cause in capsys.readouterr().err
