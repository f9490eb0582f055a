from tkinter import filedialog

from nonogram.controller.app.bundled import bundled_files
from nonogram.controller.disk.opening import open_puzzle
from tests.nonogram.pictures import BOAT
from tests.user import texts


def thumbnails(window):
    return [item for item in window.shelf.find_all() if window.shelf.type(item) == "image"]


def test_bundled_pictures_come_in_different_sizes():
    puzzles = [open_puzzle(path).puzzle for path in bundled_files()]
    assert {(5, 5), (30, 20)} <= {(puzzle.width, puzzle.height) for puzzle in puzzles}


def test_the_chooser_shows_a_picture_only_once_it_is_solved(player):
    player.application.start()
    chooser = player.user.window("Nonogram")
    player.user.wait_for(lambda: {"Heart", "5×5 · warm-up", "Open…"} <= set(texts(chooser)))
    assert not thumbnails(chooser)
    player.press("Heart")
    player.user.window("Heart")
    player.solve()
    player.press("Cancel")
    player.user.close(player.window)
    assert len(thumbnails(player.user.window())) == 1
    assert any(each.startswith("✓ 0:") for each in texts(player.window))


def test_the_chooser_works_by_keyboard(player):
    player.application.start()
    player.user.window()
    player.user.keys("Right", "Left", "Down", "Tab", "Tab", "Return")
    assert player.game.board.puzzle == open_puzzle(bundled_files()[5]).puzzle


def test_an_opened_file_is_listed_as_recent(player):
    player.open(*BOAT, name="boat.txt")
    player.press("Puzzles")
    player.press("boat.txt")
    assert "7×5, # is filled, UTF-8" in texts(player.user.window("boat"))


def test_open_plays_the_chosen_file_and_cancel_is_harmless(player, tmp_path, monkeypatch):
    (tmp_path / "boat").write_text("\n".join(BOAT))
    answers = [(), "", str(tmp_path / "boat")]  # Tk gives either of the first two for Cancel.
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **_: answers.pop(0))
    player.application.start()
    chooser = player.user.window()
    for _ in range(2):
        player.press("Open…")
        assert player.user.window() is chooser
    player.user.keys("ctrl+o")
    assert player.game.title == "boat"


def test_a_bad_file_names_its_fault_and_leaves_the_open_game_as_it_was(player):
    board = player.open(*BOAT)
    player.click(0, 0)
    dialog = player.open("##.", "#?.", name="bad.txt")
    assert any("bad.txt\nLine 2, column 2: a third symbol" in each for each in texts(dialog))
    player.user.keys("Return")
    assert player.user.window() is board
    assert player.field()[0] == "#......"


def test_a_bad_file_on_the_command_line_leads_to_the_chooser(player, tmp_path, capsys):
    player.application.start(tmp_path / "missing.txt")
    player.user.window("cannot be opened")
    player.user.keys("Escape")
    assert "Choose a puzzle" in texts(player.user.window())
    assert "missing.txt: There is no such file." in capsys.readouterr().err
