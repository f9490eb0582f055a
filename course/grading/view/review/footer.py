"""The bottom of the review window: what the instructor types, the buttons, and a line of news."""

import tkinter as tk
from collections.abc import Sequence

from common.language import Language
from common.view.window import Window
from course.grading.model.student import Mark
from course.grading.view.review import text
from course.grading.view.review.panel import MARGIN, Panel, key_of
from course.grading.view.wording import mark_words
from nonogram.view.app import colours
from nonogram.view.app.panel import Command

FOOTER_HEIGHT = 108
_POINTS_WIDTH = 140


class Footer(Panel):
    def __init__(
        self, window: Window, width: int, commands: Sequence[Command], language: Language
    ) -> None:
        super().__init__(window, window, colours.PAPER)
        self.configure(width=width, height=self.px(FOOTER_HEIGHT))
        self._language = language
        self._left, self._right = self.px(MARGIN), width - self.px(MARGIN)
        self.typed_note, self.typed_comment = tk.StringVar(self), tk.StringVar(self)
        self.points = tk.Entry(self)
        self.note = tk.Entry(self, textvariable=self.typed_note)
        comment = tk.Entry(self, textvariable=self.typed_comment)
        self.entries = {"m": self.points, "n": self.note, "k": comment}  # By their keys.
        self._place_entries()
        self._place_buttons(commands)
        self._message = self.write(self._left, self.px(95), "", 12, colours.FADED_INK)

    @property
    def is_typing_points(self) -> bool:
        return self.focus_lastfor() is self.points

    def show(self, mark: Mark) -> None:
        for typed, words in (self.typed_note, mark.note), (self.typed_comment, mark.comment):
            if words.split() != typed.get().split():  # A space that was just typed stays.
                typed.set(words)
        if not self.is_typing_points:
            self.points.delete(0, "end")
            self.points.insert(0, "" if mark.points is None else mark_words(mark, self._language))

    def say(self, words: str) -> None:
        ink, room = colours.ACCENT if words else colours.FADED_INK, self._right - self._left
        words = self.window.shorten(words or text.KEYS(self._language), self.window.font(12), room)
        self.itemconfigure(self._message, text=words, fill=ink)

    def edit(self, entry: tk.Entry) -> None:
        entry.focus_set()
        entry.icursor("end")
        if entry is self.points:
            entry.select_range(0, "end")

    def _place_entries(self) -> None:
        px, x = self.px, self._left
        first = x + px(_POINTS_WIDTH)
        ends = first, first + (self._right - first) * 2 // 5, self._right
        labels = text.POINTS, text.NOTE, text.COMMENT
        for (key, entry), label, end in zip(self.entries.items(), labels, ends, strict=True):
            x = self.bbox(self.write(x, px(24), label(self._language), 13, colours.INK))[2]
            self.write_key(x + px(6), px(24), key)
            entry.configure(font=self.window.font(14), relief="flat", insertbackground=colours.INK)
            entry.configure(background=colours.WHITE, foreground=colours.INK, highlightthickness=1)
            entry.configure(highlightbackground=colours.THIN_LINE, highlightcolor=colours.ACCENT)
            entry.place(x=x + px(24), y=px(10), width=end - x - px(24), height=px(28))
            x = end + px(MARGIN)

    def _place_buttons(self, commands: Sequence[Command]) -> None:
        px, x, gap, font = self.px, self._left, self.px(6), self.window.font(13)
        labels = (f"{each.label}  {key_of(each, self._language)}" for each in commands)
        needs = [self.window.text_width(label, font) for label in labels]
        spare = (self._right - x - sum(needs) - gap * (len(commands) - 1)) // len(commands)
        fills = [colours.SOLVED, colours.ERROR, *[colours.PANEL_BUTTON] * (len(commands) - 3)]
        for command, need, fill in zip(commands, needs, [*fills, colours.ACCENT], strict=True):
            self.add_button((x, px(47), x + need + spare, px(79)), command, fill, self._language)
            x += need + spare + gap
