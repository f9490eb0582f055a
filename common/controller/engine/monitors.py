"""Windows' monitors, of which Tk knows only the primary one."""

import sys
import tkinter as tk

_NEAREST_MONITOR = 2  # MONITOR_DEFAULTTONEAREST
_ONLY_MOVE_AND_RESIZE = 0x0004 | 0x0400  # SWP_NOZORDER and SWP_NOSENDCHANGING


def fill_own_monitor(window: tk.Toplevel) -> None:
    """Turn full screen on, on the monitor where the window is."""
    if sys.platform != "win32":
        raise NotImplementedError("Other desktops choose that monitor by themselves.")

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
