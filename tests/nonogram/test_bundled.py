"""The puzzles that come with the game."""

import re
from itertools import groupby
from pathlib import Path

import pytest

import puzzles
from common.language import Language
from nonogram.controller.app.bundled import open_bundled
from nonogram.controller.commands.whole_game import full_application
from nonogram.controller.disk.opening import open_puzzle
from nonogram.model.app.difficulty import Difficulty, difficulty_of
from nonogram.model.puzzle import Puzzle
from nonogram.model.solver.deductions import run_line_logic
from nonogram.view.app.titles_text import TITLES
from tests.nonogram.pictures import drawn, puzzle_of
from tests.user import texts

FOLDER = Path(puzzles.__file__).parent


def bundled(name):
    return open_puzzle(FOLDER / f"{name}.txt").puzzle


def test_every_file_has_a_title_and_every_title_a_file():
    assert {path.stem for path in FOLDER.glob("*.txt")} == set(TITLES)


def test_the_chooser_reads_a_file_as_the_game_does_even_after_a_student_has_rewritten_it(tmp_path):
    (tmp_path / "cat.txt").write_text("3 2\n1,0,1\n0,1,1\n")
    (tmp_path / "mine.txt").write_text("# # #\n#   #\n# # #\n")
    for path in [*FOLDER.glob("*.txt"), *tmp_path.glob("*.txt")]:
        assert open_bundled(path) == open_puzzle(path).puzzle


def test_there_are_thirty_or_more_different_pictures_from_5x5_to_50x50():
    pictures = {bundled(name).picture for name in TITLES}
    sizes = {(len(picture[0]), len(picture)) for picture in pictures}
    assert len(pictures) == len(TITLES) >= 30
    assert {(5, 5), (30, 20), (50, 50)} <= sizes
    assert all(5 <= side <= 50 for size in sizes for side in size)


@pytest.mark.parametrize("name", TITLES)
def test_a_file_holds_only_its_picture_and_is_solvable_line_by_line(name):
    puzzle = bundled(name)
    assert (FOLDER / f"{name}.txt").read_text().splitlines() == drawn(puzzle.picture)
    assert run_line_logic(puzzle).unsettled == []


def test_the_titles_are_in_order_of_difficulty():
    passes = {name: run_line_logic(bundled(name)).passes for name in TITLES}
    assert list(TITLES) == sorted(TITLES, key=passes.get)


@pytest.mark.parametrize(
    ("language", "spelling"), [(Language.EN, "[A-Z][a-z ]+"), (Language.RU, "[А-ЯЁ][а-яё ]+")]
)
def test_the_chooser_shows_every_title_whole_once_and_in_order(root, user, language, spelling):
    titles = [title(language) for title in TITLES.values()]
    full_application(root, language).start()
    assert [words for words in texts(user.window().shelf) if words in titles] == titles
    assert len(set(titles)) == len(titles)
    assert all(re.fullmatch(spelling, title) for title in titles)


def test_the_chooser_opens_first_and_then_shows_each_measured_difficulty(root, user):
    application = full_application(root, Language.EN)
    application.start()
    shelf = application.window.shelf
    assert "5×5" in texts(shelf)
    user.wait_for(lambda: "50×50 · marathon" in texts(shelf))
    levels = [words.split(" · ")[1] for words in texts(shelf) if " · " in words]
    assert len(levels) == len(TITLES)
    assert [level for level, _ in groupby(levels)] == ["warm-up", "short", "long", "marathon"]


def test_a_puzzle_that_line_logic_cannot_solve_is_tricky():
    no_solution = Puzzle(((2,), ()), ((1,), (), (1,)))
    assert difficulty_of(puzzle_of("#.", ".#")) is difficulty_of(no_solution) is Difficulty.TRICKY
