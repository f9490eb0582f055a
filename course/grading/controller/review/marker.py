"""Turn the instructor's keys, clicks and typing into marks."""

import tkinter as tk
from collections.abc import Callable, Collection
from functools import partial

from common.controller.keyboard import Keyboard
from common.language import Language
from common.view.dialogs import ChoiceDialog
from common.view.text import CANCEL, printable
from course.grading.controller.review.hand_in import load_text
from course.grading.controller.review.keeper import Keeper
from course.grading.model.student import FILES_ITEM, Result, points_in
from course.grading.view.lab_rules import Seen
from course.grading.view.lab_text import LABS
from course.grading.view.review import text
from course.grading.view.review.rule_list import ROWS_WITH_KEYS
from course.grading.view.wording import listed, mark_words

_MOST_NAMES = 30


class Marker:
    def __init__(self, keeper: Keeper, keys: Keyboard, language: Language) -> None:
        self._keeper, self._review, self._window = keeper, keeper.review, keeper.window
        self._language = language
        self.last_marked = 0
        for row in range(ROWS_WITH_KEYS):
            keys.bind(str(row + 1), partial(self.tick, row))
        keys.bind("a", self._tick_the_rest)
        self._window.rules.heading.bind("<Button-1>", lambda _: self._tick_the_rest())

        footer = self._window.footer
        for key, entry in footer.entries.items():
            keys.bind(key, partial(footer.edit, entry))
            in_entry, is_points = Keyboard(entry), entry is footer.points
            in_entry.bind("return", self._give_points if is_points else self.leave_entry)
            in_entry.bind("escape", self._cancel_points if is_points else self.leave_entry)
            entry.bind("<KeyPress>", self._hold_back_typing, add=True)
        footer.points.bind("<FocusOut>", lambda _: self._keep_points(), add=True)
        follow = partial(self._follow, footer.typed_note, self._review.write_note)
        footer.typed_note.trace_add("write", follow)
        follow = partial(self._follow, footer.typed_comment, self._review.write_comment)
        footer.typed_comment.trace_add("write", follow)

    def mark(self, result: Result | float | None) -> None:
        review, language = self._review, self._language
        self.leave_entry()
        if self._show_change(review.mark(result)) and result is not None:
            name, words = printable(review.student.name), mark_words(review.student.mark, language)
            self.last_marked = review.selected
            self.go_to_unmarked()
            if review.unmarked:
                self._window.say(text.MARKED(language, name=name, result=words))

    def pass_all(self) -> None:
        self.leave_entry()
        students, language = self._review.passable, self._language
        if not students:
            self._window.say(text.NOBODY_TO_PASS(language))
            return

        def agree() -> None:
            self._review.pass_all(students)
            self.go_to_unmarked()

        lines = []  # By lab, so that last week's, handed in again, stands out.
        for lab, title in LABS.items():
            if those := [each.name for each in students if each.lab and each.lab.name == lab]:
                lines.append(f"{title(language)}: {listed(those, language, _MOST_NAMES)}.")
        names = "\n".join(lines)
        choices = [(text.PASS(language), agree), (CANCEL(language), None)]
        heading = text.PASS_THEM(language, n=len(students))
        ChoiceDialog(self._window, heading, text.PASS_THEM_WHY(language, names=names), choices)

    def go_to_unmarked(self) -> None:
        self.leave_entry()
        found = self._review.select_next_unmarked()
        load_text(self._review.file)
        self._window.show_selection()
        if not found:
            self._window.say(text.NOBODY_LEFT(self._language))

    def tick(self, row: int) -> None:
        for rule in self._window.rules.rules[row : row + 1]:
            self._tick(() if rule.seen is Seen.PASSED else rule.ids)

    def leave_entry(self) -> None:
        if self._window.footer.is_typing_points:
            self._keep_points()
        self._keeper.keep()
        self._window.viewer.focus_set()

    def _tick_the_rest(self) -> None:
        """Whether the picture files are in order takes a decision of its own."""
        rules = [rule for rule in self._window.rules.rules if rule.seen is Seen.NOTHING]
        self._tick({each for rule in rules for each in rule.ids} - {FILES_ITEM})

    def _tick(self, ids: Collection[str]) -> None:
        self.leave_entry()
        self._show_change(self._review.tick(ids))

    def _give_points(self) -> None:
        if (points := points_in(self._window.footer.points.get())) is None:
            self._window.say(text.BAD_POINTS(self._language))
        else:
            self.mark(points)

    def _keep_points(self) -> None:
        """Those that were typed count, even if the instructor goes on without Enter."""
        points = points_in(self._window.footer.points.get())
        if points is not None and points != self._review.student.mark.points:
            self._review.mark(points)
            self._keeper.keep()
        self._window.draw()

    def _cancel_points(self) -> None:
        self._window.footer.points.delete(0, "end")
        self.leave_entry()

    def _hold_back_typing(self, _: tk.Event) -> str | None:
        """Nothing can be stored until the student's files are read, so nothing may seem to be."""
        if self._review.is_checked:
            return None
        self._window.say(text.STILL_READING(self._language))
        return "break"

    def _follow(self, typed: tk.StringVar, write: Callable[[str], bool], *_: object) -> None:
        if write(typed.get()):
            self._keeper.keep_soon()

    def _show_change(self, is_written: bool) -> bool:
        self._keeper.keep()
        self._window.show_selection()
        if not is_written:
            self._window.say(text.STILL_READING(self._language))
        return is_written
