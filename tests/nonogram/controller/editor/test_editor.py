import multiprocessing
from types import SimpleNamespace

import pytest

from common.controller import keyboard
from common.language import Language
from nonogram.controller.background.solving import solve_within
from nonogram.controller.editor import editor, jobs
from nonogram.model.making.fairness import Fairness
from nonogram.model.puzzle import Puzzle
from nonogram.view.app import colours
from nonogram.view.app import text as game_text
from nonogram.view.editor import text
from nonogram.view.printing.text import PRINT
from tests.nonogram.model.making.sketches import outline
from tests.nonogram.model.solver.puzzles import dom
from tests.nonogram.pictures import BOAT, drawn
from tests.user import canvas_texts, texts


def marks(author, tag):
    """The cells that have a mark."""
    sheet = author.window.sheet
    corners = (sheet.field.coords(item)[:2] for item in sheet.field.find_withtag(tag))
    return {sheet.geometry.position_at(int(x), int(y)) for x, y in corners}


def test_a_stroke_may_bend_and_the_right_button_erases(author):
    author.start_with("#...", "....", "....")
    author.draw((0, 3), (2, 3), (2, 0))
    assert author.rows == ["#..#", "...#", "####"]
    author.draw((1, 1), (2, 1), button=3)
    author.draw((0, 3), (1, 3))
    assert author.rows == ["#...", "....", "#.##"]
    author.user.keys("ctrl+z", "ctrl+z")
    assert author.rows == ["#..#", "...#", "####"]
    author.press("Redo")
    assert author.rows == ["#..#", "...#", "#.##"]


def test_the_clues_follow_the_drawing_in_full_ink(author):
    author.start_with("#....", ".....")
    author.user.keys("Right", "space", "Right", "Right", "space")
    clues = author.window.sheet.row_clues
    assert list(canvas_texts(clues).values()) == ["2", "1", "0"]
    assert {clues.itemcget(item, "fill") for item in canvas_texts(clues)} == {colours.INK}


def test_a_clue_panel_grows_only_when_it_must(author):
    author.start()
    clues = author.window.sheet.row_clues
    before = clues.winfo_width()
    for column in range(0, 10, 2):
        author.draw((0, column))
    assert clues.winfo_width() == before
    author.draw((0, 10))
    assert list(canvas_texts(clues).values())[:7] == [*"111111", "0"]


def test_the_verdict_follows_and_marks_what_logic_cannot_settle(author):
    author.start_with("#...", "....")
    author.draw((1, 1))
    assert "Checking…" in texts(author.window)
    author.sees("Several solutions")
    assert marks(author, "unsettled") == {(0, 0), (0, 1), (1, 0), (1, 1)}
    author.draw((0, 1))
    author.sees("A fair puzzle")
    assert marks(author, "unsettled") == set()


def test_one_solution_that_lines_do_not_find_is_called_hard():
    puzzle = Puzzle.from_picture(solve_within(dom(3)).solution)
    verdicts = [judgement.fairness for judgement in jobs.judge(puzzle) if judgement]
    assert verdicts == [Fairness.STUCK, Fairness.HARD]


def test_the_size_is_checked_in_place_and_can_be_undone(author):
    author.start_with("#.#", "###")
    author.user.keys("Down", "Right", "Right")
    author.press("Size…")
    author.user.window("Size")
    author.user.type("201")
    author.user.keys("Return")
    author.sees("from 1 to 200")
    author.user.window("Size")._width.box.selection_range(0, "end")
    author.user.type("2")
    author.user.keys("Return")
    author.user.window("Editor")
    author.user.keys("space")
    assert author.rows == ["#.", "#."]
    author.press("Undo", "Undo", "Invert")
    assert author.rows == [".#.", "..."]


def test_the_largest_drawing_fits_the_screen_and_scrolls(author):
    author.start_with("#.", "..")
    author.press("Size…")
    dialog = author.user.window("Size")
    dialog._width._slider.set(200)
    dialog._height._slider.set(200)
    dialog._stretch.invoke()
    author.press("OK")
    window = author.window
    assert author.rows[99:101] == ["#" * 100 + "." * 100, "." * 200]
    assert window.winfo_reqwidth() <= window.room()[0]
    assert window.winfo_reqheight() <= window.room()[1]
    window.reveal((199, 199))
    author.draw((199, 199))
    assert author.rows[199] == "." * 199 + "#"
    assert window.sheet.overview._image.get(0, 0) != (255, 255, 255)


@pytest.mark.parametrize("language", Language)
def test_no_label_is_cut_short(author, language):
    window = author.start(language=language)
    with_dots = [text.REPAIR, text.RESIZE, text.IMPORT, game_text.OPEN, text.SAVE_AS]
    with_dots += [text.TITLE, PRINT]
    shown = {words for words in texts(window.panel) if words.endswith("…")}
    assert shown == {phrase(language) for phrase in with_dots}


def test_repair_shows_its_changes_before_they_are_applied(author):
    author.start_with("#..", ".#.")
    author.press("Repair…")
    author.sees("Changing 1 cell of 6")
    assert author.rows == ["#..", ".#."]
    author.press("Apply")
    ((row, column),) = marks(author, "frame")
    assert author.rows[row][column] != ["#..", ".#."][row][column]
    author.sees("A fair puzzle")
    author.press("Undo")
    assert (author.rows, marks(author, "frame")) == (["#..", ".#."], set())


def test_repair_shows_progress_and_can_be_cancelled(author):
    rows = drawn(outline(0))
    author.start_with(*rows)
    author.press("Repair…")
    dialog = author.user.window("Repair")
    author.user.wait_for(lambda: float(dialog._progress["value"]) > 0, 60)
    author.press("Apply", "Cancel")
    assert author.rows == rows
    author.user.close(author.user.window("Editor"))
    assert multiprocessing.active_children() == []


def test_a_trial_game_leads_back_to_the_unsaved_drawing(author):
    author.start_with(*BOAT)
    author.draw((0, 0))
    author.press("Try it")
    game = author.user.window("picture — Nonogram")
    assert any(words.startswith("Hint") for words in texts(game))
    assert list(canvas_texts(game.sheet.row_clues).values())[:2] == ["1", "1"]
    author.user.close(game)
    author.user.window("*picture.txt")
    author.press("Try it", "Back to the editor", "Undo")
    assert author.rows == BOAT


def test_a_repeating_shortcut_opens_one_dialog(author):
    author.start()
    for _ in range(2):
        author.window.event_generate("<Control-e>")
    assert author.user.titles() == ["New puzzle — Editor", "Size of the grid"]


def test_the_chooser_leads_to_the_editor_and_back(author):
    author.start()
    author.press("Puzzles", "Make a puzzle")
    author.user.close(author.user.window("Editor"))
    author.sees("Choose a puzzle")


@pytest.mark.parametrize(
    ("platform", "key", "imports"),
    [("darwin", "Mod1-m", False), ("darwin", "Mod1-Shift-O", True), ("win32", "Control-m", True)],
)
def test_import_leaves_command_m_to_macos(author, monkeypatch, platform, key, imports):
    monkeypatch.setattr(editor, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(keyboard, "_CONTROL_BITS", 0x4 | 0x8)  # Tk reports Command as Mod1.
    author.file_names = [None]
    author.start().event_generate(f"<{key}>")
    assert (author.file_names == []) is imports
