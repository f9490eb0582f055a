"""The dialog that offers a new random puzzle, or an unfinished one."""

import tkinter as tk
from collections.abc import Mapping, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from common.language import Language
from common.view.dialogs import Action, Dialog
from common.view.text import CANCEL, clock
from nonogram.model.formats.shades import Size
from nonogram.view.app import text

_LEVEL = "random_level"  # The Tk variable that the radio buttons share.


class Unfinished(NamedTuple):
    size: Size
    seconds: float
    action: Action


class RandomDialog(Dialog):
    def __init__(
        self,
        parent: tk.Misc,
        new: Mapping[Size, Action],
        unfinished: Sequence[Unfinished],
        language: Language,
        level: str,
    ) -> None:
        super().__init__(parent, text.RANDOM(language), text.RANDOM_DETAILS(language))
        self.setvar(_LEVEL, level)
        for name, words in text.LEVELS.items():
            radio = ttk.Radiobutton(self.body, text=words(language), value=name, takefocus=False)
            radio["variable"] = _LEVEL
            radio.pack(anchor="w")
        self.bind("<Up>", lambda _: self._move_level(-1))
        self.bind("<Down>", lambda _: self._move_level(1))
        sizes = ttk.Frame(self.body)
        sizes.pack(fill="x", pady=(self.px(12), self.px(4)))
        for (width, height), action in new.items():
            button = self._add_choice(sizes, f"{width}×{height}", action)
            button.pack(side="left", expand=True, fill="x", padx=self.px(2))
        if unfinished:
            heading = self.label(self.body, text.RANDOM_UNFINISHED(language))
            heading.pack(anchor="w", pady=(self.px(10), self.px(4)))
        for (width, height), seconds, action in unfinished:
            label = text.PLAYED_FOR(language, width=width, height=height, time=clock(seconds))
            self._add_choice(self.body, label, action).pack(fill="x", padx=self.px(2), pady=2)
        self.add_button(CANCEL(language), self.close)
        self.open()

    def _add_choice(self, parent: ttk.Frame, label: str, action: Action) -> ttk.Button:
        """Like a button of the bottom row, it takes Return, Left and Right."""
        button = ttk.Button(parent, text=label, command=partial(self.answer, action))
        button.bind("<Left>", lambda _: self._focus_beside(button, -1))
        button.bind("<Right>", lambda _: self._focus_beside(button, 1))
        self._buttons.append(button)
        return button

    @property
    def level(self) -> str:
        return str(self.getvar(_LEVEL))

    def _move_level(self, step: int) -> None:
        levels = list(text.LEVELS)
        self.setvar(_LEVEL, levels[(levels.index(self.level) + step) % len(levels)])
