"""Turn an image into a picture, with a preview that follows the width, threshold and inversion."""

import tkinter as tk
from collections.abc import Callable

from common.language import Language
from nonogram.model.making.shades import Source, best_threshold, cut
from nonogram.model.puzzle import Picture
from nonogram.view.editor import text
from nonogram.view.editor.dialogs import ImportDialog
from nonogram.view.reports.making_text import NOTHING_FILLED


class Importing:
    def __init__(
        self,
        parent: tk.Misc,
        source: Source,
        on_import: Callable[[Picture], object],
        language: Language,
    ) -> None:
        self._source = source
        self._on_import = on_import
        self._language = language
        self._cells = source.at_width(source.usual_width)
        self._suggested = best_threshold(self._cells)
        self._dialog = dialog = ImportDialog(parent, source, self._preview, self._accept, language)
        dialog.width.set(source.usual_width)
        dialog.threshold.set(self._suggested)
        self._preview()
        dialog.start()

    def _preview(self) -> None:
        dialog = self._dialog
        for field in (dialog.width, dialog.threshold):
            if field.value is None:
                dialog.complain(text.BAD_NUMBER(self._language, limit=field.limit))
                return
        if dialog.width.value and dialog.width.value != len(self._cells[0]):
            self._rescale(dialog.width.value)
        self._picture = cut(self._cells, dialog.threshold.value, dialog.is_inverted)
        dialog.show_result(self._picture)
        dialog.complain("" if any(map(any, self._picture)) else NOTHING_FILLED(self._language))

    def _rescale(self, width: int) -> None:
        """The threshold follows the width until the user sets it."""
        self._cells = self._source.at_width(width)
        if self._dialog.threshold.value == self._suggested:
            self._suggested = best_threshold(self._cells)
            self._dialog.threshold.set(self._suggested)

    def _accept(self) -> None:
        self._dialog.answer(lambda: self._on_import(self._picture))
