"""The class on the left. On the right the selected student: their notes, files, rules and mark."""

import re
import tkinter as tk
from collections.abc import Iterator, Sequence

from common.language import Language
from common.view.controls.buttons import rounded_box
from common.view.text import printable
from common.view.window import Window
from course.grading.model.labs.lab import Lab, NotRun
from course.grading.model.review.review import CHECKS_REPORT, Review
from course.grading.view import wording
from course.grading.view.review import text
from course.grading.view.review.class_list import CLASS_WIDTH, ClassList
from course.grading.view.review.file_list import FileList
from course.grading.view.review.footer import FOOTER_HEIGHT, Footer
from course.grading.view.review.panel import LOOKS, MARGIN, panel_at
from course.grading.view.review.rule_list import RuleList
from course.grading.view.review.viewer import Viewer
from course.grading.view.text import CHANGED_SINCE
from nonogram.view.app import colours
from nonogram.view.app.panel import Command

LARGEST = 1340, 760
_FILES_WIDTH, _ITEMS_WIDTH, _RULES_WIDTH = 200, 236, 370
_HEADER_HEIGHT, _NOTE_LINES = 98, 3


class ReviewWindow(Window):
    def __init__(
        self,
        root: tk.Tk,
        review: Review,
        marking: Sequence[Command],
        saving: Sequence[Command],
        language: Language,
    ) -> None:
        name = printable(review.inputs.paths[0].resolve().name)
        super().__init__(root, text.TITLE(language, name=name))
        self._review, self._language = review, language
        px = self.px
        width, height = map(min, map(px, LARGEST), self.room())
        self.configure(background=colours.PAPER, width=width, height=height)
        self.students = ClassList(self, height, review, saving, language)

        left, top, bottom = px(CLASS_WIDTH), px(_HEADER_HEIGHT), height - px(FOOTER_HEIGHT)
        self._width, middle = width - left, bottom - top
        self._header = panel_at(self, left, 0, self._width, top, colours.PAPER)
        for_files = min(px(_FILES_WIDTH), width // 6)
        self.files = FileList(self, (for_files, middle), review, language)
        self.files.frame.place(x=left + px(8), y=top)
        for_rules = px(_RULES_WIDTH if review.inputs.runs_labs else _ITEMS_WIDTH)
        x, right = left + for_files + px(12), width - min(for_rules, width * 3 // 10) - px(MARGIN)
        self.viewer = Viewer(self, (right - px(10) - x, middle), language)
        self.viewer.place(x=x, y=top)
        self.rules = RuleList(self, (right, top, width - right, middle), review, language)
        self.footer = Footer(self, self._width, marking, language)
        self.footer.place(x=left, y=bottom)

    def show_selection(self) -> None:
        self.say("")
        self.draw(reveal=True)

    def draw(self, reveal: bool = False) -> None:
        review = self._review
        self.footer.show(review.student.mark)
        self.students.show(reveal)
        self._draw_header()
        self.rules.show()
        self.files.show(reveal)
        if review.student.lab and review.selected_file == CHECKS_REPORT:
            self._show_report(review.student.lab)
        elif review.file:
            self.viewer.show_file(review.file)
        else:
            message = text.NO_FILES if review.is_checked else text.WAITING
            self.viewer.show_message(message(self._language))

    def say(self, words: str) -> None:
        """In place of the list of keys, until the next move."""
        self.footer.say(words)

    def _draw_header(self) -> None:
        student, language, header, px = self._review.student, self._language, self._header, self.px
        left, right = px(MARGIN), self._width - px(MARGIN)
        standing = self._review.standing_of(student)
        words = wording.standing_words(student, language) if standing else text.WAITING(language)
        _, ink, paper = LOOKS[standing]
        start = right - self.text_width(words, self.font(13, bold=True)) - px(24)
        header.delete("all")
        # Tk repaints only the items' boxes, and an underscore may hang below its own.
        header.create_rectangle(0, 0, self._width, px(_HEADER_HEIGHT), fill=colours.PAPER, width=0)
        rounded_box(header, (start, px(11), right, px(35)), px(12), paper)
        header.write(start + px(12), px(23), words, 13, ink, bold=True)
        header.write(left, px(23), printable(student.name), 19, colours.INK, start - px(8), True)
        notes = list(self._notes()) if self._review.is_checked else []
        lines = [*notes[: _NOTE_LINES - 1], " ".join(notes[_NOTE_LINES - 1 :])]
        for number, line in enumerate(lines):
            header.write(left, px(49 + 17 * number), line, 13, colours.INK, right)

    def _notes(self) -> Iterator[str]:
        student, old, language = self._review.student, self._review.old_mark, self._language
        if old.result and not student.mark.result:
            yield CHANGED_SINCE(language, result=wording.mark_words(old, language))
        if old.note and not student.mark.note:
            yield text.OLD_NOTE(language, note=printable(old.note))
        if old.comment and not student.mark.comment:
            yield text.OLD_COMMENT(language, words=printable(old.comment))
        if student.checklist.has_two_sizes and not student.lab:
            sizes = [wording.size_of(size) for size in student.checklist.sizes]
            yield text.MEETS_CHECKLIST(language, sizes=wording.listed(sizes, language))
        yield from wording.student_notes(student, language)

    def _show_report(self, lab: Lab) -> None:
        language, review = self._language, self._review
        if messages := lab.run.messages.get(language.value):
            self.viewer.show_text(wording.lab_summary(lab, language), _narrow(messages))
        elif review.is_done(review.student):
            advice = [text.PRESS_R(language)] if lab.run.not_run is NotRun.NOT_TRUSTED else []
            reasons = wording.why_unchecked(review.student, language)
            self.viewer.show_message(" ".join([*reasons, *advice]))
        else:
            self.viewer.show_message(text.STILL_CHECKING(language))


def _narrow(messages: str) -> str:
    """The check lines its words up after their labels. Here each label gets a line of its own."""
    lines, indent = [], 0
    for line in messages.split("\n"):
        if found := re.match(r"  (\S[^:]*:) +", line):
            indent = found.end()
            lines.append(f"  {found[1]}")
        lines.append(f"    {line[indent:]}" if line.startswith("  ") else line)
    return "\n".join(lines)
