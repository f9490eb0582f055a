"""Turn an image into a picture, with a preview that follows the dialog's controls."""

import tkinter as tk
from collections.abc import Callable

from common.language import Language
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.formats.shades import Shades, Source, best_threshold, cut
from nonogram.model.puzzle import Picture
from nonogram.view.editor import text
from nonogram.view.editor.dialogs import ImportDialog
from nonogram.view.files.refusals import TASK_PROBLEMS


class Importing:
    def __init__(
        self,
        parent: tk.Misc,
        source: Source,
        on_import: Callable[[Picture], object],
        language: Language,
    ) -> None:
        self._whole = source
        self._cells: Shades = ()
        self._source = source.trimmed or source
        self._on_import = on_import
        self._language = language
        dialog = ImportDialog(parent, self._preview, self._trim, self._accept, language)
        self._dialog = dialog
        dialog.trim.set(source.trimmed is not None)
        dialog.trim.state(["!disabled" if source.trimmed else "disabled"])
        self._suggested: int | None = None  # The threshold that we last put in the dialog.
        self._show_source(self._source.usual_width)
        dialog.start()

    def _trim(self) -> None:
        """The width follows the proportions until the user sets it."""
        width, was_usual = self._dialog.width.value, self._source.usual_width
        trimmed = self._whole.trimmed if self._dialog.trim.value else None
        self._source = trimmed or self._whole
        if width is None or width == was_usual:
            width = self._source.usual_width
        self._show_source(min(width, self._source.greatest_width))

    def _show_source(self, width: int) -> None:
        self._dialog.show_source(self._source)
        self._dialog.width.set(width)
        self._rescale(width)
        self._preview()

    def _preview(self) -> None:
        dialog = self._dialog
        for field in (dialog.width, dialog.threshold):
            if field.value is None:
                dialog.complain(text.BAD_NUMBER(self._language, limit=field.limit))
                return
        if dialog.width.value and dialog.width.value != len(self._cells[0]):
            self._rescale(dialog.width.value)
        self._picture = cut(self._cells, dialog.threshold.value, dialog.invert.value)
        dialog.show_result(self._picture)
        nothing_filled = TASK_PROBLEMS[TaskProblem.NOTHING_FILLED](self._language)
        dialog.complain("" if any(map(any, self._picture)) else nothing_filled)

    def _rescale(self, width: int) -> None:
        """The threshold follows the cells until the user sets it."""
        self._cells = self._source.at_width(width)
        if self._dialog.threshold.value == self._suggested:
            self._suggested = best_threshold(self._cells)
            self._dialog.threshold.set(self._suggested)

    def _accept(self) -> None:
        self._dialog.answer(lambda: self._on_import(self._picture))
