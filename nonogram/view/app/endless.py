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
    ) -> None:
        super().__init__(parent, text.RANDOM(language), text.RANDOM_DETAILS(language))
        sizes = ttk.Frame(self.body)
        sizes.pack(fill="x", pady=self.px(4))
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
        """Like a button of the bottom row, it takes Return and the arrows."""
        button = ttk.Button(parent, text=label, command=partial(self.answer, action))
        for key, step in {"<Left>": -1, "<Up>": -1, "<Right>": 1, "<Down>": 1}.items():
            button.bind(key, partial(self._move_focus, button, step))
        self._buttons.append(button)
        return button

    def _move_focus(self, button: ttk.Button, step: int, _: tk.Event) -> None:
        self._focus_beside(button, step)
