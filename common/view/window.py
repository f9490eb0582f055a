"""The hidden root, and the fixed-size windows that every application shows."""

import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress

from common.view.stray_input import stray_input_filter

Font = tuple[str, int, str]

_STANDARD_DPI = 96
# What the desktop keeps for itself: window borders, the title bar and a task bar.
_DESKTOP_WIDTH, _DESKTOP_HEIGHT = 24, 96
_TK_COLOURS = {
    "#d9d9d9": "background highlightBackground",
    "#ececec": "activeBackground",
    "#c3c3c3": "selectBackground troughColor",
    "black": "foreground activeForeground selectForeground insertBackground highlightColor",
    "white": "Entry.background",
}


def make_root() -> tk.Tk:
    """The program's one root. It stays hidden, so that any window can close on its own."""
    if sys.platform == "win32":
        import ctypes

        # Unless told before Tk starts, Windows stretches and blurs the window on a dense screen.
        ctypes.windll.user32.SetProcessDPIAware()
    root = tk.Tk(className="CanvasLabs")
    root.withdraw()
    if root.tk.call("tk", "windowingsystem") == "x11":
        _follow_desktop_dpi(root)
        _ignore_desktop_colours(root)
    return root


def _follow_desktop_dpi(root: tk.Tk) -> None:
    """Linux desktops scale through Xft.dpi. Tk 8.6 enlarges its text by it, but nothing else."""
    with suppress(tk.TclError, ValueError):  # Without xrdb, Tk's own figure stands.
        for line in root.tk.call("exec", "xrdb", "-query").splitlines():
            name, _, value = line.partition(":")
            if name == "Xft.dpi" and float(value) > 0:
                root.tk.call("tk", "scaling", float(value) / 72)


def _ignore_desktop_colours(root: tk.Tk) -> None:
    """A dark X theme would reach only some colours, and so give white text on white."""
    for colour, options in _TK_COLOURS.items():
        for option in options.split():
            root.option_add(f"*{option}", colour)
    for themed in ("TLabel", "TEntry", "TSpinbox", "TCombobox"):  # Left empty, their style decides.
        root.option_add(f"*{themed}.foreground", "")
        root.option_add(f"*{themed}.background", "")


def open_windows(parent: tk.Misc) -> list[tk.Toplevel]:
    """The windows that show under `parent`, each followed by its own dialogs."""
    windows = []
    for child in parent.winfo_children():
        if isinstance(child, tk.Toplevel):
            if child.state() != "withdrawn":
                windows.append(child)
            windows += open_windows(child)
    return windows


def when_destroyed(window: tk.Misc, action: Callable[[], object]) -> None:
    # A window's binding also fires for each widget inside it.
    window.bind("<Destroy>", lambda event: action() if event.widget is window else None, add=True)


class Window(tk.Toplevel):
    """A window that the user cannot resize. It is hidden until `show`, so it never jumps about.

    It ignores the clicks and keys that were already on their way when it appeared.
    Sizes in the code are for a standard screen; `px` and `font` convert them for this one.
    """

    def __init__(self, parent: tk.Misc, title: str) -> None:
        super().__init__(parent)
        self.withdraw()
        self.title(title)
        self.resizable(False, False)
        self.protocol("WM_DELETE_WINDOW", self.close)
        self.keep_clear: tk.Misc | None = None  # Its dialogs open beside this widget.
        # macOS reports 72 dpi and scales by itself, hence the floor of 1.
        self.scale = max(1.0, round(self.winfo_fpixels("1i") / _STANDARD_DPI * 4) / 4)
        self._family = str(self.tk.call("font", "actual", "TkDefaultFont", "-family"))
        self._filter = stray_input_filter(self.nametowidget("."))
        # A window's binding also fires for each widget inside it, whenever that is added.
        self.bind("<Map>", lambda event: self._filter.protect(event.widget))

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def font(self, size: float, bold: bool = False) -> Font:
        # A negative size is in pixels; points would differ from system to system.
        return self._family, -self.px(size), "bold" if bold else "normal"

    def text_width(self, words: str, font: Font) -> int:
        return int(self.tk.call("font", "measure", font, words))

    def shorten(self, words: str, font: Font, width: int) -> str:
        """The words, cut with an ellipsis if they are wider than `width` pixels."""
        if self.text_width(words, font) <= width:
            return words
        words = words[:width]  # No letter is narrower than a pixel.
        while words and self.text_width(words + "…", font) > width:
            words = words[:-1]
        return words.rstrip() + "…"

    def room(self) -> tuple[int, int]:
        """The largest width and height, in pixels, at which a window is wholly on the screen."""
        height = self.winfo_screenheight()
        # X11 reports monitors that stand side by side as one screen.
        width = min(self.winfo_screenwidth(), 2 * height)
        return width - self.px(_DESKTOP_WIDTH), height - self.px(_DESKTOP_HEIGHT)

    def show(self, focus: tk.Misc | None = None, over: tk.Misc | None = None, at: str = "") -> None:
        """Appear in the middle of the screen, or of the window `over`, and take the keyboard.

        `at` is another place to appear, as "+X+Y".
        """
        if at:
            self.geometry(at)
        else:
            self.centre(over)
        self.deiconify()
        self._filter.note_new_window()
        (focus or self).focus_force()

    def centre(self, over: tk.Misc | None = None) -> None:
        self.update_idletasks()
        width, height = self.winfo_reqwidth(), self.winfo_reqheight()
        room_width, room_height = self.room()
        if over is not None and over.winfo_viewable():
            x = over.winfo_rootx() + (over.winfo_width() - width) // 2
            y = over.winfo_rooty() + (over.winfo_height() - height) // 3
            if isinstance(over, Window) and over.keep_clear:
                x = self._beside(over.keep_clear, width)
        else:
            x = (room_width + self.px(_DESKTOP_WIDTH) - width) // 2
            y = (room_height - height) // 2
        self.geometry(f"+{x}+{max(0, min(y, room_height - height))}")

    def _beside(self, widget: tk.Misc, width: int) -> int:
        gap = self.px(24)
        right = widget.winfo_rootx() + widget.winfo_width() + gap
        if right + width <= self.winfo_screenwidth():
            return right
        return max(0, widget.winfo_rootx() - gap - width)

    def keep_on_screen(self) -> None:
        """After growing, move only if part of the window would be off the screen."""
        self.update_idletasks()
        right = self.winfo_rootx() + self.winfo_reqwidth()
        bottom = self.winfo_rooty() + self.winfo_reqheight()
        # A window that is already beyond the first monitor is on another one, and stays there.
        off_right = self.winfo_rootx() < self.winfo_screenwidth() < right
        if off_right or bottom > self.room()[1] + self.px(_DESKTOP_HEIGHT / 2):
            self.centre()

    def close(self) -> None:
        """What the close button does, unless a controller sets WM_DELETE_WINDOW itself."""
        self.destroy()
