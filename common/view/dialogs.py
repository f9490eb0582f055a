"""Small modal windows. None of them blocks: each answers through a callback."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from common.language import Language
from common.view import text
from common.view.theme import apply_theme
from common.view.window import Font, Window, open_windows

Action = Callable[[], object]

_TEXT_WIDTH = 420
_LONGEST_MESSAGE = 900  # Characters. A small screen may show fewer.
_SHORTEST_MESSAGE = 40


def _cut(words: str, length: int) -> str:
    return words if len(words) <= length else words[:length] + "…"


class Dialog(Window):
    """A heading, a message, a `body` to fill and a row of buttons.

    Return presses the focused button, or else the first. Escape closes, which calls `on_close`.
    """

    def __init__(
        self, parent: tk.Misc, heading: str, message: str = "", on_close: Action | None = None
    ) -> None:
        super().__init__(parent, heading)
        self._on_close = on_close
        self._buttons: list[ttk.Button] = []
        apply_theme(self)
        page = ttk.Frame(self, padding=self.px(20))
        page.pack(fill="both", expand=True)
        self.label(page, heading, font=self.font(19, bold=True)).pack(anchor="w")
        self._message = self.label(page, _cut(message, _LONGEST_MESSAGE))
        if message:
            self._message.pack(anchor="w", pady=(self.px(8), 0))
        self.body = ttk.Frame(page, width=self.px(320))
        self.body.pack(fill="both", expand=True, pady=self.px(8))
        self._button_row = ttk.Frame(page)
        self._button_row.pack(anchor="e", pady=(self.px(4), 0))
        self.bind("<ButtonPress>", self._keep_keyboard)
        self.bind("<Escape>", lambda _: self.close())
        self.bind("<Return>", self._press_default)
        self.bind("<KP_Enter>", self._press_default)
        for arrow in ("Left", "Right", "Up", "Down"):  # The keypad's, with Num Lock off.
            self.bind(f"<KP_{arrow}>", f"event generate %W <{arrow}>")

    def label(self, parent: tk.Misc, words: str, font: Font | None = None) -> ttk.Label:
        wrap = self.px(_TEXT_WIDTH)
        return ttk.Label(parent, text=words, font=font or self.font(14), wraplength=wrap)

    def add_button(self, label: str, action: Action) -> ttk.Button:
        style = "TButton" if self._buttons else "Default.TButton"
        button = ttk.Button(self._button_row, text=label, command=action, style=style)
        button.pack(side="left", padx=(self.px(8), 0))
        button.bind("<Left>", lambda _: self._focus_beside(button, -1))
        button.bind("<Right>", lambda _: self._focus_beside(button, 1))
        self._buttons.append(button)
        return button

    def open(self, focus: tk.Misc | None = None) -> None:
        if self.master.winfo_viewable():  # A dialog tied to a hidden window would hide with it.
            self.transient(self.master.winfo_toplevel())
        # X11 refuses a grab until the window is on the screen.
        self.bind("<Visibility>", lambda _: self._grab())
        while self._is_too_tall() and self._shrink():
            pass
        self.show(focus or self._buttons[0], over=self.master)

    def _is_too_tall(self) -> bool:
        self.update_idletasks()
        return self.winfo_reqheight() > self.room()[1]

    def _shrink(self) -> bool:
        """Give up a little height, to keep the buttons on the screen. False if there is none."""
        message = str(self._message.cget("text"))
        if len(message) <= _SHORTEST_MESSAGE:
            return False
        self._message.configure(text=_cut(message, len(message) * 9 // 10))
        return True

    def close(self) -> None:
        self.answer(self._on_close)

    def answer(self, action: Action | None) -> None:
        """Go away, hand the keyboard and mouse back, and then act."""
        self.destroy()
        if windows := open_windows(self.nametowidget(".")):
            below = windows[-1]
            (below.focus_lastfor() or below).focus_force()
            if isinstance(below, Dialog):
                below._grab()
        if action:
            action()

    def _grab(self) -> None:
        self.unbind("<Visibility>")
        if self.winfo_viewable():
            self.grab_set()

    def _keep_keyboard(self, event: tk.Event) -> None:
        """The grab brings here a click on the window below, which has just taken the keyboard."""
        if event.widget is self:
            (self.focus_lastfor() or self).focus_force()

    def _press_default(self, event: tk.Event) -> None:
        focused = event.widget if event.widget in self._buttons else self._buttons[0]
        self._buttons[self._buttons.index(focused)].invoke()

    def _focus_beside(self, button: ttk.Button, step: int) -> None:
        self._buttons[(self._buttons.index(button) + step) % len(self._buttons)].focus_set()


class MessageDialog(Dialog):
    def __init__(
        self,
        parent: tk.Misc,
        language: Language,
        heading: str,
        message: str,
        on_close: Action | None = None,
    ) -> None:
        super().__init__(parent, heading, message, on_close)
        self.add_button(text.OK(language), self.close)
        self.open()


class ChoiceDialog(Dialog):
    """One button for each (label, action). The first is the default."""

    def __init__(
        self,
        parent: tk.Misc,
        heading: str,
        message: str,
        choices: Sequence[tuple[str, Action | None]],
        on_close: Action | None = None,
    ) -> None:
        super().__init__(parent, heading, message, on_close)
        for label, action in choices:
            self.add_button(label, partial(self.answer, action))
        self.open()
