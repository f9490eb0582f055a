"""The strip under the sheet: a message for the player, and a status line."""

import tkinter as tk

from common.view.window import Window
from nonogram.view.app import colours

FOOTER_HEIGHT = 68
_MIN_WIDTH, _MESSAGE_HEIGHT, _MARGIN = 700, 44, 14


class Footer(tk.Canvas):
    """`usual` is the message while there is nothing else to say."""

    def __init__(self, window: Window, usual: str, status: str) -> None:
        px = window.px
        super().__init__(window, width=px(_MIN_WIDTH), height=px(FOOTER_HEIGHT))
        self.configure(background=colours.CLUE_PAPER, highlightthickness=0)
        self._window = window
        self._usual = usual
        self._band = self.create_rectangle(0, 0, 0, 0, width=0)
        self._message = self.create_text(px(_MARGIN), px(_MESSAGE_HEIGHT / 2), anchor="w")
        self._middle = px((_MESSAGE_HEIGHT + FOOTER_HEIGHT) / 2)
        font, left = window.font(12), px(_MARGIN)
        self.create_text(left, self._middle, text=status, anchor="w", font=font, fill=colours.INK)
        self._remark = self.create_text(0, 0, anchor="e", font=font, fill=colours.INK)
        self.bind("<Configure>", lambda _: self._lay_out())
        self.say("")

    def say(self, message: str) -> None:
        """An empty message brings the usual one back."""
        self.itemconfigure(self._message, text=message or self._usual)
        self.itemconfigure(self._message, fill=colours.INK if message else colours.FADED_INK)
        self.itemconfigure(self._band, fill=colours.MARK_PAPER if message else colours.WHITE)
        self._lay_out()

    def remark(self, words: str) -> None:
        """Write at the right end of the status line."""
        self.itemconfigure(self._remark, text=words)

    def _lay_out(self) -> None:
        px = self._window.px
        width = max(self.winfo_width(), px(_MIN_WIDTH))
        self.coords(self._band, 0, 0, width, px(_MESSAGE_HEIGHT))
        self.coords(self._remark, width - px(_MARGIN), self._middle)
        for size in (13, 12, 11):  # A long message takes a smaller font, and a third line.
            font = self._window.font(size)
            self.itemconfigure(self._message, font=font, width=width - px(2 * _MARGIN))
            _, top, _, bottom = self.bbox(self._message)
            if bottom - top <= px(_MESSAGE_HEIGHT):
                break
