"""What the parts of the review window are drawn with: lines of text, buttons and badges."""

import tkinter as tk

from common.language import Language
from common.view.controls.buttons import Box, Buttons, ButtonStyle
from common.view.window import Window
from course.grading.model.checklist import Status
from course.grading.model.labs.lab import LabStatus
from course.grading.model.student import Result
from course.grading.view.review import text
from nonogram.view.app import colours
from nonogram.view.app.panel import Command

MARGIN, AMBER = 14, "#8a5200"

# The sign, which tells a result without its colour; the ink and the paper of its badge.
# Only the instructor's own mark is filled in, and only it has a tick or a cross.
_GOOD, _BAD = ("+", colours.SOLVED, "#dcefe2"), ("−", colours.ERROR, colours.ERROR_PAPER)
_UNSURE = "?", AMBER, colours.MARK_PAPER
LOOKS = {
    Result.PASS: ("✓", colours.WHITE, colours.SOLVED),
    Result.FAIL: ("×", colours.WHITE, colours.ERROR),
    Result.POINTS: ("#", colours.WHITE, colours.ACCENT),
    Status.IN_ORDER: _GOOD,
    Status.NOT_IN_ORDER: _BAD,
    Status.LOOK: _UNSURE,
    LabStatus.WHOLE: _GOOD,
    LabStatus.NOT_WHOLE: _BAD,
    LabStatus.NOT_RUN: _UNSURE,
    None: ("", colours.FADED_INK, colours.CLUE_PAPER),
}


class Panel(tk.Canvas):
    def __init__(self, parent: tk.Misc, window: Window, colour: str) -> None:
        super().__init__(parent, background=colour, highlightthickness=0)
        self.window, self.px = window, window.px
        self._buttons: Buttons | None = None

    def write(
        self,
        x: float,
        y: float,
        words: str,
        size: int,
        ink: str,
        right: float = 0,
        bold: bool = False,
    ) -> int:
        """One line, cut short at `right` if that is given."""
        font = self.window.font(size, bold)
        words = self.window.shorten(words, font, int(right - x)) if right else words
        return self.create_text(x, y, text=words, anchor="w", font=font, fill=ink)

    def write_key(self, x: float, y: float, key: str) -> None:
        self.write(x, y, key.upper(), 11, colours.FADED_INK, bold=True)

    def add_button(self, box: Box, command: Command, fill: str, language: Language) -> None:
        """With its key beside its label."""
        ink, px = colours.PANEL_INK, self.px
        style = ButtonStyle(self.window.font(13), px(8), fill, colours.PANEL_HOVER, ink, ink, ink)
        self._buttons = self._buttons or Buttons(self)
        self._buttons.add(box, "", style, command.action)
        left, top, right, bottom = box
        y, key, small = (top + bottom) / 2, key_of(command, language), self.window.font(11, True)
        label = self.write(left + px(10), y, command.label, 13, ink)
        hint = self.create_text(right - px(10), y, text=key, anchor="e", font=small, fill="#c9d2de")
        if self.bbox(label)[2] > self.bbox(hint)[0]:  # A narrow screen. The key goes underneath.
            for item, down in (label, -px(6)), (hint, px(8)):
                self.itemconfigure(item, anchor="center")
                self.coords(item, (left + right) / 2, y + down)


def panel_at(window: Window, x: int, y: int, width: int, height: int, colour: str) -> Panel:
    panel = Panel(window, window, colour)
    panel.place(x=x, y=y, width=width, height=height)
    return panel


def key_of(command: Command, language: Language) -> str:
    name = text.KEY_NAMES.get(command.keys[0])
    return name(language) if name else command.keys[0].title()
