import shutil

import pytest

from common.language import Language
from nonogram.controller.commands.whole_game import full_application
from nonogram.model.solver.deductions import run_line_logic
from nonogram.view.app.text import DIFFICULTIES, LEVELS
from tests.programs import PROJECT
from tests.user import texts


@pytest.fixture
def ask(player, root):
    """Start the program anew, press "Random puzzle", and return the unfinished ones listed."""

    def start():
        if player.window:
            player.window.destroy()
        player.application = full_application(root, Language.EN)
        player.application.start()
        player.press("Random puzzle")
        return [each for each in texts(player.user.window("Random")) if "played for" in each]

    return start


def play(player, label):
    player.press(label)
    player.user.window()
    return player.game.board.puzzle


def test_each_press_gives_a_new_fair_puzzle_and_leaves_no_clutter(player, ask):
    puzzles = set()
    for _ in range(2):
        assert ask() == []
        puzzle = play(player, "30×20")
        assert (puzzle.width, puzzle.height, run_line_logic(puzzle).unsettled) == (30, 20, [])
        puzzles.add(puzzle)
    assert len(puzzles) == 2
    assert player.application.saves.recent_files() == []


def test_an_unfinished_board_outlives_later_ones_and_leaves_the_list_once_solved(player, ask):
    ask()
    first = play(player, "10×10")
    player.click(0, 0, button=3)
    ask()
    play(player, "15×15")
    player.click(0, 0)
    newer, older = ask()
    assert play(player, older) == first
    player.press("Continue")
    assert player.field()[0] == "o........."
    player.click(0, 0, button=3)
    player.solve()
    player.user.window("Victory")
    assert ask() == [newer]


def test_the_keyboard_chooses_a_size(player, ask):
    ask()
    player.user.keys("Right", "Return")
    assert player.game.board.puzzle.width == 15


def test_it_is_played_even_if_it_cannot_be_kept(player, ask, home):
    (home / "nonogram").mkdir(parents=True)
    (home / "nonogram/random").write_text("A file stands where the folder should be.")
    ask()
    assert play(player, "10×10").width == 10
    assert "cannot be written" in " ".join(texts(player.user.window("saved data")))


def test_a_victory_offers_another_random_puzzle_of_the_same_size(player, ask):
    ask()
    first = play(player, "15×15")
    player.user.keys("F6")
    second = play(player, "Next puzzle")
    assert (second.width, second.height, player.game.title) == (15, 15, "Random 15×15")
    assert second != first


def test_a_level_is_kept_for_the_next_puzzle_an_unfinished_one_and_the_next_run(player, ask):
    ask()
    player.user.keys("Down", "Return")
    player.user.window("Random 10×10, hard")
    player.user.keys("F6", "n")
    assert run_line_logic(player.game.board.puzzle).unsettled
    player.click(0, 0)
    (unfinished,) = ask()
    play(player, unfinished)
    assert player.game.title == "Random 10×10, hard"
    ask()
    player.user.keys("Up", "Up", "Return")
    player.user.window("Random 10×10, easy")


def test_a_random_puzzle_from_before_the_levels_is_still_offered(player, ask, home):
    samples = PROJECT / "tests/samples/version-1"
    shutil.copytree(samples / "home", home)
    (home / "nonogram/random").mkdir()
    name = "1790000000000000000-3be476b7dae543228e5c8a1b.non"
    shutil.copy(samples / "boat.non", home / "nonogram/random" / name)
    (unfinished,) = ask()
    play(player, unfinished)
    assert player.game.title == "Random 7×5"


def test_it_says_when_no_hard_puzzle_was_found(player, ask, monkeypatch):
    monkeypatch.setattr("nonogram.model.making.generator._HARD_TRIES", 0)
    ask()
    player.user.keys("Down", "Return")
    assert "No hard puzzle was found" in "".join(texts(player.user.window("Random puzzle")))


@pytest.mark.parametrize("language", Language)
def test_no_level_is_named_like_a_rating(language):
    levels = {each(language).lower() for each in LEVELS.values()}
    assert not levels & {each(language) for each in DIFFICULTIES.values()}
