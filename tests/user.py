"""Someone who looks at the windows, clicks and types."""

import _tkinter
import subprocess
import sys
import threading
import time
import tkinter as tk
from contextlib import contextmanager
from tkinter import ttk

from common.view.window import open_windows
from tests.clock import running_tickers

_MODIFIERS = {"ctrl": "Control", "shift": "Shift"}
_NOTICING_SECONDS = 0.5
_PATIENCE_SECONDS = 60  # Only a test that fails waits so long.


def descendants(widget):
    """The widget and all inside it, but not its dialogs."""
    yield widget
    for child in widget.winfo_children():
        if not isinstance(child, tk.Toplevel):
            yield from descendants(child)


def canvas_texts(canvas):
    """The text of each text item that is not hidden, by item."""
    items = (item for item in canvas.find_all() if canvas.type(item) == "text")
    shown = (item for item in items if canvas.itemcget(item, "state") != "hidden")
    return {item: canvas.itemcget(item, "text") for item in shown}


def texts(window):
    """All that can be read in a window."""
    found = []
    for widget in descendants(window):
        if isinstance(widget, tk.Canvas):
            found += canvas_texts(widget).values()
        elif isinstance(widget, ttk.Label | ttk.Button | ttk.Radiobutton):
            found.append(str(widget.cget("text")))
    return found


class User:
    """Sends events through Tk itself, which is quick and works on every system."""

    def __init__(self, root):
        self.root = root

    def _update(self):
        """Under Wine a frame can outlast a tick, and `update` would play the game to its end."""
        if sys.platform != "win32":
            return self.root.update()
        deadline = time.monotonic() + 0.05
        while self.root.tk.dooneevent(_tkinter.DONT_WAIT):
            playing = any(thread.name == "timer" for thread in threading.enumerate())
            if playing and time.monotonic() > deadline:
                break
        return self.root.update_idletasks()

    def wait_for(self, condition, seconds=_PATIENCE_SECONDS):
        """Keep the program and its game running until `condition()` is true; return its value."""
        return self._keep_running(condition, self._step_the_game, seconds)

    def wait(self, seconds):
        """At least so long, both by the wall's clock and by that of a game that is running."""
        end = time.monotonic() + seconds
        ends = {ticker: ticker.seconds + seconds for ticker in running_tickers()}

        def has_passed():
            behind = any(ticker.seconds < ends.get(ticker, 0) for ticker in running_tickers())
            return time.monotonic() >= end and not behind

        self.wait_for(has_passed, seconds + _PATIENCE_SECONDS)

    def _keep_running(self, condition, meanwhile=lambda: None, seconds=_PATIENCE_SECONDS):
        """By itself, it lets no game time pass: see `tests.clock`."""
        deadline = time.monotonic() + seconds
        self._update()
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Waited in vain. Open windows: {self.titles()}"
            time.sleep(0.002)
            meanwhile()
            self._update()
        return result

    def _step_the_game(self):
        for ticker in running_tickers():
            ticker.tick_if_due()
        self._keep_running(lambda: not any(t.is_waiting_for_a_step for t in running_tickers()))

    def _linger(self, seconds):
        end = time.monotonic() + seconds
        self._keep_running(lambda: time.monotonic() >= end)

    def titles(self):
        return [window.title() for window in open_windows(self.root)]

    def window(self, title=""):
        """The topmost window, once it has `title` in its title and has taken the keyboard."""

        def ready():
            windows, focus = open_windows(self.root), self.root.focus_get()
            if not windows or focus is None or focus.winfo_toplevel() is not windows[-1]:
                return None
            return windows[-1] if title in windows[-1].title() and focus.winfo_viewable() else None

        def play_on():  # The game itself may have to open it.
            if not any(title in each for each in self.titles()):
                self._step_the_game()

        return self._keep_running(ready, play_on)

    def press_button(self, window, label):
        """Click a ttk button, or the place on a canvas where `label` is written."""
        self._update()
        for widget in descendants(window):
            if isinstance(widget, ttk.Button) and widget.cget("text") == label:
                return self.click(widget, widget.winfo_width() // 2, widget.winfo_height() // 2)
            for item, text in canvas_texts(widget).items() if isinstance(widget, tk.Canvas) else ():
                if text == label:
                    left, top, right, bottom = widget.bbox(item)
                    x = (left + right) / 2 - widget.canvasx(0)
                    y = (top + bottom) / 2 - widget.canvasy(0)
                    return self.click(widget, int(x), int(y))
        raise AssertionError(f"No {label!r} among {texts(window)}")

    def close(self, window):
        """Press the window's close button."""
        window.tk.call(window.protocol("WM_DELETE_WINDOW"))
        self._update()

    def click(self, widget, x, y, button=1):
        self.drag(widget, [(x, y)], button)

    def move(self, widget, x, y):
        self._send(widget, "<Motion>", x=x, y=y)

    def drag(self, widget, points, button=1):
        (x, y), *rest = points
        self._send(widget, "<Enter>", x=x, y=y)
        self._send(widget, f"<ButtonPress-{button}>", x=x, y=y)
        for x, y in rest:
            self._send(widget, f"<B{button}-Motion>", x=x, y=y)
        self._send(widget, f"<ButtonRelease-{button}>", x=x, y=y)

    def keys(self, *keys):
        """Press and release keys, named as xdotool names them: "Return", "ctrl+shift+z"."""
        for key in keys:
            self.key_down(key)
            self.key_up(key)

    @contextmanager
    def holding(self, key):
        self.key_down(key)
        try:
            yield
        finally:
            self.key_up(key)

    def key_down(self, key):
        self._send_key("KeyPress", key)

    def key_up(self, key):
        self._send_key("KeyRelease", key)

    def type(self, words):
        """Put text into the focused entry, in place of its selection."""
        entry = self._keep_running(self.root.focus_get)
        if entry.selection_present():
            entry.delete("sel.first", "sel.last")
        entry.insert("insert", words)

    def _send_key(self, kind, key):
        *modifiers, name = key.split("+")
        if focus := self.root.focus_get():
            self._send(focus, f"<{'-'.join([*map(_MODIFIERS.get, modifiers), kind, name])}>")

    def _send(self, widget, event, **details):
        if widget.winfo_exists():
            widget.event_generate(event, **details)
        self._update()


class RealUser(User):
    """Moves the system's own mouse and keyboard, so events pass the window manager and grabs.

    They arrive a moment later, so check their results with `wait_for`. Like a person, it takes
    a moment to notice another window: what it pressed sooner would be ignored as a stray press.
    """

    _noticed = ()

    def _notice_windows(self):
        self._update()
        while self._noticed != (windows := open_windows(self.root)):
            self._noticed = windows
            self._linger(_NOTICING_SECONDS)

    def move(self, widget, x, y):
        self._xdotool("mousemove", widget.winfo_rootx() + x, widget.winfo_rooty() + y)

    def drag(self, widget, points, button=1):
        self._notice_windows()
        self.move(widget, *points[0])
        self._xdotool("mousedown", button)
        for point in points[1:]:
            self.move(widget, *point)
        self._xdotool("mouseup", button)

    def double_click(self, widget, x, y):
        self._notice_windows()
        self.move(widget, x, y)
        self._xdotool("click", "--repeat", 2, "--delay", 250, 1)

    def keys(self, *keys):
        for key in keys:
            self._notice_windows()
            self._xdotool("key", key)

    def key_down(self, key):
        self._notice_windows()
        self._xdotool("keydown", key)

    def key_up(self, key):
        self._xdotool("keyup", key)

    def type(self, words):
        self._xdotool("type", "--", words)

    def _xdotool(self, *arguments):
        if sys.platform == "win32":
            from tests import win32

            win32.xdotool(*map(str, arguments), sleep=self._linger)
        else:
            process = subprocess.Popen(["xdotool", *map(str, arguments)])
            self._keep_running(lambda: process.poll() is not None)
            assert process.returncode == 0
        self._linger(0.02)


def most_real_user(root):
    return User(root) if sys.platform == "darwin" else RealUser(root)
