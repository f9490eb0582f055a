"""Keep a draft while there is unsaved work, and offer the drafts that were left behind."""

from collections.abc import Callable
from functools import partial

from common.language import Language
from common.model.stored import StorageError
from common.view.dialogs import Action
from common.view.window import Window, when_destroyed
from nonogram.controller.editor.drafts import DraftFile, left_behind
from nonogram.model.making.draft import Draft
from nonogram.view.editor.dialogs import DraftDialog

_PAUSE_MILLISECONDS = 200  # Not at every cell of a stroke, or the pencil would wait for the disk.


class Drafting:
    """`current` gives the draft of this moment, or None if there is nothing to lose."""

    def __init__(
        self,
        window: Window,
        current: Callable[[], Draft | None],
        warn: Callable[[StorageError], object],
        language: Language,
    ) -> None:
        self._window = window
        self._current = current
        self._warn = warn
        self._language = language
        self._file = DraftFile(warn)
        self._next_write = ""
        when_destroyed(window, self._close)

    def follow_change(self) -> None:
        if not self._next_write:
            self._next_write = self._window.after(_PAUSE_MILLISECONDS, self._write)

    def offer(self, restore: Callable[[Draft], object], otherwise: Action) -> None:
        """Ask about one draft after another, until one is restored."""
        found = left_behind(self._warn)

        def accept(file: DraftFile, draft: Draft) -> None:
            self._file.delete()
            self._file = file
            restore(draft)

        def go_on(let_go: Action) -> None:
            let_go()
            ask()

        def ask() -> None:
            if (offered := next(found, None)) is None:
                otherwise()
                return
            file, draft = offered
            on_restore = partial(accept, file, draft)
            on_delete, on_later = partial(go_on, file.delete), partial(go_on, file.release)
            DraftDialog(self._window, draft, on_restore, on_delete, on_later, self._language)
            when_destroyed(self._window, file.release)  # It may close under the question.

        ask()

    def _write(self) -> None:
        self._next_write = ""
        if draft := self._current():
            self._file.write(draft)
        else:
            self._file.delete()

    def _close(self) -> None:
        if self._next_write:
            self._window.after_cancel(self._next_write)
        self._write()
        self._file.release()
