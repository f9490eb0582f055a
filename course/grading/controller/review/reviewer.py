"""Turn the instructor's keys and clicks into selections and marks."""

import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from common.controller.keyboard import Keyboard
from common.controller.mouse import bind_wheel
from common.decoding import BadFileError
from common.model.stored import StorageError
from common.view.dialogs import Action, ChoiceDialog, MessageDialog
from common.view.file_dialogs import ask_to_save
from common.view.text import CANCEL, SAVED_DATA, explain_storage, printable
from common.view.window import open_windows, when_destroyed
from course.grading.controller.checking import DEFAULT_SECONDS
from course.grading.controller.marks import Marks, empty_marks
from course.grading.controller.reports import Render
from course.grading.controller.review import jobs
from course.grading.controller.review.hand_in import load_text, place_on_disk, show_in_file_manager
from course.grading.model.checklist import Status
from course.grading.model.given import NOTHING_GIVEN, Given
from course.grading.model.items import ITEMS, PROGRAM_ITEMS
from course.grading.model.marks import Mark
from course.grading.model.report import make_report
from course.grading.model.review.files import Part, part_of, start_of_next_part
from course.grading.model.review.review import Checked, Finished, Review, reading_of
from course.grading.model.work import links_in
from course.grading.view.gradebook import gradebook
from course.grading.view.html_report import html_report
from course.grading.view.review import text
from course.grading.view.review.rows import RowList
from course.grading.view.review.window import ReviewWindow
from course.grading.view.text import STATUSES, WRITTEN
from course.grading.view.wording import class_warnings, name_of
from nonogram.controller.app.application import Application
from nonogram.controller.background.waiting import wait_for
from nonogram.controller.background.worker import Worker
from nonogram.view.app.panel import Command
from nonogram.view.files.refusals import explain_with_path

_LINES_PER_PAGE, _LINES_PER_NOTCH = 10, 3
_MILLISECONDS_TO_SAVE_A_NOTE = 300


class Reviewer:
    def __init__(
        self,
        game: Application,
        paths: Sequence[Path],
        folders: Sequence[Path],
        given: Given = NOTHING_GIVEN,
    ) -> None:
        """`game` makes the boards. `given` holds the files that the instructor handed out."""
        self._game = game
        self._language = language = game.language
        self._paths = paths
        self._given = given
        self._next_draw = self._next_save = self._copied_link = self._storage_problem = ""
        self._last_marked = 0
        self._board: tk.Toplevel | None = None
        self.review = Review(empty_marks(folders), marks_everybody=True)
        self._marks = Marks(self._warn_about_marks)
        self._keep_marks()

        marking = [
            Command(text.PASS(language), partial(self._mark, Status.PASS), ("p",)),
            Command(text.FAIL(language), partial(self._mark, Status.FAIL), ("f",)),
            Command(text.UNMARK(language), partial(self._mark, None), ("u",)),
            Command(text.PLAY(language), self._play, ("return",)),
            Command(text.FOLDER(language), self._show_folder, ("o",)),
            Command(text.LINK(language), self._copy_link, ("c",)),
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
        job = partial(jobs.check_class, given=given, results_first=True)
        Worker(self.window).start(job, paths, folders, DEFAULT_SECONDS, on_report=self._take)

    def _bind(self, commands: Sequence[Command]) -> None:
        window, review = self.window, self.review
        # On the viewer, not on the whole window, so that the letters of a note are only letters.
        # These act once, or a P that is held down would pass the whole class.
        self._keys = Keyboard(window.viewer, repeats=False)
        for command in commands:
            self._keys.bind(command.keys[0], command.action)
        self._keys.bind("n", window.edit_note)
        for row, key in enumerate(text.CHECKLIST_ROWS):
            self._keys.bind(key, partial(self._tick, row))
        keyboard = Keyboard(window.viewer)
        keyboard.bind("up", lambda: self._select(review.selected - 1))
        keyboard.bind("down", lambda: self._select(review.selected + 1))
        keyboard.bind("left", lambda: self._select_file(review.selected_file - 1))
        keyboard.bind("right", lambda: self._select_file(review.selected_file + 1))
        keyboard.bind("prior", partial(window.viewer.scroll, -_LINES_PER_PAGE))
        keyboard.bind("next", partial(window.viewer.scroll, _LINES_PER_PAGE))
        keyboard.bind("home", partial(self._select, 0))
        keyboard.bind("end", partial(self._select, len(review.students)))
        keyboard.bind("backspace", lambda: self._select(self._last_marked))
        window.viewer.bind("<Tab>", self._go_to_next_part)

        in_note = Keyboard(window.note)
        for key in "return", "escape":
            in_note.bind(key, self._leave_note)
        window.typed_note.trace_add("write", lambda *_: self._follow_note())

        for rows, select in [
            (window.students, self._select),
            (window.files, self._select_file),
            (window.items, self._tick),
        ]:
            rows.bind("<Button-1>", partial(self._click, rows, select))
            bind_wheel(rows, rows.scroll)
        window.viewer.bind("<Button-1>", lambda _: self._leave_note())
        bind_wheel(window.viewer, lambda step: window.viewer.scroll(step * _LINES_PER_NOTCH))
        window.bind("<FocusIn>", self._take_other_marks, add=True)
        window.protocol("WM_DELETE_WINDOW", self._ask_to_close)
        self._game.root.createcommand("::tk::mac::Quit", self._ask_to_close)
        when_destroyed(window, self._stop)

    # Results

    def _take(self, news: Checked | Finished) -> None:
        has_just_been_read = isinstance(news, Finished) and not self.review.finished
        self.review.take(news)
        if has_just_been_read:
            self._warn_about_class()
        self._draw_soon()

    def _take_other_marks(self, event: tk.Event) -> None:
        """The same class may be open in a second window."""
        if event.widget is self.window:
            self._keep_marks()
            self._draw_soon()

    def _draw_soon(self) -> None:
        """Not at once, because many results may come together."""
        self._next_draw = self._next_draw or self._game.root.after(50, self._draw)

    def _draw(self) -> None:
        self._next_draw = ""
        load_text(self.review.file)
        self.window.draw()

    def _show_selection(self) -> None:
        load_text(self.review.file)
        self.window.show_selection()

    def _warn_about_class(self) -> None:
        report = make_report(self.review.found, list(self.review.report.students))
        if warnings := list(class_warnings(report, self._language)):
            print(*warnings, sep="\n", file=sys.stderr)
            heading = text.WARNINGS(self._language)
            command = Command(heading, partial(self._tell, heading, "\n\n".join(warnings)), ("w",))
            self._keys.bind(command.keys[0], command.action)
            self.window.show_warning(command)
            self.window.say(warnings[0])

    # Moving about

    def _select(self, index: int) -> None:
        self.review.select(index)
        self._show_selection()

    def _select_file(self, index: int) -> None:
        self.review.select_file(index)
        self._show_selection()

    def _go_to_next_part(self, _: tk.Event) -> str:
        self._select_file(start_of_next_part(self.review.files, self.review.selected_file))
        return "break"  # Or Tk would move the keyboard to the note.

    def _click(self, rows: RowList, select: Callable[[int], None], event: tk.Event) -> None:
        self._leave_note()
        if (index := rows.index_at(event.y)) is not None:
            select(index)

    def _go_to_undecided(self) -> None:
        self._leave_note()
        found = self.review.select_next_undecided()
        self._show_selection()
        if not found:
            self.window.say(text.NOBODY_LEFT(self._language))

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

    def _show_folder(self) -> None:
        path = place_on_disk(self.review.student.folder)
        try:
            show_in_file_manager(path)
            words = text.SHOWN(self._language, path=path)
        except OSError as error:
            words = text.NOT_SHOWN(self._language, path=path, cause=error.strerror)
        self.window.say(printable(words))

    def _copy_link(self) -> None:
        """From the shown file, or else from the README or Moodle. Each press takes the next."""
        review, window = self.review, self.window
        files = [file for file in review.files if part_of(file) is Part.WORDS]
        if review.file and part_of(review.file) is not Part.SOURCE:  # There they are licences.
            files.insert(0, review.file)
        links = next(filter(None, (links_in(load_text(file)) for file in files)), [])
        if not links:
            window.say(text.NO_LINK(self._language))
            return
        last = links.index(self._copied_link) if self._copied_link in links else -1
        index = (last + 1) % len(links)
        self._copied_link = link = links[index]
        window.clipboard_clear()
        window.clipboard_append(link)
        window.say(text.COPIED(self._language, n=index + 1, total=len(links), link=link))

    # Marks

    def _mark(self, result: Status | None) -> None:
        review, language = self.review, self._language
        if self._show_change(review.mark(result)) and result:
            name, words = printable(review.student.name), STATUSES[result](language)
            self._last_marked = review.selected
            self._go_to_undecided()
            if review.undecided:
                self.window.say(text.MARKED(language, name=name, result=words))

    def _tick(self, row: int) -> None:
        """The row after the six items ticks all that are about the program."""
        self._show_change(self.review.tick([ITEMS[row]] if row < len(ITEMS) else PROGRAM_ITEMS))

    def _show_change(self, mark: Mark | None) -> bool:
        self._leave_note()
        self._show_selection()
        if not mark:
            self.window.say(text.STILL_CHECKING(self._language))
        return bool(mark)

    def _follow_note(self) -> None:
        """It is saved a moment later, or every letter would wait for the disk."""
        if self.review.write_note(self.window.typed_note.get()) and not self._next_save:
            self._next_save = self._game.root.after(_MILLISECONDS_TO_SAVE_A_NOTE, self._keep_marks)

    def _leave_note(self) -> None:
        self._keep_marks()
        self.window.viewer.focus_set()

    def _keep_marks(self) -> None:
        """After a failure the marks stay in the window, and go with the next attempt."""
        if self._next_save:
            self._game.root.after_cancel(self._next_save)
            self._next_save = ""
        try:
            self.review.take_stored(self._marks.exchange(self.review.unsaved))
        except StorageError as error:
            self._warn_about_marks(error)

    def _warn_about_marks(self, error: StorageError) -> None:
        """Only once, so that no stream of dialogs follows."""
        reason = explain_storage(error, self._language)
        if not self._storage_problem:
            print(reason, file=sys.stderr)
            # Later, because the window may be half made, or closing.
            self._game.root.after(1, self._tell, SAVED_DATA(self._language), reason)
        self._storage_problem = reason

    def _tell(self, heading: str, message: str) -> None:
        if self.window.winfo_exists() and not self._is_asking():
            MessageDialog(self.window, self._language, heading, message)

    # Reports

    def _save(self, render: Render, suffix: str, then: Callable[[], object] = lambda: None) -> None:
        window, review, language = self.window, self.review, self._language
        if not review.finished:
            window.say(text.STILL_CHECKING(language))
            return

        def saved(path: Path) -> None:
            window.say(WRITTEN(language, path=printable(str(path))))
            then()

        place, heading = self._paths[0].resolve(), text.SAVE_AS[suffix](language)
        # Beside the class, not in it.
        suggested = place.parent / f"{place.name.removesuffix('.zip')}{suffix}"
        if output := ask_to_save(window, heading, suggested, language):
            self._keep_marks()  # That also brings in the marks of another window.
            marks = {student.folder: student.mark for student in review.students}
            facts = self._paths, review.found, marks, language, self._given
            work, name = partial(jobs.save_report, output, render, *facts), printable(output.name)
            wait_for(work, window, heading, name, language, saved, self._not_saved)

    def _not_saved(self, error: BadFileError) -> None:
        self._tell(text.NOT_SAVED(self._language), explain_with_path(error, self._language))

    def _ask_to_close(self) -> None:
        self._keep_marks()
        if not self.review.unsaved:
            self._close()
        elif not self._is_asking():
            language = self._language
            choices: list[tuple[str, Action | None]] = [
                (text.GRADEBOOK(language), partial(self._save, gradebook, ".csv", self._close)),
                (text.CLOSE_ANYWAY(language), self._close),
                (CANCEL(language), None),
            ]
            why = text.UNSAVED_WHY(language, reason=self._storage_problem)
            ChoiceDialog(self.window, text.UNSAVED(language), why, choices)

    def _is_asking(self) -> bool:
        return any(isinstance(each, ChoiceDialog) for each in open_windows(self.window))

    def _close(self) -> None:
        if self._board:
            self._board.destroy()
        self.window.destroy()
        self._game.root.quit()

    def _stop(self) -> None:
        self._keep_marks()
        if self._next_draw:
            self._game.root.after_cancel(self._next_draw)
