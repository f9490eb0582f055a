"""The selected student's files, each with a small picture."""

import tkinter as tk

from common.language import Language
from common.view.window import Window
from course.grading.model.entries import Entry, Refused, Skip
from course.grading.model.review.files import Part, part_of
from course.grading.model.review.review import CHECKS_REPORT, Review
from course.grading.view import wording
from course.grading.view.review import text
from course.grading.view.review.rows import RowList
from course.grading.view.review.viewer import fitted_image, picture_of
from course.grading.view.text import REASONS, STORES_CLUES, VERDICTS
from nonogram.view.app import colours

_THUMBNAIL = 34
_SIGNS = {Part.WORDS: "Aa", Part.SOURCE: "{ }"}


class FileList(RowList):
    def __init__(
        self, window: Window, size: tuple[int, int], review: Review, language: Language
    ) -> None:
        super().__init__(window, size, window.px(47), (colours.PAPER, colours.HIGHLIGHT))
        self._review, self._language = review, language

    def show(self, reveal: bool) -> None:
        review, first = self._review, self._review.first_file
        self.set_rows(len(review.files) - first, review.selected_file - first, reveal)

    def draw_row(self, row: int, y: int) -> None:
        px, index = self.px, self._review.first_file + row
        if index == CHECKS_REPORT:
            self.write(px(14), y, text.CHECKS_REPORT(self._language), 14, colours.INK, bold=True)
            return
        file = self._review.files[index]
        x, half = px(12 + _THUMBNAIL / 2), px(_THUMBNAIL / 2)
        box = x - half, y - half, x + half, y + half
        self.create_rectangle(box, fill=colours.WHITE, outline=colours.THIN_LINE)
        if image := self._thumbnail(file, 2 * half - px(3)):
            self.images.append(image)
            self.create_image(x, y, image=image)
        else:
            sign, font = _SIGNS.get(part_of(file), "?"), self.window.font(14, bold=True)
            self.create_text(x, y, text=sign, font=font, fill=colours.DIMMED)
        left = x + half + px(8)
        self.write(left, y - px(8), wording.name_of(file), 13, colours.INK, self.right)
        self.write(left, y + px(9), self._kind(file), 11, colours.FADED_INK, self.right)

    def _thumbnail(self, file: Entry | Skip, side: int) -> tk.PhotoImage | None:
        if picture := picture_of(file):
            return fitted_image(self, picture, (side, side))
        if file.details.thumbnail:
            image = tk.PhotoImage(master=self, data=file.details.thumbnail)
            return image.subsample(-(-max(image.width(), image.height()) // side))
        return None

    def _kind(self, file: Entry | Skip) -> str:
        language = self._language
        if isinstance(file, Skip):  # What follows a comma does not fit, and is in the viewer.
            return text.PARTS.get(part_of(file), REASONS[file.reason])(language).split(",")[0]
        if isinstance(file, Refused):
            return (STORES_CLUES if file.details.stores_clues else VERDICTS[None])(language)
        size = wording.size_of(file.size)
        return f"{size}, {STORES_CLUES(language)}" if file.stores_clues else size
