"""The look of the ttk widgets in dialogs."""

from tkinter import ttk

from common.view.window import Window

_BACKGROUND, _INK, _ACCENT, _SOFT_ACCENT = "#f6f4ef", "#23272f", "#2f6fb2", "#dce8f5"


def apply_theme(window: Window) -> None:
    style = ttk.Style(window)
    # Windows and macOS have native themes; Tk's default on Linux looks like 1995.
    if window.tk.call("tk", "windowingsystem") == "x11" and style.theme_use() != "clam":
        _flatten(style, window)
    style.configure("Treeview", font=window.font(14), rowheight=window.px(26))


def _flatten(style: ttk.Style, window: Window) -> None:
    style.theme_use("clam")
    flat = {"lightcolor": _BACKGROUND, "darkcolor": _BACKGROUND, "bordercolor": "#c4c0b6"}
    style.configure(".", background=_BACKGROUND, foreground=_INK, font=window.font(14), **flat)
    style.configure("TButton", background="white", padding=(window.px(12), window.px(5)), width=-8)
    style.map("TButton", background=[("active", _SOFT_ACCENT)])
    style.configure("Default.TButton", background=_ACCENT, foreground="white", focuscolor="white")
    style.map("Default.TButton", background=[("active", "#265c96")])
    style.configure("TRadiobutton", font=window.font(15, bold=True), indicatorsize=window.px(14))
    style.configure("TRadiobutton", indicatormargin=(0, 0, window.px(8), 0))
    style.configure("TRadiobutton", upperbordercolor=_INK, lowerbordercolor=_INK)
    style.map("TRadiobutton", background=[("active", _BACKGROUND)])
    style.configure("TEntry", padding=window.px(5), selectbackground=_ACCENT)
    style.configure("TScrollbar", arrowsize=window.px(14), troughcolor="#e6e2d8")
    style.configure(".", gripcount=0, gripsize=0)  # No ridges on a slider, in Tk 8.6 and in Tk 9.
    style.configure("Heading", font=window.font(13, bold=True), background="#e6e2d8")
    style.map("Treeview", background=[("selected", _ACCENT)])
