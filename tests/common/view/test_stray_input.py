"""Events are sent with their times, as a system sends them. The last test uses a real mouse."""

import tkinter as tk
from itertools import count
from types import SimpleNamespace

import pytest

from common.view import stray_input
from common.view.dialogs import ChoiceDialog
from common.view.window import Window
from tests.programs import needs_xdotool

_HOURS = count(1)


class Hands:
    """Presses at chosen moments in the newest window, and notes what the windows act on."""

    def __init__(self, root, user):
        self.root, self.user = root, user
        self.seconds = 3600 * next(_HOURS)  # Long after all that earlier tests pressed.
        self.open()
        self.wait(5)

    def open(self):
        window = Window(self.root, "Test")
        self.canvas, self.heard = tk.Canvas(window), []
        self.canvas.pack()
        self.canvas.bind("<Button-1>", lambda _: self.heard.append("click"))
        self.canvas.bind("<ButtonRelease-1>", lambda _: self.heard.append("release"))
        window.bind("<KeyPress>", lambda event: self.heard.append(event.keysym))
        window.show(self.canvas)
        self.user.window()

    def wait(self, seconds):
        self.seconds += seconds

    def send(self, *events, **details):
        for event in events:
            self.canvas.event_generate(event, time=round(self.seconds * 1000), **details)

    def click(self, x, after):
        self.wait(after)
        self.send("<ButtonPress-1>", "<ButtonRelease-1>", rootx=5000 + x, rooty=0)

    def tap(self, key, after):
        self.wait(after - 0.05)
        self.send(f"<KeyPress-{key}>")
        self.wait(0.05)
        self.send(f"<KeyRelease-{key}>")


@pytest.fixture
def hands(root, user, monkeypatch):
    hands = Hands(root, user)
    monkeypatch.setattr(stray_input, "time", SimpleNamespace(monotonic=lambda: hands.seconds))
    shared = stray_input.stray_input_filter(root)
    monkeypatch.setattr(shared, "_presses", {})
    monkeypatch.setattr(shared, "_opened_at", 0)
    return hands


@pytest.mark.parametrize("gap", [0.05, 0.45])
def test_the_rest_of_a_double_or_triple_click_is_ignored(hands, gap):
    hands.click(0, after=0)
    hands.open()
    hands.click(3, after=gap)
    hands.click(5, after=gap)
    assert hands.heard == []
    hands.click(5, after=0.6)
    hands.click(5, after=0.1)
    assert hands.heard == ["click", "release"] * 2


def test_a_double_click_does_not_fall_through_to_the_window_below(hands):
    below = hands.canvas
    hands.open()
    hands.click(0, after=1)
    hands.canvas, hands.heard = below, []
    hands.click(0, after=0.2)
    assert hands.heard == []


def test_a_quick_click_somewhere_else_works(hands):
    hands.click(0, after=0)
    hands.open()
    hands.click(40, after=0.1)
    assert hands.heard == ["click", "release"]


def test_shots_all_over_the_field_are_ignored_until_the_player_can_have_noticed(hands):
    for x in (0, 100):
        hands.click(x, after=0.3)
    hands.open()
    hands.click(200, after=0.2)
    assert hands.heard == []
    hands.click(300, after=0.2)
    assert hands.heard == ["click", "release"]


@pytest.mark.parametrize("system", ["x11", "win32 and aqua"])
@pytest.mark.parametrize("key", ["Return", "a"])
def test_a_held_key_is_ignored_until_it_is_pressed_anew(hands, root, monkeypatch, system, key):
    monkeypatch.setattr(stray_input.stray_input_filter(root), "_on_x11", system == "x11")
    monkeypatch.setattr(stray_input, "sys", SimpleNamespace(platform=""))  # No real key is down.
    repeat = [f"<KeyRelease-{key}>"] * (system == "x11") + [f"<KeyPress-{key}>"]
    hands.send(f"<KeyPress-{key}>")
    hands.open()
    for gap in [1] + [0.03] * 100:
        hands.wait(gap)
        hands.send(*repeat)
    hands.send(f"<KeyRelease-{key}>")
    assert hands.heard == []
    hands.tap(key, after=0.1)
    assert hands.heard == [key]


def test_a_player_who_keeps_firing_is_ignored_but_other_keys_work(hands):
    for _ in range(3):
        hands.tap("space", after=0.2)
    hands.open()
    for _ in range(10):
        hands.tap("space", after=0.2)
    hands.tap("a", after=0.1)
    hands.tap("space", after=0.6)
    assert hands.heard == ["a", "space"]


def test_quick_keys_lead_through_one_window_after_another(hands):
    for _ in range(3):
        for key in ("Down", "Down", "Return"):
            hands.tap(key, after=0.1)
        assert hands.heard == ["Down", "Down", "Return"]
        hands.open()


@needs_xdotool
def test_a_real_double_click_does_not_press_the_button_that_opens_under_it(root, real_user):
    def ask(event):
        dialogs.append(ChoiceDialog(window, "Sure?", "", [("Wipe" * 20, lambda: wiped.append(1))]))

    window, dialogs, wiped = Window(root, "Cards"), [], []
    canvas = tk.Canvas(window, width=800, height=400)
    canvas.pack()
    window.show()
    ask(None)  # Once, to learn where the button comes.
    button = real_user.window("Sure?").focus_get()
    x, y = button.winfo_rootx() + 20, button.winfo_rooty() + 10
    dialogs.pop().close()
    canvas.bind("<ButtonRelease-1>", ask)
    real_user.double_click(canvas, x - canvas.winfo_rootx(), y - canvas.winfo_rooty())
    dialog = real_user.window("Sure?")
    assert (dialogs, wiped) == ([dialog], [])
    real_user.press_button(dialog, "Wipe" * 20)
    real_user.wait_for(lambda: wiped)


def test_a_dialog_keeps_the_keyboard_after_a_click_on_the_window_below(root, real_user):
    window, answers = Window(root, "Cards"), []
    canvas = tk.Canvas(window, width=800, height=400)
    canvas.pack()
    window.show()
    real_user.window("Cards")
    ChoiceDialog(window, "Sure?", "", [("Yes", lambda: answers.append("yes"))])
    real_user.window("Sure?")
    real_user.click(canvas, 5, 395)
    real_user.wait(0.3)  # The window manager moves the keyboard in its own time.
    real_user.keys("Return")
    real_user.wait_for(lambda: answers)
