"""F11: the board fills the screen, in proportion, between black margins."""

import sys
import tkinter as tk
from collections.abc import Callable

from common.controller.keyboard import Keyboard
from common.model.arcade import HEIGHT, WIDTH
from common.view.controls.later import Later
from common.view.engine.stage import Stage

_SETTLING_MILLISECONDS = 60  # A window passes through other sizes on its way.
_NEAREST_MONITOR = 2  # MONITOR_DEFAULTTONEAREST
_ONLY_MOVE_AND_RESIZE = 0x0004 | 0x0400  # SWP_NOZORDER and SWP_NOSENDCHANGING


class FullScreen:
    """Calls `on_resize` with the scale that suits the window, once its size has settled."""

    def __init__(self, stage: Stage, on_resize: Callable[[float], object]) -> None:
        self.is_on = False
        self._window = window = stage.window
        self._usual_scale = stage.sprites.scale
        self._usual_place = ""
        self._on_resize = on_resize
        self._is_free = False
        self._settling = Later(window, self._fit)
        window.bind("<Configure>", self._wait_to_settle, add=True)
        keyboard = Keyboard(window, repeats=False)
        keyboard.bind("f11", self.toggle)
        # On a Mac, F11 shows the desktop, and the usual key is Ctrl+Cmd+F.
        if sys.platform == "darwin":
            keyboard.bind("ctrl+f", self.toggle)

    def toggle(self) -> None:
        self.is_on = not self.is_on
        self._free_the_size(True)
        if sys.platform != "win32":
            self._window.attributes("-fullscreen", self.is_on)
        elif self.is_on:
            self._usual_place = "+" + self._window.geometry().partition("+")[2]
            _fill_own_monitor(self._window)
        else:
            self._window.attributes("-fullscreen", False)
            self._window.geometry(self._usual_place)

    def _free_the_size(self, free: bool) -> None:
        """Usually the stage sets the window's size. In full screen it is the other way round."""
        self._is_free = free
        self._window.pack_propagate(not free)
        if sys.platform != "win32":  # Other desktops may keep a fixed size even in full screen.
            self._window.resizable(free, free)

    def _wait_to_settle(self, event: tk.Event) -> None:
        if event.widget is self._window and self._is_free:
            self._settling.start(_SETTLING_MILLISECONDS)

    def _fit(self) -> None:
        window = self._window
        if self.is_on:  # Only the window knows which monitor it is on, and so how large that is.
            self._on_resize(min(window.winfo_width() / WIDTH, window.winfo_height() / HEIGHT))
        else:
            self._on_resize(self._usual_scale)
            window.geometry("")  # Tk takes a size that the desktop set for the user's own choice.
            self._free_the_size(False)


def _fill_own_monitor(window: tk.Toplevel) -> None:
    """Go to full screen on the window's own monitor. On Windows, Tk knows only the primary one."""
    if sys.platform != "win32":  # Other desktops choose that monitor by themselves.
        raise NotImplementedError
    import ctypes
    from ctypes.wintypes import DWORD, HMONITOR, HWND, RECT

    class MonitorInfo(ctypes.Structure):
        _fields_ = (("size", DWORD), ("whole", RECT), ("work", RECT), ("flags", DWORD))

    user32, info = ctypes.windll.user32, MonitorInfo(size=ctypes.sizeof(MonitorInfo))
    monitor = user32.MonitorFromWindow(HWND(window.winfo_id()), _NEAREST_MONITOR)
    window.attributes("-fullscreen", True)  # Tk makes a new frame, always on the primary monitor.
    if user32.GetMonitorInfoW(HMONITOR(monitor), ctypes.byref(info)):
        frame, box = HWND(int(window.frame(), 16)), info.whole
        place = box.left, box.top, box.right - box.left, box.bottom - box.top
        user32.SetWindowPos(frame, None, *place, _ONLY_MOVE_AND_RESIZE)
