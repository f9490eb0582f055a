"""Leafing through a folder."""

import pytest

from common.view.stray_input import stray_input_filter
from nonogram.controller.app.game import Game
from nonogram.model.app.progress import SavedGame
from tests.nonogram.pictures import puzzle_of
from tests.programs import needs_xdotool
from tests.user import canvas_texts, texts

SIZES = [(2, 2), (60, 50), (30, 5), (3, 40), (15, 15)]
TITLES = ["a", "a title that takes two lines", "WWWWWW WWWWWW WWWWWW WWWWWW"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "work").mkdir()
    for number in range(14):
        (width, height), title = SIZES[number % 5], TITLES[number % 3]
        rows = ["#" + "." * (width - 1)] * height
        (tmp_path / f"work/{number + 1} {title}.txt").write_text("\n".join(rows))
    return tmp_path / "work"


def place_of(window, label):
    (item,) = (item for item, text in canvas_texts(window.panel).items() if text == label)
    return tuple(map(int, window.panel.coords(item)))


def on_screen(window, label):
    x, y = place_of(window, label)
    return window.panel.winfo_rootx() + x, window.panel.winfo_rooty() + y


def click(widget, x, y, milliseconds):
    """With a time, as the system sends it, so that the filter of stray input judges it."""
    place = {"x": x, "y": y, "rootx": 166, "rooty": 374, "time": milliseconds}
    for event in ("<ButtonPress-1>", "<ButtonRelease-1>"):
        widget.event_generate(event, **place)


@pytest.fixture
def _no_earlier_clicks(root, monkeypatch):
    shared = stray_input_filter(root)
    monkeypatch.setattr(shared, "_presses", {})
    monkeypatch.setattr(shared, "_age", lambda: 5)


@pytest.mark.usefixtures("_no_earlier_clicks")
def test_twelve_quick_clicks_all_count_and_the_button_stays_put(player, folder):
    begun = puzzle_of(*["#.."] * 40)
    player.application.saves.keep_board(begun, SavedGame("#".ljust(120), 75, False))
    player.application.start(folder)
    first = on_screen(player.user.window("1 a"), "Next")
    for number in range(2, 14):
        click(player.window.panel, *place_of(player.window, "Next"), 400 * number)
        window = player.user.window(f"{number} ")
        player.user.wait_for(lambda: len(player.user.titles()) == 1)
        assert on_screen(window, "Next") == first
        assert window.winfo_rootx() + window.winfo_width() <= window.winfo_screenwidth()
        assert player.field()[0].startswith("#" if number % 5 == 4 else ".")


@pytest.mark.usefixtures("_no_earlier_clicks")
def test_the_second_half_of_a_double_click_on_next_never_reaches_the_board(player, folder):
    player.application.start(folder)
    click(player.user.window("1 a").panel, *place_of(player.window, "Next"), 1000)
    field = player.user.window("2 a").sheet.field
    click(field, *player.point(0, 0), 1200)
    assert player.game.board.is_blank
    click(field, *player.point(0, 0), 2000)
    assert not player.game.board.is_blank


@pytest.mark.usefixtures("_no_earlier_clicks")
def test_a_double_click_on_something_else_does_not_press_next(player, folder):
    player.application.start(folder)
    window = player.user.window("1 a")
    player.press("More…")
    click(window.more, 1, 1, 1000)
    window.show_more(False)
    click(window.panel, *place_of(window, "Next"), 1200)
    assert player.window is window


def test_a_click_that_comes_while_the_next_puzzle_opens_is_not_lost(player, folder, monkeypatch):
    player.application.start(folder)
    panel, (x, y) = player.user.window("1 a").panel, place_of(player.window, "Next")
    start, waiting = Game.start, ["<ButtonPress-1>", "<ButtonRelease-1>"] * 2

    def start_slowly(game, **options):
        while waiting:
            panel.event_generate(waiting.pop(0), x=x, y=y, when="tail")
        start(game, **options)

    monkeypatch.setattr(Game, "start", start_slowly)
    player.press("Next")
    player.user.wait_for(lambda: len(player.user.titles()) == 1)
    assert "4 of 14 · 4 a.txt" in texts(player.window)


def test_a_slow_click_counts_once_though_it_ends_in_the_next_window(player, folder):
    player.application.start(folder)
    panel, (x, y) = player.user.window("1 a").panel, place_of(player.window, "Next")
    panel.event_generate("<ButtonPress-1>", x=x, y=y)
    player.user.window("2 a").panel.event_generate("<ButtonRelease-1>", x=x, y=y)
    assert "2 of 14" in "".join(texts(player.window))


def test_a_move_is_kept_when_the_next_file_holds_the_same_puzzle(player):
    player.open("#.", "##", "", "#.", "##")
    player.click(1, 1)
    player.user.keys("Next")
    player.user.window("(2)")
    assert player.field() == ["..", ".#"]


def test_the_next_window_stands_where_the_player_has_moved_this_one(player):
    window = player.open("#.", "##", "", ".#", "##")
    window.geometry("+200+40")
    player.user.wait_for(lambda: window.winfo_rootx() >= 200)
    place = on_screen(window, "Next")
    player.press("Next")
    assert on_screen(player.user.window("(2)"), "Next") == place


@needs_xdotool
def test_a_real_mouse_leafs_through_without_moving(real_player, folder):
    user = real_player.user
    real_player.application.start(folder)
    window = user.window("1 a")
    user.press_button(window, "Next")
    for number in range(2, 6):
        user.window(f"{number} ")
        user._xdotool("click", "--repeat", 1, "--delay", 0, 1)
    user.window("6 ")
    assert real_player.game.board.is_blank
