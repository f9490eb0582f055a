"""The selected student's rules, or the checklist's items, each with a box to tick."""

from common.language import Language
from common.view.controls.buttons import rounded_box
from common.view.text import printable
from common.view.window import Window
from course.grading.model.review.review import Review
from course.grading.view.lab_rules import Rule, Seen, rules_of
from course.grading.view.review import text
from course.grading.view.review.panel import panel_at
from course.grading.view.review.rows import RowList
from nonogram.view.app import colours

ROWS_WITH_KEYS = 9
_HEADING_HEIGHT, _LEAST_HEIGHT = 26, 46
_BOXES = {  # The sign, and the colour under it.
    Seen.PASSED: ("✓", colours.SOLVED),
    Seen.SO_FAR: ("✓", colours.DIMMED),
    Seen.FAILED: ("×", colours.ERROR),
    Seen.NOTHING: ("", colours.WHITE),
}


class RuleList(RowList):
    def __init__(
        self, window: Window, box: tuple[int, int, int, int], review: Review, language: Language
    ) -> None:
        (x, y, width, height), top = box, window.px(_HEADING_HEIGHT)
        self.heading = panel_at(window, x, y, width, top, colours.PAPER)
        self.rules: list[Rule] = []
        self._review, self._language = review, language
        self._whose = -1
        light = colours.PAPER, colours.HIGHLIGHT
        super().__init__(window, (width, height - top), window.px(_LEAST_HEIGHT), light)
        self.frame.place(x=x, y=y + top)

    def show(self) -> None:
        """Another student's rules are shown from the top."""
        review, language, heading, px = self._review, self._language, self.heading, self.px
        self.rules = rules_of(review.student, language)
        boxes = [self.bbox(self._write_rule(rule, 0)) for rule in self.rules]  # Only to measure.
        height = max([px(_LEAST_HEIGHT), *(box[3] - box[1] + px(10) for box in boxes)])
        self.set_row_height(height)
        self.set_rows(len(self.rules), -1, reveal=self._whose != review.selected)
        self._whose = review.selected
        heading.delete("all")
        if self.rules:
            done = sum(self._seen(rule) in (Seen.PASSED, Seen.FAILED) for rule in self.rules)
            words = text.CHECKLIST(language, n=done, total=len(self.rules))
            end = heading.bbox(heading.write(0, px(12), words, 13, colours.INK, bold=True))[2]
            words = f"{text.TICK_THE_REST(language)}  A"
            start = self.right - px(8) - self.window.text_width(words, self.window.font(11))
            if start < end + px(4):  # On a narrow screen there is room only for the key.
                start, words = self.right - px(16), "A"
            heading.write(start, px(13), words, 11, colours.ACCENT)

    def draw_row(self, index: int, y: int) -> None:
        rule, px, half = self.rules[index], self.px, self._rows.slot // 2 - self.px(2)
        is_settled = self._review.inputs.runs_labs and rule.seen is Seen.PASSED
        paper = colours.CLUE_PAPER if is_settled else colours.WHITE
        rounded_box(self, (0, y - half, self.right, y + half), px(6), paper)
        sign, fill = _BOXES[self._seen(rule)]
        box = rounded_box(self, (px(9), y - px(9), px(27), y + px(9)), px(4), fill)
        self.itemconfigure(box, outline=fill if sign else colours.HEAVY_LINE)
        self.write(px(12), y, sign, 13, colours.WHITE, bold=True)
        self._write_rule(rule, y)
        if index < ROWS_WITH_KEYS and not is_settled:
            self.write_key(self.right - px(15), y, str(index + 1))

    def _write_rule(self, rule: Rule, y: int) -> int:
        ids = ", ".join(rule.ids)
        words = printable(f"{ids}. {rule.words}" if ids.isupper() else rule.words)
        label = self.create_text(self.px(36), y, text=words, anchor="w", fill=colours.INK)
        self.itemconfigure(label, font=self.window.font(12), width=self.right - self.px(56))
        return label

    def _seen(self, rule: Rule) -> Seen:
        if rule.is_ticked(self._review.student):
            return Seen.PASSED
        return rule.seen if self._review.is_checked else Seen.NOTHING
