import pytest

from common.controller.keyboard import key_name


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
        ("KP_Enter", 104, "linux", "return"),
    ],
)
def test_a_key_has_one_name_on_every_layout_and_system(keysym, keycode, platform, name):
    assert key_name(keysym, keycode, platform) == name
