import pytest
from PIL import Image

from tests.nonogram.model.formats.images import image_of, saved
from tests.nonogram.pictures import BOAT, drawn
from tests.user import texts

WAITING = "Opening the file…"


@pytest.fixture
def huge(tmp_path):
    path = tmp_path / "boat.png"
    path.write_bytes(saved(image_of(BOAT).resize((2800, 2000), Image.Resampling.NEAREST)))
    return path


def test_a_huge_image_opens_beside_the_window(player, huge):
    board = player.open("#")
    player.application.open(huge)
    assert player.user.titles() == [board.title(), WAITING]
    player.user.window("boat")
    assert drawn(player.game.board.puzzle.picture) == BOAT


def test_a_small_image_opens_at_once(player, tmp_path):
    (tmp_path / "boat.png").write_bytes(saved(image_of(BOAT)))
    player.application.open(tmp_path / "boat.png")
    assert player.user.titles() == ["boat — Nonogram"]


def test_cancelling_a_file_from_the_command_line_leads_to_the_chooser(player, huge, root):
    player.application.start(huge)
    player.user.close(root.winfo_children()[-1])
    assert "Choose a puzzle" in texts(player.user.window())


def test_a_long_file_is_refused_with_its_cause(player, tmp_path):
    player.open("#")
    (tmp_path / "wide.txt").write_text("#." * 200_000)
    player.application.open(tmp_path / "wide.txt")
    assert player.user.titles()[-1] == WAITING
    assert "200" in " ".join(texts(player.user.window("cannot be opened")))
