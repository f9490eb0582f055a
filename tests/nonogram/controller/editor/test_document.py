import multiprocessing
from pathlib import Path

import pytest
from PIL import Image

from common.view.window import open_windows
from nonogram.controller.disk.opening import open_puzzle
from nonogram.model.formats.non import write_non
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.formats.writing import write_png
from nonogram.model.puzzle import Puzzle
from nonogram.view.files.refusals import TASK_PROBLEMS
from tests.nonogram.model.formats.images import image_of, ring, saved
from tests.nonogram.model.solver.puzzles import clues_only, noise
from tests.nonogram.paper import page_texts
from tests.nonogram.pictures import BOAT, drawn, puzzle_of

CHANGED_BOAT = ["#..#...", *BOAT[1:]]


def read(name):
    return open_puzzle(Path(name)).puzzle


@pytest.fixture
def unsaved(author):
    author.start_with(*BOAT)
    author.draw((0, 0))
    return author


@pytest.mark.parametrize("way", ["New", "Open…", "Import an image…", "Puzzles", None])
def test_every_way_out_asks_about_unsaved_work(unsaved, way):
    if way:
        unsaved.press(way)
    else:
        unsaved.user.close(unsaved.window)
    unsaved.user.window("Save the drawing?")
    unsaved.user.close(unsaved.window)  # A second click on the close button asks nothing more.
    unsaved.press("Cancel")
    assert unsaved.user.titles() == ["*picture.txt — Editor"]
    assert unsaved.rows == CHANGED_BOAT


@pytest.mark.parametrize(("answer", "rows"), [("Save", CHANGED_BOAT), ("Don't save", BOAT)])
def test_the_answer_is_carried_out_before_leaving(unsaved, home, answer, rows):
    unsaved.press("Puzzles", answer)
    unsaved.sees("Choose a puzzle")
    assert drawn(read("picture.txt").picture) == rows
    assert list(home.glob("nonogram/drafts/*")) == []


def test_undoing_back_to_the_file_leaves_nothing_to_ask(unsaved):
    unsaved.press("Undo", "New")
    assert unsaved.user.titles() == ["New puzzle — Editor"]


@pytest.mark.parametrize("name", [None, "a.jpg"])
def test_a_save_that_is_cancelled_or_refused_keeps_the_drawing(author, name):
    author.start()
    author.draw((0, 0))
    author.file_names = [name]
    author.press("New", "Save")
    if name:
        author.sees("must end in one of")
    assert (author.rows[0][0], author.user.titles()[0]) == ("#", "*New puzzle — Editor")


def test_a_drawing_that_stayed_after_dont_save_is_still_guarded(unsaved):
    unsaved.file_names = [None]
    unsaved.press("Open…", "Don't save")
    unsaved.application.show_chooser()
    unsaved.start()
    unsaved.press("Restore")
    assert unsaved.rows == CHANGED_BOAT


def test_a_name_with_no_file_is_where_a_new_puzzle_goes(author):
    author.start("new.xml")
    author.draw((0, 0))
    author.user.keys("ctrl+s")
    assert read("new.xml").rows[0] == (1,)
    assert author.application.saves.recent_files() == [Path("new.xml").resolve()]


@pytest.mark.parametrize(("name", "write"), [("a.non", write_non), ("a.png", write_png)])
def test_our_own_file_is_saved_in_place_with_its_title(author, name, write):
    Path(name).write_bytes(write(puzzle_of(*BOAT, title="Лодка")))
    author.start(name)
    for cell in [(0, 1), (0, 1), (0, 0)]:
        author.draw(cell)
        author.press("Save")
    assert Path(name).read_bytes() == write(puzzle_of(*CHANGED_BOAT, title="Лодка"))


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.txt", "Мой\nXOX\nOXO\n"), ("a.non", "#.#\n.#.\n"), ("a.txt", "[[1, 0, 1], [0, 1, 0]]")],
)
def test_another_way_of_writing_is_replaced_only_on_request(author, name, content):
    Path(name).write_bytes(content.encode())
    author.start(name)
    author.draw((0, 1))
    author.press("Save", "Cancel")
    assert Path(name).read_bytes() == content.encode()
    author.press("Save", "Replace")
    assert drawn(read(name).picture) == ["###", ".#."]


LEVEL = "<puzzle><solution><image>|X.| |XX|</image></solution></puzzle>"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("three.txt", "#.\n##\n\n.#\n##\n\n##\n#.\n"),
        ("three.xml", f"<puzzleset>{LEVEL}<puzzle/><puzzle/></puzzleset>"),  # Two cannot be played.
    ],
)
@pytest.mark.parametrize("button", ["Save", "Save as…"])
def test_replace_says_that_a_file_s_other_puzzles_would_be_lost(author, name, content, button):
    Path(name).write_bytes(content.encode())
    author.start(name)
    author.file_names = [name]
    author.press(button)
    author.sees("This file holds 3 puzzles")
    author.press("Cancel")
    assert Path(name).read_text() == content
    author.file_names = [name]
    author.press(button, "Replace")
    assert b"puzzle/" not in Path(name).read_bytes() != content.encode()


def test_a_file_changed_by_another_program_is_not_replaced_silently(unsaved):
    Path("picture.txt").write_text("##\n")
    unsaved.press("Save")
    unsaved.user.window("Replace")
    assert Path("picture.txt").read_text() == "##\n"


@pytest.mark.parametrize("image", [ring(), image_of(BOAT)])
def test_an_imported_image_is_never_overwritten(author, image):
    Path("cat.png").write_bytes(saved(image))
    Path("cat.txt").write_text("#")
    if author.start("cat.png") is not author.window:
        author.press("Import")
    author.file_names = ["cat.png", "cat.non"]
    author.press("Save")
    assert author.suggested == "cat-2.txt"
    author.sees("never overwritten")
    author.press("OK", "Save")
    assert Path("cat.png").read_bytes() == saved(image)
    assert drawn(read("cat.non").picture) == author.rows


def test_a_refused_file_leaves_the_drawing_as_it_was(unsaved):
    Path("cut.png").write_bytes(saved(ring())[:300])
    unsaved.file_names = ["cut.png"]
    unsaved.press("Open…", "Don't save")
    unsaved.sees("cut short or damaged")
    assert unsaved.rows == CHANGED_BOAT


@pytest.mark.parametrize(("seconds", "at_once"), [(60, True), (0, False)])
def test_a_file_with_only_clues_is_solved_for_editing(author, monkeypatch, seconds, at_once):
    monkeypatch.setattr("nonogram.controller.editor.document._SECONDS_WITHOUT_A_DIALOG", seconds)
    Path("a.non").write_bytes(write_non(puzzle_of(*BOAT)._replace(picture=None)))
    author.start()
    author.editor.document.open(Path("a.non"))
    assert (author.rows == BOAT) is at_once
    author.user.window("a.non — Editor")
    assert author.rows == BOAT


def test_the_editor_says_what_was_assumed_about_a_file(author):
    Path("flat.txt").write_text("3 2 1 1 1 0 1 0")
    author.start("flat.txt")
    author.sees("assumed row by row")


def test_clues_with_no_solution_are_refused(author):
    Path("a.non").write_bytes(write_non(Puzzle(((2,), ()), ((2,), ()))))
    author.start("a.non")
    author.user.window("cannot be opened")
    author.sees(TASK_PROBLEMS[TaskProblem.NO_SOLUTION].en[1:])


@pytest.mark.parametrize(
    ("name", "title"), [("hard.non", "Solving the puzzle"), ("huge.png", "Opening the file")]
)
def test_a_slow_file_can_be_cancelled_and_the_drawing_stays(unsaved, name, title):
    hard = write_non(clues_only(noise(1, side=120)))
    Path(name).write_bytes(hard if name == "hard.non" else saved(Image.new("1", (9000, 9000))))
    unsaved.editor.document.open(Path(name))
    assert title in unsaved.user.titles()[-1]
    unsaved.user.close(open_windows(unsaved.window)[0])
    assert (unsaved.rows, unsaved.user.titles()) == (CHANGED_BOAT, ["*picture.txt — Editor"])
    unsaved.user.wait_for(lambda: not multiprocessing.active_children())


def test_a_large_photo_reaches_the_preview(author):
    Path("photo.png").write_bytes(saved(ring().resize((2003, 1499))))
    author.start("photo.png")
    author.user.window("Import an image")
    author.press("Import")
    assert "#" in "".join(author.rows)


def give_title(author, title):
    author.user.keys("F2")
    author.user.window("Title of the puzzle")
    author.user.type(title)
    author.user.keys("Return")


def test_a_title_is_shown_played_and_saved_in_a_format_that_holds_it(author):
    author.start()
    author.draw((0, 0))
    give_title(author, "  Моя\tлодка ")
    author.sees("Моя лодка")
    author.press("Try it")
    author.user.close(author.user.window("Моя лодка — Nonogram"))
    author.file_names = ["a.non"]
    author.press("Save")
    assert (author.suggested, read("a.non").title) == ("Моя лодка.non", "Моя лодка")
    give_title(author, "")
    author.user.window("*a.non")
    author.press("Save")
    assert (read("a.non").title, author.user.titles()) == ("", ["a.non — Editor"])


def test_saving_as_text_says_that_the_title_is_left_out(unsaved):
    give_title(unsaved, "Boat")
    unsaved.press("Save")
    unsaved.sees("holds no title")


def test_print_takes_the_drawing_and_its_title_as_they_are_now(unsaved, monkeypatch):
    monkeypatch.setattr("nonogram.controller.app.printing.ask_to_save", unsaved.choose_file)
    unsaved.file_names = ["sheet.pdf"]
    give_title(unsaved, "Лодка")
    unsaved.press("Print…", "With answers")
    unsaved.user.window("Ready to print")
    assert ["Лодка" in page for page in page_texts(Path("sheet.pdf"))] == [True, True]


@pytest.mark.parametrize(
    ("title", "name"), [("../Cat: v1.2?", "Cat v1 2.non"), ("?!", "picture.non")]
)
def test_the_suggested_name_has_only_the_words_of_the_title(unsaved, title, name):
    give_title(unsaved, title)
    unsaved.file_names = [None]
    unsaved.press("Save as…")
    assert unsaved.suggested == name


def test_a_saved_puzzle_keeps_its_files_name_until_its_title_changes(unsaved):
    give_title(unsaved, "Boat")
    unsaved.file_names = ["a.non", None, None]
    unsaved.press("Save as…", "Save as…")
    assert unsaved.suggested == "a-2.non"
    give_title(unsaved, "Ship")
    unsaved.press("Save as…")
    assert unsaved.suggested == "Ship.non"
