"""The window that asks for the difficulty."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from common.language import Language
from common.view import arcade_text, text
from common.view.dialogs import Action, Dialog


class LevelDialog(Dialog):
    """Offers (name, description) pairs. It calls `on_choice` with an index, or else `on_close`."""

    def __init__(
        self,
        parent: tk.Misc,
        language: Language,
        levels: Sequence[tuple[str, str]],
        chosen: int,
        on_choice: Callable[[int], object],
        on_close: Action | None = None,
    ) -> None:
        super().__init__(parent, arcade_text.DIFFICULTY(language), on_close=on_close)
        self._chosen = chosen
        self._radios: list[ttk.Radiobutton] = []
        for index, (name, description) in enumerate(levels):
            # The variable is only named: a tk.IntVar freed on the timer's thread would hang it.
            radio = ttk.Radiobutton(self.body, text=name, value=index, variable="level")  # type: ignore[arg-type]
            radio.configure(command=partial(self._choose, index))
            radio.pack(anchor="w", pady=(self.px(8), 0))
            note = self.label(self.body, description, font=self.font(13))
            note.pack(anchor="w", padx=(self.px(24), 0))
            radio.bind("<Up>", lambda _: self._move(-1))
            radio.bind("<Down>", lambda _: self._move(1))
            self._radios.append(radio)
        self._radios[chosen].invoke()
        start = arcade_text.PLAY(language)
        self.add_button(start, lambda: self.answer(lambda: on_choice(self._chosen)))
        self.add_button(text.CANCEL(language), self.close)
        self.open(focus=self._radios[chosen])

    def _choose(self, index: int) -> None:
        self._chosen = index
        self._radios[index].focus_set()

    def _move(self, step: int) -> str:
        self._radios[(self._chosen + step) % len(self._radios)].invoke()
        return "break"  # Or Tk's own binding would move the focus once more.
