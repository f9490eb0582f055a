"""The window that asks for the difficulty."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from common.language import Language
from common.view import arcade_text, text
from common.view.dialogs import Action, Dialog


class LevelDialog(Dialog):
    """Offers (name, description) pairs. It calls `on_choice` with an index, or else `on_close`.

    Any `modes` are such pairs too. They stand in a row above, and `mode` is the chosen one's index.
    """

    def __init__(
        self,
        parent: tk.Misc,
        language: Language,
        levels: Sequence[tuple[str, str]],
        chosen: int,
        on_choice: Callable[[int], object],
        on_close: Action | None = None,
        modes: Sequence[tuple[str, str]] = (),
        mode: int = 0,
    ) -> None:
        super().__init__(parent, arcade_text.DIFFICULTY(language), on_close=on_close)
        self._chosen = chosen
        self.mode = mode
        self._radios: list[ttk.Radiobutton] = []
        self._mode_radios: list[ttk.Radiobutton] = []
        if modes:
            self._add_modes(arcade_text.MODE(language), modes)
        for index, (name, description) in enumerate(levels):
            radio = self._add_radio(self.body, name, "level", index)
            radio.configure(command=partial(self._choose, index))
            radio.pack(anchor="w", pady=(self.px(8), 0))
            note = self.label(self.body, description, font=self.font(13))
            note.pack(anchor="w", padx=(self.px(24), 0))
            self._radios.append(radio)
        self._radios[chosen].invoke()
        start = arcade_text.PLAY(language)
        self.add_button(start, lambda: self.answer(lambda: on_choice(self._chosen)))
        self.add_button(text.CANCEL(language), self.close)
        self.open(focus=self._radios[chosen])

    def _add_modes(self, heading: str, modes: Sequence[tuple[str, str]]) -> None:
        row = ttk.Frame(self.body)
        row.pack(anchor="w", pady=(self.px(8), 0))
        self.label(row, f"{heading}:").pack(side="left")
        # The notes share one cell, so that the window keeps its size when the mode changes.
        cell = ttk.Frame(self.body)
        cell.pack(anchor="w", pady=(self.px(2), 0))
        for index, (name, description) in enumerate(modes):
            note = self.label(cell, description, font=self.font(13))
            note.grid(row=0, column=0, sticky="nsew")
            radio = self._add_radio(row, name, "mode", index)
            radio.configure(command=partial(self._choose_mode, index, note))
            radio.pack(side="left", padx=(self.px(16), 0))
            self._mode_radios.append(radio)
        ttk.Separator(self.body).pack(fill="x", pady=(self.px(12), self.px(4)))
        self._mode_radios[self.mode].invoke()

    def _add_radio(self, parent: tk.Misc, name: str, group: str, index: int) -> ttk.Radiobutton:
        # The variable is only named: a tk.IntVar freed on the timer's thread would hang it.
        radio = ttk.Radiobutton(parent, text=name, value=index, variable=group)  # type: ignore[arg-type]
        radio.bind("<Up>", lambda _: _invoke(self._radios, self._chosen - 1))
        radio.bind("<Down>", lambda _: _invoke(self._radios, self._chosen + 1))
        radio.bind("<Left>", lambda _: _invoke(self._mode_radios, self.mode - 1))
        radio.bind("<Right>", lambda _: _invoke(self._mode_radios, self.mode + 1))
        return radio

    def _choose_mode(self, index: int, note: ttk.Label) -> None:
        self.mode = index
        note.lift()

    def _choose(self, index: int) -> None:
        self._chosen = index
        self._radios[index].focus_set()


def _invoke(radios: Sequence[ttk.Radiobutton], index: int) -> str:
    if radios:
        radios[index % len(radios)].invoke()
    return "break"  # Or Tk's own binding would move the focus once more.
