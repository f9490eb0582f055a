from pathlib import Path

import pytest
from PIL import Image

from common.language import Language
from nonogram.controller.commands.whole_game import full_application
from tests.nonogram.model.formats.images import image_of, ring, saved, small_ring_on_a_page
from tests.user import texts


def start_importing(author, image):
    Path("a.png").write_bytes(saved(image))
    author.start()
    author.file_names = ["a.png"]
    author.press("Import an image…")
    return author.user.window("Import")


def play(author, data):
    Path("a.png").write_bytes(data)
    full_application(author.user.root, Language.EN).start(Path("a.png"))
    return author.user.window("cannot be opened")


def test_the_preview_follows_the_width_the_threshold_and_the_inversion(author):
    dialog = start_importing(author, ring())
    preview = dialog._result._image
    suggested = dialog.threshold.value
    author.user.type("12")
    author.sees("The puzzle: 12×8")
    assert dialog.threshold.value > suggested  # A thin line is paler in larger cells.
    dialog.threshold._slider.set(1)
    author.sees("no filled cell")
    author.press("Import")
    assert preview.get(5, 5) == (255, 255, 255)
    dialog.width._slider.set(6)
    dialog.invert.invoke()
    assert preview.get(5, 5) != (255, 255, 255)
    author.press("Import")
    assert author.rows == ["######"] * 4
    author.user.window("*a.png")


def test_margins_are_trimmed_so_that_the_drawing_touches_every_side(author):
    start_importing(author, small_ring_on_a_page())
    author.sees("The puzzle: 15×30")
    author.press("Import")
    rows, columns = author.rows, list(zip(*author.rows, strict=True))
    assert all("#" in line for line in (rows[0], rows[-1], columns[0], columns[-1]))


def test_the_margins_can_be_kept_and_a_chosen_width_stays_if_it_fits(author):
    dialog = start_importing(author, small_ring_on_a_page())
    dialog.trim.invoke()
    author.sees("The puzzle: 30×22")
    for width, trimmed in [(40, "40×80"), (160, "100×200")]:
        dialog.width._slider.set(width)
        dialog.trim.invoke()
        author.sees(f"The puzzle: {trimmed}")
        dialog.trim.invoke()


def test_pixel_art_is_never_trimmed(author):
    rows = [".....", ".#...", "..#..", "....."]
    dialog = start_importing(author, image_of(rows, factor=10))
    dialog.trim.invoke()
    assert not dialog.trim.value
    author.press("Import")
    assert author.rows == rows


def test_a_drawing_opened_for_play_is_offered_for_import(author):
    play(author, saved(small_ring_on_a_page()))
    author.press("Import…")
    author.user.window("Import an image")
    author.press("Import")
    author.sees("15×30")
    assert author.user.titles() == ["*a.png — Editor"]


def test_declining_the_import_leaves_the_chooser(author):
    play(author, saved(ring()))
    author.press("Cancel")
    author.sees("Choose a puzzle")


@pytest.mark.parametrize(
    "data", [saved(ring())[:30], saved(Image.new("L", (5, 5), 255)), b"#?x"], ids=len
)
def test_a_file_that_import_could_not_help_is_only_refused(author, data):
    assert {"OK", "Import…"} & set(texts(play(author, data))) == {"OK"}
