"""Keep a review's marks on disk as they are given, and take in those of other windows."""

import sys
import tkinter as tk
from collections.abc import Callable

from common.language import Language
from common.model.stored import StorageError
from common.view.text import explain_storage
from nonogram.controller.grading._ledger import Ledger
from nonogram.model.review._class_review import ClassReview

_MILLISECONDS_TO_SAVE_A_NOTE = 300


class MarkKeeper:
    """`tell` hears of the first problem only, so that no stream of dialogs follows."""

    def __init__(
        self, root: tk.Tk, review: ClassReview, tell: Callable[[str], object], language: Language
    ) -> None:
        self.problem = ""  # The latest, in words.
        self._root = root
        self._review = review
        self._tell = tell
        self._language = language
        self._ledger = Ledger(self._warn)
        self._next_save = ""

    def load(self) -> None:
        try:
            self._review.take_stored(self._ledger.load())
        except StorageError as error:
            self._warn(error)

    def save(self) -> None:
        """After a failure the marks stay in the window, and go with the next attempt."""
        if self._next_save:
            self._root.after_cancel(self._next_save)
            self._next_save = ""
        try:
            if self._review.unsaved:
                self._ledger.keep(self._review.unsaved)
                self._review.saved()
        except StorageError as error:
            self._warn(error)

    def save_soon(self) -> None:
        """Not at once, or every letter of a note would wait for the disk."""
        self._next_save = self._next_save or self._root.after(
            _MILLISECONDS_TO_SAVE_A_NOTE, self.save
        )

    def _warn(self, error: StorageError) -> None:
        is_first, self.problem = not self.problem, explain_storage(error, self._language)
        if is_first:
            print(self.problem, file=sys.stderr)
            self._tell(self.problem)
