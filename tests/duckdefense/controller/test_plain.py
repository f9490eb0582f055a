"""The assignment, on the plain lab."""

import threading

import pytest

from common.language import Language
from common.model.scores import Score
from common.storage import RecordFile
from duckdefense.controller import plain_menu
from duckdefense.controller.arcade import ARCADE
from duckdefense.model.cloud import Cloud
from duckdefense.model.duck import RED, YELLOW
from duckdefense.model.levels import HARD
from tests.duckdefense.games import MIDDLE, add_duck, empty_sky
from tests.user import texts


@pytest.fixture
def game(monkeypatch):
    """New Game starts this game, at the level that was chosen but with an empty sky."""
    game = empty_sky()

    def new_game(level, _random):
        game.level = level._replace(ducks_a_minute=0, growth=0)
        return game

    monkeypatch.setattr(plain_menu, "Game", new_game)
    return game


@pytest.fixture
def menu(real_user, game):
    plain_menu.Menu(real_user.root, Language.EN).show()
    return real_user.window("Duck Defense")


def start(user, *keys):
    user.keys("Return")
    user.window("Difficulty")
    user.keys(*keys, "Return")
    return user.window("Duck Defense")


def hold_still(flyer):
    flyer.move = lambda: None
    return flyer


def pixel(board, point):
    zoom = 1 / board.point_at(1, 1).x
    return round(point.x * zoom), round(point.y * zoom)


def stored():
    """What the finished game would show."""
    return RecordFile(ARCADE.name, Score, pytest.fail).load()


def timers():
    return [thread for thread in threading.enumerate() if thread.name == "timer"]


def test_a_game_is_played_from_the_menu_to_the_ranking(real_user, game, menu):
    assert {"New Game", "High Scores", "Exit"} <= set(texts(menu))
    duck = hold_still(add_duck(game, RED))
    board = start(real_user, "Down")
    assert board is not menu
    assert timers()
    for clicks_left in "54321":
        real_user.wait_for(lambda number=clicks_left: number in texts(board))
        real_user.click(board.canvas, *pixel(board, duck.position))
    real_user.wait_for(lambda: "Lives: 10      Points: 5      Time: 0:0" in texts(board)[0])
    assert "1" not in texts(board)

    for _ in range(10):
        add_duck(game, YELLOW, MIDDLE * 2)
    real_user.window("Game over")
    assert "Lives: 0" in texts(board)[0]
    real_user.keys("Return")
    real_user.window("High Scores")
    real_user.keys("Return")
    real_user.wait_for(menu.winfo_viewable)
    assert stored() == [Score(game.seconds, 5, level=HARD.name, name="Player")]
    assert real_user.titles() == ["Duck Defense"]


def test_a_cloud_is_drawn_over_a_duck_that_comes_later(real_user, game, menu):
    game.clouds.append(hold_still(Cloud(0, MIDDLE, speed=0)))
    board = start(real_user)
    hold_still(add_duck(game, RED))
    real_user.wait_for(lambda: "5" in texts(board))
    under_pointer = board.canvas.find_overlapping(*pixel(board, MIDDLE) * 2)
    colours = [board.canvas.itemcget(item, "fill") for item in under_pointer]
    assert colours[0] != "white" == colours[-1]


@pytest.mark.parametrize(
    ("button", "title"), [("New Game", "Difficulty"), ("High Scores", "High Scores")]
)
@pytest.mark.parametrize("key", ["Escape", "ctrl+shift+q"])
def test_each_window_leads_back_to_the_menu(real_user, menu, button, title, key):
    real_user.press_button(menu, button)
    real_user.window(title)
    real_user.keys(key)
    assert real_user.window("Duck Defense") is menu
    assert real_user.titles() == ["Duck Defense"]


def test_ctrl_shift_q_stops_the_game_and_ranks_nothing(real_user, menu):
    board = start(real_user)
    real_user.keys("ctrl+shift+q")
    real_user.wait_for(menu.winfo_viewable)
    assert (board.winfo_exists(), timers(), stored()) == (False, [], [])
