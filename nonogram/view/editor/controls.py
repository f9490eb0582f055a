"""The ticks, number boxes and sliders of the editor's dialogs."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from common.view.dialogs import Dialog
from nonogram.view.app import colours


def style_controls(dialog: Dialog) -> None:
    """Native themes ignore this. Tk's own does not follow the screen's density by itself."""
    style, px = ttk.Style(dialog), dialog.px
    style.configure("TSpinbox", arrowsize=px(13), padding=px(3), selectbackground=colours.ACCENT)
    style.configure("TCheckbutton", indicatorsize=px(14), indicatormargin=(0, 0, px(8), 0))
    style.map("TCheckbutton", background=[("active", colours.PAPER)])
    for bar in ("Horizontal.TProgressbar", "Horizontal.TScale"):
        style.configure(bar, background=colours.ACCENT, troughcolor=colours.FAINT_LINE)
        style.configure(bar, arrowsize=px(14), sliderlength=px(26), gripcount=0)
    style.map("Horizontal.TScale", background=[("active", colours.ACCENT)])


def enable_default(button: ttk.Button, enabled: bool) -> None:
    """The default button's blue would invite a click even while it is disabled."""
    button.state(["!disabled" if enabled else "disabled"])
    button.configure(style="Default.TButton" if enabled else "TButton")


class Tick(ttk.Checkbutton):
    """A box to tick that keeps its own variable."""

    def __init__(self, parent: ttk.Frame, label: str, on_change: Callable[[], object]) -> None:
        self._ticked = tk.BooleanVar(parent)
        super().__init__(parent, text=label, variable=self._ticked, command=on_change)

    @property
    def value(self) -> bool:
        return self._ticked.get()

    def set(self, value: bool) -> None:
        self._ticked.set(value)


class NumberField:
    """A label, a slider and a box for one number from 1 to `limit`, in the next row of a grid."""

    def __init__(
        self,
        dialog: Dialog,
        parent: ttk.Frame,
        label: str,
        limit: int,
        on_change: Callable[[], object],
    ) -> None:
        self.limit = limit
        self._on_change = on_change
        self._words = tk.StringVar(parent)
        self._place = tk.DoubleVar(parent)
        self._slider = ttk.Scale(parent, from_=1, to=limit, length=dialog.px(200), takefocus=False)
        self._slider.configure(variable=self._place, command=self._slide)
        self._slider.bind("<Button-1>", self._jump)
        self.box = ttk.Spinbox(parent, from_=1, to=limit, width=4, font=dialog.font(14))
        self.box.configure(textvariable=self._words)
        row = parent.grid_size()[1]
        dialog.label(parent, label).grid(row=row, column=0, sticky="w")
        self._slider.grid(row=row, column=1, sticky="ew", padx=dialog.px(12))
        self.box.grid(row=row, column=2, pady=dialog.px(3))
        parent.columnconfigure(1, weight=1)
        trace = self._words.trace_add("write", lambda *_: self._follow())
        # Tcl would hold on to the trace, and through it to the whole dialog.
        self.box.bind("<Destroy>", lambda _: self._words.trace_remove("write", trace))
        self._is_quiet = False

    @property
    def value(self) -> int | None:
        """None while the box holds anything but an allowed number."""
        words = self._words.get().strip()
        is_number = words.isdecimal() and len(words) < 10
        return int(words) if is_number and 1 <= int(words) <= self.limit else None

    def set(self, value: int) -> None:
        """Unlike a change by the user, this does not call `on_change`."""
        self._is_quiet = True
        self._words.set(str(value))
        self._is_quiet = False

    def set_limit(self, limit: int) -> None:
        self.limit = limit
        self._slider.configure(to=limit)
        self.box.configure(to=limit)

    def _slide(self, place: str) -> None:
        if round(float(place)) != self.value:
            self._words.set(str(round(float(place))))

    def _jump(self, event: tk.Event) -> None:
        """Tk's slider only creeps towards a click beside it."""
        if "slider" not in self._slider.identify(event.x, event.y):
            self._slider.set(self._slider.get(event.x, event.y))
            self._slider.update_idletasks()  # Now it is under the pointer, and can be dragged on.

    def _follow(self) -> None:
        if self.value is not None:
            self._place.set(self.value)
        if not self._is_quiet:
            self._on_change()
