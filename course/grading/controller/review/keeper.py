"""See that no mark is lost: store them, ask whose they are, and save the reports."""

import sys
import tkinter as tk
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from common.decoding import BadFileError
from common.language import Language
from common.model.stored import StorageError
from common.view.dialogs import Action, ChoiceDialog, MessageDialog
from common.view.file_dialogs import ask_to_open, ask_to_save
from common.view.text import CANCEL, SAVED_DATA, explain_storage, printable
from common.view.window import open_windows
from course.grading.controller.marks import MarkStore
from course.grading.controller.reports import FEEDBACK, GRADEBOOK, Kind, Output, worksheet_from
from course.grading.controller.review import jobs
from course.grading.model.marks.ledger import Work
from course.grading.model.marks.records import DIFFERENT, SAME
from course.grading.model.report import Inputs
from course.grading.model.review.review import Review
from course.grading.view.review import text
from course.grading.view.review.window import ReviewWindow
from course.grading.view.text import UNMARKED, WRITTEN
from course.grading.view.wording import listed, why_not_written
from nonogram.controller.background.waiting import wait_for

_MILLISECONDS_TO_SAVE_A_NOTE = 300


class Keeper:
    """It is made before the window, which needs its `review`."""

    window: ReviewWindow

    def __init__(self, root: tk.Tk, inputs: Inputs, language: Language) -> None:
        self._root, self._language = root, language
        self._next_save = self._storage_problem = ""
        self.store = MarkStore(inputs.folders, self._warn)
        self.review = Review(inputs, self.store.ledger)

    def keep(self) -> None:
        """After a failure the marks stay in the window, and go with the next attempt."""
        if self._next_save:
            self._root.after_cancel(self._next_save)
            self._next_save = ""
        self.store.exchange()
        self.review.take_marks()

    def keep_soon(self) -> None:
        """Or every letter of a note would wait for the disk."""
        if not self._next_save:
            self._next_save = self._root.after(_MILLISECONDS_TO_SAVE_A_NOTE, self.keep)

    def take_works(self, works: dict[Path, Work]) -> None:
        self.store.take_works(works)
        self.review.take_marks()
        self._ask_about_other_classes()

    def save(self, kind: Kind, then: Callable[[], object] = lambda: None) -> None:
        window, review, language = self.window, self.review, self._language
        ledger = self.store.ledger
        is_running = not all(map(review.is_done, review.students))
        if not review.finished or (is_running and kind == FEEDBACK):
            window.say(text.STILL_CHECKING(language))
            return

        def saved(path: Path, result: tuple[str, list[str]]) -> None:
            digest, notes = result
            ledger.note_gradebook(digest)
            self.keep()
            left = UNMARKED(language, n=review.unmarked) if review.unmarked else ""
            window.say(f"{left} {WRITTEN(language, path=printable(str(path)))}".strip())
            if notes:
                name = printable(path.name)
                self.tell(WRITTEN(language, path=name), "\n\n".join([*notes, left]).strip())
            then()

        place, heading = review.inputs.paths[0].resolve(), text.SAVE_AS[kind.suffix](language)
        suggested = _name_beside(place, kind)
        if path := ask_to_save(window, heading, suggested, language):
            self.keep()  # That also brings in the marks of another window.
            marks = {student.folder: student.mark for student in review.students}
            facts = review.inputs, review.found, marks, review.labs, ledger.gradebooks
            work = partial(jobs.save_report, Output(path, kind, language), *facts)
            name = printable(path.name)
            wait_for(work, window, heading, name, language, partial(saved, path), self._not_saved)

    def save_worksheet(self) -> None:
        heading = text.WHICH_WORKSHEET(self._language)
        folder = self.review.inputs.paths[0].resolve().parent
        if downloaded := ask_to_open(self.window, heading, folder, self._language):
            try:
                self.save(worksheet_from(downloaded))
            except BadFileError as error:
                self._not_saved(error)

    def _not_saved(self, error: BadFileError) -> None:
        self.tell(text.NOT_SAVED(self._language), why_not_written(error, self._language))

    def ask_to_close(self, close: Callable[[], object]) -> None:
        self.keep()
        if not self.store.ledger.has_unsaved_marks:
            close()
        elif not self._is_asking():
            language = self._language
            choices: list[tuple[str, Action | None]] = [
                (text.GRADEBOOK(language), partial(self.save, GRADEBOOK, close)),
                (text.CLOSE_ANYWAY(language), close),
                (CANCEL(language), None),
            ]
            why = text.UNSAVED_WHY(language, reason=self._storage_problem)
            ChoiceDialog(self.window, text.UNSAVED(language), why, choices)

    def tell(self, heading: str, message: str) -> None:
        if self.window.winfo_exists() and not self._is_asking():
            MessageDialog(self.window, self._language, heading, message)

    def _ask_about_other_classes(self) -> None:
        ledger, language = self.store.ledger, self._language

        def take(answer: str) -> None:
            for place, other in questions.items():
                ledger.say_of_class(place, other, answer)
            self.keep()
            self.window.draw()
            self._ask_about_other_classes()

        if questions := ledger.questions():
            why = text.SAME_CLASS_WHY(language, places=listed(list(questions.values()), language))
            choices = [
                (text.ANOTHER_CLASS(language), partial(take, DIFFERENT)),
                (text.THE_SAME_CLASS(language), partial(take, SAME)),
            ]
            ChoiceDialog(self.window, text.SAME_CLASS(language), why, choices)

    def _warn(self, error: StorageError) -> None:
        """Only once, so that no stream of dialogs follows."""
        reason = explain_storage(error, self._language)
        if not self._storage_problem:
            print(reason, file=sys.stderr)
            # Later, because the window may be half made, or closing.
            self._root.after(1, self.tell, SAVED_DATA(self._language), reason)
        self._storage_problem = reason

    def _is_asking(self) -> bool:
        return any(isinstance(each, ChoiceDialog) for each in open_windows(self.window))


def _name_beside(place: Path, kind: Kind) -> Path:
    """Beside the class, not in it. A zip is never replaced, so it gets a name that is free."""
    name = place.name.removesuffix(".zip")
    paths = (place.parent / f"{name}{f' ({n})' if n else ''}{kind.suffix}" for n in count())
    return next(path for path in paths if kind != FEEDBACK or not path.exists())
