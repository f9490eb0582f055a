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
        self._add_levels(levels)
        self._radios[chosen].invoke()
        start = arcade_text.PLAY(language)
        self.add_button(start, lambda: self.answer(lambda: on_choice(self._chosen)))
        self.add_button(text.CANCEL(language), self.close)
        self.open(focus=self._radios[chosen])

    def _add_levels(self, levels: Sequence[tuple[str, str]]) -> None:
        for index, (name, description) in enumerate(levels):
            radio = self._add_radio(self.body, name, "level", index)
            radio.configure(command=partial(self._choose, index))
            radio.pack(anchor="w", pady=(self.px(8), 0))
            note = self.label(self.body, description, font=self.font(13))
            note.pack(anchor="w", padx=(self.px(24), 0))
            self._radios.append(radio)

    def _add_radio(self, parent: tk.Misc, name: str, group: str, index: int) -> ttk.Radiobutton:
        # The variable is only named: a tk.IntVar freed on the timer's thread would hang it.
        radio = ttk.Radiobutton(parent, text=name, value=index, variable=group)  # type: ignore[arg-type]
        radio.bind("<Up>", lambda _: press_radio(self._radios, self._chosen - 1))
        radio.bind("<Down>", lambda _: press_radio(self._radios, self._chosen + 1))
        return radio

    def _choose(self, index: int) -> None:
        self._chosen = index
        self._radios[index].focus_set()


def press_radio(radios: Sequence[ttk.Radiobutton], index: int) -> str:
    radios[index % len(radios)].invoke()
    return "break"  # Or Tk's own binding would move the focus once more.
