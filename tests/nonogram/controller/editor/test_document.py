from pathlib import Path

import pytest

from nonogram.controller.disk.opening import open_puzzle
from nonogram.model.formats.non import write_non
from nonogram.model.formats.writing import write_png
from tests.nonogram.model.formats.images import image_of, ring, saved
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
    assert not (home / "nonogram/drawings").exists()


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
    (rescued,) = unsaved.application.saves.recent_files()
    assert drawn(read(rescued).picture) == CHANGED_BOAT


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


def test_a_file_with_only_clues_is_solved_for_editing(author):
    Path("a.non").write_bytes(write_non(puzzle_of(*BOAT)._replace(picture=None)))
    author.start("a.non")
    assert (author.rows, author.user.titles()) == (BOAT, ["a.non — Editor"])
