import subprocess
import sys

import pytest

from common.controller.engine.flow import Flow
from common.language import Language
from nonogram.controller.commands.whole_game import full_application
from nonogram.view.app.icon import ICON
from tests.games import ARCADES, every_game

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It asks X11 for the icon.")


def icon_of(window):
    """The largest picture's size and its first pixels, as the window manager gets them."""
    name = window.title()
    command = ["xprop", "-name", name, "-len", "40000", "-notype", "32c", "_NET_WM_ICON"]
    numbers = subprocess.check_output(command, text=True).partition("=")[2].split(",")
    width, height, *pixels = map(int, numbers)
    return [pixels[row * width : (row + 1) * width] for row in range(height)]


def assert_shows(window, drawing):
    rows, letters = icon_of(window), "".join(drawing.split())
    assert list(map(len, drawing.split())) == [16] * 16
    pixels = [pixel for row in rows[::4] for pixel in row[::4]]
    assert len(set(zip(letters, pixels, strict=True))) == len(set(letters)) == len(set(pixels))


@every_game
def test_a_games_board_has_its_icon(root, user, arcade):
    Flow(root, arcade, Language.EN).play(arcade.variants[0])
    assert_shows(user.window(), arcade.icon)


def test_the_nonogram_has_an_icon_of_its_own(root, user):
    full_application(root, Language.EN).start()
    assert_shows(user.window(), ICON)
    assert len({ICON, *(arcade.icon for arcade in ARCADES)}) == 5
