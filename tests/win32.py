"""Windows' own mouse, keyboard and console, behind the few xdotool commands that tests use."""

import ctypes
import subprocess
import sys
import time

_user32 = ctypes.windll.user32

_KEYS = {
    **{"BackSpace": 0x08, "Tab": 0x09, "Return": 0x0D, "Escape": 0x1B, "space": 0x20},
    **{"shift": 0x10, "ctrl": 0x11, "alt": 0x12, "Caps_Lock": 0x14, "plus": 0x6B, "minus": 0x6D},
    **{"comma": 0xBC, "period": 0xBE, "slash": 0xBF, "bracketleft": 0xDB, "backslash": 0xDC},
    **{"Left": 0x25, "Up": 0x26, "Right": 0x27, "Down": 0x28, "Delete": 0x2E},
    **{f"F{number}": 0x6F + number for number in range(1, 13)},
}
_EXTENDED_KEYS = ("Left", "Up", "Right", "Down", "Delete")  # Otherwise they are the keypad's.
_EXTENDED, _KEY_UP = 0x1, 0x2
_BUTTON_DOWN = {"1": 0x02, "2": 0x20, "3": 0x08}  # Twice the number means that it goes up.

_CTRL_C = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
kernel.SetConsoleCtrlHandler(None, True)  # Ctrl+C reaches every program of that console.
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""


def xdotool(*arguments, sleep=time.sleep):
    match arguments:
        case ["getactivewindow" | "getwindowfocus", "getwindowname"]:
            title = ctypes.create_unicode_buffer(500)
            _user32.GetWindowTextW(_user32.GetForegroundWindow(), title, len(title))
            return title.value
        case ["getactivewindow"]:
            return str(_user32.GetForegroundWindow())
        case ["key", *chords]:
            for chord in chords:
                xdotool("keydown", chord)
                xdotool("keyup", chord)
        case ["keydown", chord]:
            for key in chord.split("+"):
                _send_key(key, 0)
        case ["keyup", chord]:
            for key in reversed(chord.split("+")):
                _send_key(key, _KEY_UP)
        case ["type", "--", words]:
            for letter in words:
                xdotool("key", "shift+" * letter.isupper() + letter)
        case ["mousemove", x, y]:
            _user32.SetCursorPos(int(x), int(y))
            _user32.mouse_event(0x1, 0, 0, 0, 0)
        case ["mousedown", button]:
            _user32.mouse_event(_BUTTON_DOWN[button], 0, 0, 0, 0)
        case ["mouseup", button]:
            _user32.mouse_event(_BUTTON_DOWN[button] * 2, 0, 0, 0, 0)
        case ["click", "--repeat", times, "--delay", milliseconds, button]:
            for _ in range(int(times)):
                xdotool("mousedown", button)
                xdotool("mouseup", button)
                sleep(int(milliseconds) / 1000)
        case _:
            raise ValueError(f"Not on Windows: xdotool {' '.join(arguments)}")
    return ""


def _send_key(name, flags):
    code = _KEYS.get(name) or _user32.VkKeyScanW(ord(name)) & 0xFF
    flags |= _EXTENDED if name in _EXTENDED_KEYS else 0
    _user32.keybd_event(code, _user32.MapVirtualKeyW(code, 0), flags, 0)
    time.sleep(0.012)  # As long as xdotool waits.


def press_ctrl_c(process):
    """In the console of a process that was started with one of its own."""
    subprocess.run([sys.executable, "-c", _CTRL_C, str(process.pid)], check=True)
