"""Two students' files side by side, with their common parts marked."""

import tkinter as tk

from common.language import Language
from common.view.text import printable
from common.view.window import Window
from course.grading.model.labs.likeness import Side
from course.grading.view.review import text
from course.grading.view.review.panel import panel_at
from course.grading.view.review.viewer import Viewer
from course.grading.view.review.window import LARGEST
from nonogram.view.app import colours

_HEADER_HEIGHT, _MARGIN = 58, 12


class PairWindow(Window):
    def __init__(self, parent: tk.Misc, language: Language) -> None:
        super().__init__(parent, text.LIKENESS(language))
        self._language = language
        px = self.px
        width, height = map(min, map(px, LARGEST), self.room())
        self.configure(background=colours.PAPER, width=width, height=height)
        self._header = panel_at(self, 0, 0, width, px(_HEADER_HEIGHT), colours.PAPER)
        size = (width - 3 * px(_MARGIN)) // 2, height - px(_HEADER_HEIGHT + _MARGIN)
        self.sides = Viewer(self, size, language), Viewer(self, size, language)
        for number, side in enumerate(self.sides):
            side.place(x=px(_MARGIN) + number * (size[0] + px(_MARGIN)), y=px(_HEADER_HEIGHT))

    def draw(self, heading: str, names: tuple[str, str], files: tuple[Side, Side]) -> None:
        header, px, language = self._header, self.px, self._language
        header.delete("all")
        header.write(px(_MARGIN), px(19), heading, 15, colours.INK, bold=True)
        header.write(px(_MARGIN), px(42), text.PAIR_KEYS(language), 12, colours.FADED_INK)
        for viewer, name, file in zip(self.sides, names, files, strict=True):
            if file.path:
                viewer.show_text(printable(f"{name}: {file.path}"), file.source, file.common_lines)
            else:
                viewer.show_message(text.NOT_INSTALLED(language, name=name))

    def scroll(self, lines: int) -> None:
        for side in self.sides:
            side.scroll(lines)
