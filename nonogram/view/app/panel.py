"""The dark panel on the left of a window: a heading, one large figure, and buttons."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import NamedTuple

from common.view.controls.buttons import Box, Button, Buttons, ButtonStyle
from common.view.window import Window
from nonogram.view.app import colours

PANEL_WIDTH = 212
_MARGIN, _GAP, _BUTTON_HEIGHT = 14, 6, 30
_TWO_LINES_END = 68  # Where a heading of two lines ends.
_ROOMY_SCREEN, _TIGHT_GAP, _TIGHT_BUTTON_HEIGHT = 660, 4, 26


class Command(NamedTuple):
    label: str
    action: Callable[[], object]
    keys: tuple[str, ...] = ()  # Shortcuts, as Keyboard names them.


class Panel(tk.Canvas):
    """It fills from the top down, and asks for as much height as it has used."""

    def __init__(self, window: Window, heading: str) -> None:
        width = window.px(PANEL_WIDTH)
        super().__init__(window, width=width, background=colours.PANEL, highlightthickness=0)
        self.buttons = Buttons(self)
        self._window = window
        self.is_tight = window.room()[1] < window.px(_ROOMY_SCREEN)  # On a low screen.
        self._left, self._right = window.px(_MARGIN), width - window.px(_MARGIN)
        self._bottom = window.px(_MARGIN)
        self._style = ButtonStyle(
            font=window.font(13),
            radius=window.px(8),
            fill=colours.PANEL_BUTTON,
            hover=colours.PANEL_HOVER,
            ink=colours.PANEL_INK,
            disabled_ink=colours.FADED_INK,
            focus=colours.PANEL_INK,
        )
        # Wrapping wastes some of each line, so this is about two lines' worth.
        room = round((self._right - self._left) * 1.6)
        self.add_text(window.shorten(heading, window.font(18, bold=True), room), 18, bold=True)
        self._heading_end = self._bottom

    def even_out(self) -> None:
        """Let what follows stand at the same height, however many lines the heading took."""
        self._grow(self._window.px(_TWO_LINES_END) - self._heading_end)

    def add_text(self, words: str, size: int, bold: bool = False, faded: bool = False) -> int:
        item = self.create_text(
            self._left,
            self._bottom,
            text=words,
            anchor="nw",
            width=self._right - self._left,
            font=self._window.font(size, bold),
            fill=colours.PANEL_FADED if faded else colours.PANEL_INK,
        )
        self._grow(self.bbox(item)[3] - self._bottom + self._window.px(4))
        return item

    def add_note(self, words: str) -> None:
        """One faded line, cut to fit."""
        line = self._window.shorten(words, self._window.font(12), self._right - self._left)
        self.add_text(line, 12, faded=True)

    def add_buttons(self, *commands: Command) -> Sequence[Button]:
        """One row, shared equally."""
        gap = self._window.px(_TIGHT_GAP if self.is_tight else _GAP)
        height = self._window.px(_TIGHT_BUTTON_HEIGHT if self.is_tight else _BUTTON_HEIGHT)
        width = (self._right - self._left + gap) // len(commands) - gap
        for index, command in enumerate(commands):
            left = self._left + index * (width + gap)
            label = self._window.shorten(command.label, self._style.font, width - gap)
            box = left, self._bottom, left + width, self._bottom + height
            self.buttons.add(box, label, self._style, command.action)
        self._grow(height + gap)
        return self.buttons.all[-len(commands) :]

    def add_space(self, height: int) -> Box:
        """Room for the caller to draw in."""
        box = self._left, self._bottom, self._right, self._bottom + height
        self._grow(height + self._window.px(_GAP))
        return box

    def add_gap(self) -> None:
        self._grow(self._window.px(6 if self.is_tight else 10))

    def _grow(self, height: int) -> None:
        self._bottom += height
        self.configure(height=self._bottom + self._window.px(_MARGIN - _GAP))
