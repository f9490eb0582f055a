"""Step through those whose code a student's is like, and through the files of each pair."""

import tkinter as tk
from functools import partial

from common.controller.keyboard import Keyboard
from common.controller.mouse import bind_wheel
from common.language import Language
from common.view.text import printable
from course.grading.controller.labs.finding import our_labs
from course.grading.model.labs.likeness import side_by_side
from course.grading.model.review.review import Review
from course.grading.view.lab_text import OUR_ANSWER
from course.grading.view.review import text
from course.grading.view.review.pair import PairWindow

_LINES_PER_PAGE, _LINES_PER_STEP = 25, 3


class Comparer:
    def __init__(self, parent: tk.Misc, review: Review, language: Language) -> None:
        """The selected student must be like somebody."""
        assert review.student.lab
        self._name, self._lab = review.student.name, review.student.lab
        self._students = {student.folder: student for student in review.students}
        self._language = language
        self.window = window = PairWindow(parent, language)
        keys = Keyboard(window)
        keys.bind("escape", window.destroy)
        keys.bind("left", lambda: self._show_file(self._file - 1))
        keys.bind("right", lambda: self._show_file(self._file + 1))
        keys.bind("space", lambda: self._show_other(self._other + 1))
        for up, down, lines in ("up", "down", _LINES_PER_STEP), ("prior", "next", _LINES_PER_PAGE):
            keys.bind(up, partial(window.scroll, -lines))
            keys.bind(down, partial(window.scroll, lines))
        for side in window.sides:
            bind_wheel(side, partial(lambda s, step: s.scroll(step * _LINES_PER_STEP), side))
        self._show_other(0)
        window.show()

    def _show_other(self, index: int) -> None:
        self._other = index % len(self._lab.similar)
        other = self._lab.similar[self._other].to
        if isinstance(other, str):
            self._other_name, code = f"{OUR_ANSWER(self._language)} ({other})", our_labs()[other]
        else:
            lab = self._students[other].lab
            assert lab
            assert lab.code
            self._other_name, code = self._students[other].name, lab.code
        assert self._lab.code
        self._pairs = side_by_side(self._lab.code, code)
        self._show_file(0)

    def _show_file(self, index: int) -> None:
        self._file = index % len(self._pairs)
        heading = text.PAIR(
            self._language,
            share=self._lab.similar[self._other].share,
            other=f"{self._other + 1}/{len(self._lab.similar)}",
            file=f"{self._file + 1}/{len(self._pairs)}",
        )
        self.window.draw(
            printable(heading), (self._name, self._other_name), self._pairs[self._file]
        )
