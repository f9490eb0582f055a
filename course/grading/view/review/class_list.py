"""The left side of the review window: the counts, the students, and what acts on them all."""

from collections.abc import Sequence

from common.language import Language
from common.view.text import printable
from common.view.window import Window
from course.grading.model.entries import pending_among
from course.grading.model.review.review import Review
from course.grading.view.review import text
from course.grading.view.review.panel import AMBER, LOOKS, MARGIN, panel_at
from course.grading.view.review.rows import RowList
from course.grading.view.text import PROGRESS
from nonogram.view.app import colours
from nonogram.view.app.panel import Command

CLASS_WIDTH = 250
_COUNTS_HEIGHT, _BUTTON_HEIGHT = 62, 33


class ClassList(RowList):
    def __init__(
        self,
        window: Window,
        height: int,
        review: Review,
        commands: Sequence[Command],
        language: Language,
    ) -> None:
        px, width = window.px, window.px(CLASS_WIDTH)
        self._review, self._language = review, language
        self._counts = panel_at(window, 0, 0, width, px(_COUNTS_HEIGHT), colours.PANEL)
        bottom = height - px(_BUTTON_HEIGHT * len(commands) + 12)
        size = width, bottom - px(_COUNTS_HEIGHT)
        super().__init__(window, size, px(28), (colours.PANEL, colours.PANEL_HOVER))
        self.frame.place(x=0, y=px(_COUNTS_HEIGHT))
        buttons = panel_at(window, 0, bottom, width, height - bottom, colours.PANEL)
        for number, command in enumerate(commands):
            y = px(8 + _BUTTON_HEIGHT * number)
            box = px(8), y, width - px(8), y + px(_BUTTON_HEIGHT - 5)
            buttons.add_button(box, command, colours.PANEL_BUTTON, language)

    def show(self, reveal: bool) -> None:
        review, language, counts, px = self._review, self._language, self._counts, self.px
        total = len(review.students)
        done = sum(map(review.is_done, review.students))
        left = text.UNDECIDED(language, n=review.unmarked)
        heading = text.ALL_DECIDED(language) if review.finished and not review.unmarked else left
        progress = PROGRESS(language, done=done, total=total)
        if review.finished and done == total and (pending := pending_among(review.found)):
            progress = text.VERDICTS_PENDING(language, n=len(pending))
        counts.delete("all")
        counts.write(px(MARGIN), px(23), heading, 17, colours.PANEL_INK, bold=True)
        counts.write(px(MARGIN), px(45), progress, 12, colours.PANEL_FADED)
        self.set_rows(total, review.selected, reveal)

    def show_warning(self, command: Command) -> None:
        """A button above the list, which stays for as long as the window is open."""
        px = self.px
        panel = panel_at(self.window, 0, px(36), px(CLASS_WIDTH), px(26), colours.PANEL)
        panel.add_button((px(8), 0, px(CLASS_WIDTH - 8), px(24)), command, AMBER, self._language)

    def draw_row(self, index: int, y: int) -> None:
        student, px = self._review.students[index], self.px
        standing = self._review.standing_of(student)
        sign, ink, paper = LOOKS[standing]
        x, half, right = px(23), px(9 if standing else 2), self.right - px(14)
        self.create_oval(x - half, y - half, x + half, y + half, fill=paper, outline=paper)
        self.create_text(x, y, text=sign, font=self.window.font(12, bold=True), fill=ink)
        ink = colours.PANEL_INK if standing else colours.PANEL_FADED
        self.write(px(40), y, printable(student.name), 13, ink, right)
        if student.lab and student.lab.similar:
            self.write(right, y, "≈", 14, colours.MARK_PAPER, bold=True)
