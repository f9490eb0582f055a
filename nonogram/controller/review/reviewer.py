"""Turn the instructor's keys and clicks into selections and marks."""

import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from common.controller.keyboard import Keyboard
from common.controller.mouse import bind_wheel
from common.decoding import BadFileError
from common.model.stored import StorageError, StorageProblem
from common.view.dialogs import MessageDialog
from common.view.file_dialogs import ask_to_save
from common.view.text import SAVED_DATA, explain_storage, printable
from common.view.window import when_destroyed
from nonogram.controller.app.application import Application
from nonogram.controller.background.waiting import wait_for
from nonogram.controller.background.worker import Worker
from nonogram.controller.grading.checking import DEFAULT_SECONDS
from nonogram.controller.grading.marks import Marks, empty_marks
from nonogram.controller.grading.reports import Render
from nonogram.controller.review import jobs
from nonogram.model.grading.checklist import Status
from nonogram.model.grading.marks import Mark
from nonogram.model.review.review import Checked, Finished, Review, reading_of
from nonogram.view.app.panel import Command
from nonogram.view.files.refusals import explain_with_path
from nonogram.view.grading.gradebook import gradebook
from nonogram.view.grading.html_report import html_report
from nonogram.view.grading.text import WRITTEN
from nonogram.view.grading.wording import name_of
from nonogram.view.review import text
from nonogram.view.review.rows import RowList
from nonogram.view.review.window import ReviewWindow

_MILLISECONDS_TO_SAVE_A_NOTE = 300
_LINES_PER_PAGE, _LINES_PER_NOTCH = 10, 3


class Reviewer:
    def __init__(self, game: Application, paths: Sequence[Path], folders: Sequence[Path]) -> None:
        """`game` makes the boards."""
        self._game = game
        self._language = language = game.language
        self._paths = paths
        self._marks = Marks(self._warn)
        self._unsaved: dict[str, Mark] = {}
        self._next_save = self._next_draw = ""
        self._board: tk.Toplevel | None = None
        self._warned: set[StorageProblem] = set()
        self.review = Review(empty_marks(folders) | self._stored_marks(folders))

        marking = [
            Command(text.PASS(language), partial(self._mark, Status.PASS), ("p",)),
            Command(text.FAIL(language), partial(self._mark, Status.FAIL), ("f",)),
            Command(text.UNMARK(language), partial(self._mark, None), ("u",)),
            Command(text.PLAY(language), self._play, ("return",)),
            Command(text.NEXT(language), self._go_to_undecided, ("space",)),
        ]
        saving = [
            Command(text.GRADEBOOK(language), partial(self._save, gradebook, ".csv"), ("ctrl+s",)),
            Command(text.PAGE(language), partial(self._save, html_report, ".html"), ("ctrl+e",)),
        ]
        name = printable(paths[0].resolve().name)
        self.window = ReviewWindow(game.root, self.review, name, marking, saving, language)
        self._bind([*marking, *saving])
        self.window.show_selection()
        self.window.show(self.window.viewer)
        worker = Worker(self.window)
        worker.start(jobs.check_class, paths, folders, DEFAULT_SECONDS, on_report=self._take)

    def _bind(self, commands: Sequence[Command]) -> None:
        window, review = self.window, self.review
        # On the viewer, not on the whole window, so that the letters of a note are only letters.
        keyboard = Keyboard(window.viewer)
        for command in commands:
            keyboard.bind(command.keys[0], command.action)
        keyboard.bind("n", window.edit_note)
        for step, student_key, file_key, text_key in [
            (-1, "up", "left", "prior"),
            (1, "down", "right", "next"),
        ]:
            keyboard.bind(student_key, partial(self._step, step))
            keyboard.bind(file_key, partial(self._step_file, step))
            keyboard.bind(text_key, partial(window.viewer.scroll, step * _LINES_PER_PAGE))
        keyboard.bind("home", partial(self._select, 0))
        keyboard.bind("end", partial(self._select, len(review.students)))

        in_note = Keyboard(window.note)
        for key in "return", "escape":
            in_note.bind(key, self._leave_note)
        window.typed_note.trace_add("write", lambda *_: self._follow_note())

        for rows, select in (window.students, self._select), (window.files, self._select_file):
            rows.bind("<Button-1>", partial(self._click, rows, select))
            bind_wheel(rows, rows.scroll)
        window.viewer.bind("<Button-1>", lambda _: self._leave_note())
        bind_wheel(window.viewer, lambda step: window.viewer.scroll(step * _LINES_PER_NOTCH))
        window.protocol("WM_DELETE_WINDOW", self._close)
        when_destroyed(window, self._stop)

    # Results

    def _take(self, news: Checked | Finished) -> None:
        self.review.take(news)
        # Later, because many results may come at once.
        self._next_draw = self._next_draw or self._game.root.after(50, self._draw_results)

    def _draw_results(self) -> None:
        self._next_draw = ""
        self.window.draw()

    # Moving about

    def _step(self, step: int) -> None:
        self._select(self.review.selected + step)

    def _step_file(self, step: int) -> None:
        self._select_file(self.review.selected_file + step)

    def _select(self, index: int) -> None:
        self.review.select(index)
        self.window.show_selection()

    def _select_file(self, index: int) -> None:
        self.review.select_file(index)
        self.window.show_selection()

    def _click(self, rows: RowList, select: Callable[[int], None], event: tk.Event) -> None:
        self._leave_note()
        if (index := rows.index_at(event.y)) is not None:
            select(index)

    def _go_to_undecided(self) -> None:
        self._leave_note()
        found = self.review.select_next_undecided()
        self.window.show_selection()
        if not found:
            words = text.NOBODY_LEFT if self.review.finished else text.STILL_CHECKING
            self.window.say(words(self._language))

    def _play(self) -> None:
        file = self.review.file
        if not (file and (reading := reading_of(file))):
            self.window.say(text.NO_PUZZLE(self._language))
            return
        if self._board:
            self._board.destroy()
        game = self._game.make_game(reading, reading.puzzle.title or name_of(file))
        self._board = game.window
        back = Command(text.BACK(self._language), game.window.destroy, ("escape",))
        game.add_commands(back)
        when_destroyed(game.window, self._take_keyboard_back)
        game.start()

    def _take_keyboard_back(self) -> None:
        self._board = None
        if self.window.winfo_exists():
            self.window.viewer.focus_force()

    # Marks

    def _mark(self, result: Status | None) -> None:
        if mark := self.review.mark(result):
            self._unsaved[mark.student] = mark
            self._leave_note()
            self.window.show_selection()
        else:
            self.window.say(text.STILL_CHECKING(self._language))

    def _follow_note(self) -> None:
        if mark := self.review.write_note(self.window.typed_note.get()):
            self._unsaved[mark.student] = mark
            if not self._next_save:  # Not at once, or every letter would wait for the disk.
                self._next_save = self._game.root.after(
                    _MILLISECONDS_TO_SAVE_A_NOTE, self._keep_marks
                )

    def _leave_note(self) -> None:
        self._keep_marks()
        self.window.viewer.focus_set()

    def _keep_marks(self) -> None:
        """After a failure they stay in the window, and go with the next attempt."""
        if self._next_save:
            self._game.root.after_cancel(self._next_save)
            self._next_save = ""
        try:
            if self._unsaved:
                self._marks.keep(list(self._unsaved.values()))
                self._unsaved.clear()
        except StorageError as error:
            self._warn(error)

    def _stored_marks(self, folders: Sequence[Path]) -> dict[Path, Mark]:
        try:
            return self._marks.load(folders)
        except StorageError as error:
            self._warn(error)
            return {}

    def _warn(self, error: StorageError) -> None:
        if error.problem not in self._warned:
            self._warned.add(error.problem)
            reason = explain_storage(error, self._language)
            print(reason, file=sys.stderr)
            # Later, because the window may be half made, or closing.
            self._game.root.after(1, self._tell, SAVED_DATA(self._language), reason)

    def _tell(self, heading: str, message: str) -> None:
        if self.window.winfo_exists():
            MessageDialog(self.window, self._language, heading, message)

    # Reports

    def _save(self, render: Render, suffix: str) -> None:
        window, review, language = self.window, self.review, self._language
        if not review.finished:
            window.say(text.STILL_CHECKING(language))
            return
        place, heading = self._paths[0].resolve(), text.SAVE_AS[suffix](language)
        # Beside the class, not in it.
        suggested = place.parent / f"{place.name.removesuffix('.zip')}{suffix}"
        if output := ask_to_save(window, heading, suggested, language):
            marks = {student.folder: student.mark for student in review.students}
            found = review.found
            work = partial(jobs.save_report, output, render, self._paths, found, marks, language)
            message = printable(output.name)
            wait_for(work, window, heading, message, language, self._saved, self._not_saved)

    def _saved(self, output: Path) -> None:
        self.window.say(WRITTEN(self._language, path=printable(str(output))))

    def _not_saved(self, error: BadFileError) -> None:
        self._tell(text.NOT_SAVED(self._language), explain_with_path(error, self._language))

    def _close(self) -> None:
        if self._board:
            self._board.destroy()
        self.window.destroy()
        self._game.root.quit()

    def _stop(self) -> None:
        self._keep_marks()
        if self._next_draw:
            self._game.root.after_cancel(self._next_draw)
