from types import SimpleNamespace

import pytest

from common.controller import keyboard
from common.controller.held_keys import HeldKeys
from common.controller.keyboard import Keyboard, key_name
from common.view.window import Window


@pytest.mark.parametrize(
    ("keysym", "keycode", "platform", "name"),
    [
        ("Q", 24, "linux", "q"),
        ("a", 24, "linux", "a"),  # A French keyboard's own Latin letter counts.
        ("Cyrillic_SHORTI", 24, "linux", "q"),
        ("ISO_Next_Group", 50, "linux", "shift"),
        ("??", 81, "win32", "q"),
        ("Left", 37, "win32", "left"),
        ("Cyrillic_shorti", 12 << 24 | 0x439, "darwin", "q"),
        ("Left", 123 << 24 | 0xF702, "darwin", "left"),
        ("KP_Left", 83, "linux", "left"),
        ("KP_Enter", 104, "linux", "return"),
        ("minus", 20, "linux", "minus"),
        ("-", 20, "linux", "minus"),  # From here on, as Tk 9 has them.
        ("=", 187, "win32", "plus"),
        ("+", 24 << 24 | 0x2B, "darwin", "plus"),
        (";", 24, "linux", "q"),  # On a Greek keyboard.
    ],
)
def test_a_key_has_one_name_on_every_layout_and_system(
    monkeypatch, keysym, keycode, platform, name
):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform=platform))
    assert key_name(keysym, keycode) == name


def test_this_tks_own_name_for_each_sign_gives_the_name_of_tk_8(root):
    for name in keyboard._SIGN_NAMES.values():
        root.tk.call("bind", f"Only-{name}", f"<Key-{name}>", "break")
        sequence = str(root.tk.eval(f"lindex [bind Only-{name}] 0"))
        own_name = sequence.removeprefix("<Key-")[:-1] if len(sequence) > 1 else sequence
        assert key_name(own_name, 0) == ("plus" if name == "equal" else name)


def test_a_shortcut_on_a_punctuation_key_works(root, real_user):
    names, heard = ["minus", "plus", "comma", "period", "slash", "bracketleft", "backslash"], []
    window = Window(root, "Keys")
    keyboard = Keyboard(window)
    for name in names:
        keyboard.bind(name, lambda name=name: heard.append(name))
    window.show()
    real_user.window("Keys")
    real_user.keys(*names)
    real_user.wait_for(lambda: heard == names)


class MacWindow:
    """Hands its bindings the events that Tk makes on macOS, which no other Tk can generate."""

    def __init__(self):
        self._handlers = []

    def bind(self, sequence, handler, add):
        self._handlers.append((sequence, handler))

    def send(self, sequence, keysym, key, character, modifiers=0):
        # From the top: 8 bits for the key, 2 for Option and Shift, and 22 for the character.
        keycode = key << 24 | modifiers << 22 | ord(character)
        for _, handler in filter(lambda pair: pair[0] == sequence, self._handlers):
            handler(SimpleNamespace(keysym=keysym, keycode=keycode, state=0, time=0))

    def nametowidget(self, name):
        return SimpleNamespace(after_idle=lambda action: action())

    def winfo_exists(self):
        return True


@pytest.mark.parametrize(
    ("press", "release"),
    [
        (("Left", 123, "\uf702"), ("Left", 123, "\uf702", 1)),
        (("1", 18, "1"), ("exclam", 18, "!", 1)),
        (("p", 35, "p"), ("Greek_pi", 35, "π", 2)),
    ],
)
def test_on_macos_a_key_released_under_another_modifier_is_up(monkeypatch, press, release):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="darwin"))
    window, keys, presses = MacWindow(), HeldKeys(), []
    keys.watch(window)
    Keyboard(window, repeats=False).bind(press[0].lower(), lambda: presses.append(1))
    for _ in range(2):
        window.send("<KeyPress>", *press)
        assert keys._held
        window.send("<KeyRelease>", *release)
        assert not keys._held
    assert len(presses) == 2


def test_f10_goes_no_further_than_its_action(root, user):
    """On Windows, the bindings of all windows hand it to the window's menu."""
    window, heard = Window(root, "Keys"), []
    Keyboard(window).bind("f10", lambda: heard.append("action"))
    window.bindtags((*window.bindtags(), "Further"))
    for event in ("<KeyPress>", "<KeyRelease>"):
        window.bind_class("Further", event, lambda event: heard.append(event.keysym))
    window.show()
    user.window("Keys")
    user.keys("F10", "F9")
    assert heard == ["action", "F9", "F9"]
