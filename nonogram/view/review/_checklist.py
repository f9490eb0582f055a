"""The assignment's six items, each with a box to tick and its key."""

import tkinter as tk
from collections.abc import Mapping, Sequence

from common.language import Language
from common.view.buttons import Buttons, ButtonStyle, rounded_box
from common.view.window import Window
from nonogram.view.app import colours
from nonogram.view.app.panel import Command
from nonogram.view.review import _text

_TOP, _TALLEST_ROW, _HALF_BOX = 26, 50, 9
_LOOKS = {True: ("✓", colours.SOLVED), False: ("×", colours.ERROR), None: ("", colours.WHITE)}


class Checklist(tk.Canvas):
    """A row for each command. An item's key is its number, and the last command ticks them all."""

    def __init__(
        self, window: Window, size: tuple[int, int], commands: Sequence[Command], language: Language
    ) -> None:
        super().__init__(window, width=size[0], height=size[1])
        self.configure(background=colours.PAPER, highlightthickness=0)
        self._window = window
        self._language = language
        self._middles: dict[str, int] = {}
        px, buttons, ink = window.px, Buttons(self), colours.INK
        step = min(px(_TALLEST_ROW), (size[1] - px(_TOP)) // max(1, len(commands)))
        font = window.font(13 if step == px(_TALLEST_ROW) else 11)
        for number, command in enumerate(commands):
            top, key = px(_TOP) + number * step, command.keys[0]
            y = self._middles[key] = top + (step - px(4)) // 2
            fill = colours.WHITE if key.isdigit() else colours.CLUE_PAPER
            style = ButtonStyle(font, px(6), fill, colours.HIGHLIGHT, ink, ink, ink)
            buttons.add((0, top, size[0] - 1, top + step - px(4)), "", style, command.action)
            label = command.label[0].upper() + command.label[1:]
            width = size[0] - px(58)
            self.create_text(px(36), y, text=label, anchor="w", font=font, fill=ink, width=width)
            x, bold = size[0] - px(13), window.font(11, bold=True)
            self.create_text(x, y, text=key.upper(), font=bold, fill=colours.FADED_INK)

    def show(self, items: Mapping[str, bool | None]) -> None:
        window, px = self._window, self._window.px
        self.delete("state")
        checked = sum(met is not None for met in items.values())
        words, bold = _text.CHECKLIST(self._language, n=checked), window.font(13, bold=True)
        self.create_text(
            0, px(12), text=words, anchor="w", font=bold, fill=colours.INK, tags="state"
        )
        for item in items.keys() & self._middles.keys():
            (sign, fill), x, y, half = (
                _LOOKS[items[item]],
                px(18),
                self._middles[item],
                px(_HALF_BOX),
            )
            box = rounded_box(self, (x - half, y - half, x + half, y + half), px(4), fill, "state")
            self.itemconfigure(box, outline=fill if sign else colours.HEAVY_LINE)
            self.create_text(x, y, text=sign, font=bold, fill=colours.WHITE, tags="state")
