"""The window that asks for the difficulty, with a row of modes above the levels."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from common.language import Language
from common.view.engine.text import MODE, Mode
from common.view.levels import LevelDialog, press_radio


class ModeDialog(LevelDialog):
    """It calls `on_choice` with the index of a mode and of a level."""

    def __init__(
        self,
        parent: tk.Misc,
        language: Language,
        modes: Sequence[Mode],
        mode: int,
        levels: Sequence[tuple[str, str]],
        level: int,
        on_choice: Callable[[int, int], object],
    ) -> None:
        self._language, self._modes, self._mode = language, modes, mode
        super().__init__(parent, language, levels, level, lambda at: on_choice(self._mode, at))

    def _add_levels(self, levels: Sequence[tuple[str, str]]) -> None:
        row = ttk.Frame(self.body)
        row.pack(anchor="w", pady=(self.px(8), 0))
        self.label(row, f"{MODE(self._language)}:").pack(side="left")
        # The notes share one cell, so that the window keeps its size when the mode changes.
        cell = ttk.Frame(self.body)
        cell.pack(anchor="w", pady=(self.px(2), 0))
        radios = []
        for index, mode in enumerate(self._modes):
            note = self.label(cell, mode.description(self._language), font=self.font(13))
            note.grid(row=0, column=0, sticky="nsew")
            radio = self._add_radio(row, mode.label(self._language), "mode", index)
            radio.configure(command=partial(self._choose_mode, index, note))
            radio.pack(side="left", padx=(self.px(16), 0))
            radios.append(radio)
        ttk.Separator(self.body).pack(fill="x", pady=(self.px(12), self.px(4)))
        radios[self._mode].invoke()
        super()._add_levels(levels)
        for radio in [*radios, *self._radios]:
            radio.bind("<Left>", lambda _: press_radio(radios, self._mode - 1))
            radio.bind("<Right>", lambda _: press_radio(radios, self._mode + 1))

    def _choose_mode(self, index: int, note: ttk.Label) -> None:
        self._mode = index
        note.lift()
