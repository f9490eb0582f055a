"""Turn the instructor's keys and clicks into selections and marks."""

import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from common.controller.keyboard import Keyboard
from common.controller.mouse import bind_wheel
from common.view.text import printable
from common.view.window import when_destroyed
from course.grading.controller.checking import DEFAULT_SECONDS
from course.grading.controller.reports import GRADEBOOK, PAGE
from course.grading.controller.review import jobs
from course.grading.controller.review.hand_in import load_text
from course.grading.controller.review.keeper import Keeper
from course.grading.controller.review.opener import Opener
from course.grading.model.report import Inputs, make_report
from course.grading.model.review.files import start_of_next_part
from course.grading.model.review.review import Finished
from course.grading.model.student import ITEMS, PROGRAM_ITEMS, Result
from course.grading.view.review import text
from course.grading.view.review.rows import RowList
from course.grading.view.review.window import ReviewWindow
from course.grading.view.text import STANDINGS
from course.grading.view.wording import class_warnings
from nonogram.controller.app.application import Application
from nonogram.controller.background.worker import Worker
from nonogram.view.app.panel import Command

_LINES_PER_PAGE, _LINES_PER_NOTCH = 10, 3


class Reviewer:
    def __init__(self, game: Application, inputs: Inputs) -> None:
        self._root = game.root
        self._language = language = game.language
        self._next_draw = ""
        self._last_marked = 0
        self.keeper = keeper = Keeper(game.root, inputs, language)
        self.review = keeper.review

        marking = [
            Command(text.PASS(language), partial(self._mark, Result.PASS), ("p",)),
            Command(text.FAIL(language), partial(self._mark, Result.FAIL), ("f",)),
            Command(text.UNMARK(language), partial(self._mark, None), ("u",)),
            Command(text.PLAY(language), lambda: self._opener.play(), ("return",)),
            Command(text.FOLDER(language), lambda: self._opener.show_folder(), ("o",)),
            Command(text.LINK(language), lambda: self._opener.copy_link(), ("c",)),
            Command(text.NEXT(language), self._go_to_unmarked, ("space",)),
        ]
        saving = [
            Command(text.GRADEBOOK(language), partial(keeper.save, GRADEBOOK), ("ctrl+s",)),
            Command(text.PAGE(language), partial(keeper.save, PAGE), ("ctrl+e",)),
        ]
        name = printable(inputs.paths[0].resolve().name)
        self.window = ReviewWindow(game.root, self.review, name, marking, saving, language)
        keeper.window = self.window
        self._opener: Opener = Opener(game, self.review, self.window)
        self._bind([*marking, *saving])
        self.window.show_selection()
        self.window.show(self.window.viewer)
        job = jobs.check_class, inputs, keeper.store.wanted_digests(), DEFAULT_SECONDS
        Worker(self.window).start(*job, on_report=self._take)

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
        window.bind("<FocusIn>", self._come_back, add=True)
        ask_to_close = partial(self.keeper.ask_to_close, self._close)
        window.protocol("WM_DELETE_WINDOW", ask_to_close)
        self._root.createcommand("::tk::mac::Quit", ask_to_close)
        when_destroyed(window, self._stop)

    # Results

    def _take(self, news: jobs.News) -> None:
        has_just_been_read = isinstance(news, Finished) and not self.review.finished
        if isinstance(news, dict):
            self.keeper.take_works(news)
        else:
            self.review.take(news)
        if has_just_been_read:
            self._warn_about_class()
        self._draw_soon()

    def _come_back(self, event: tk.Event) -> None:
        """The same class may be open in a second window."""
        if event.widget is self.window:
            if self.window.focus_lastfor() is self.window:  # There the keys would do nothing.
                self.window.viewer.focus_set()
            self.keeper.keep()
            self._draw_soon()

    def _draw_soon(self) -> None:
        """Not at once, because many results may come together."""
        self._next_draw = self._next_draw or self._root.after(50, self._draw)

    def _draw(self) -> None:
        self._next_draw = ""
        load_text(self.review.file)
        self.window.draw()

    def _show_selection(self) -> None:
        load_text(self.review.file)
        self.window.show_selection()

    def _warn_about_class(self) -> None:
        report = make_report(self.review.inputs, self.review.found, {})
        if warnings := list(class_warnings(report, self._language)):
            print(*warnings, sep="\n", file=sys.stderr)
            heading = text.WARNINGS(self._language)
            command = Command(
                heading, partial(self.keeper.tell, heading, "\n\n".join(warnings)), ("w",)
            )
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

    def _go_to_unmarked(self) -> None:
        self._leave_note()
        found = self.review.select_next_unmarked()
        self._show_selection()
        if not found:
            self.window.say(text.NOBODY_LEFT(self._language))

    # Marks

    def _mark(self, result: Result | None) -> None:
        review, language = self.review, self._language
        if self._show_change(review.mark(result)) and result:
            name, words = printable(review.student.name), STANDINGS[result](language)
            self._last_marked = review.selected
            self._go_to_unmarked()
            if review.unmarked:
                self.window.say(text.MARKED(language, name=name, result=words))

    def _tick(self, row: int) -> None:
        """The row after the six items ticks all that are about the program."""
        self._show_change(self.review.tick([ITEMS[row]] if row < len(ITEMS) else PROGRAM_ITEMS))

    def _show_change(self, is_written: bool) -> bool:
        self._leave_note()
        self._show_selection()
        if not is_written:
            self.window.say(text.STILL_CHECKING(self._language))
        return is_written

    def _follow_note(self) -> None:
        if self.review.write_note(self.window.typed_note.get()):
            self.keeper.keep_soon()

    def _leave_note(self) -> None:
        self.keeper.keep()
        self.window.viewer.focus_set()

    def _close(self) -> None:
        self._opener.close_board()
        self.window.destroy()
        self._root.quit()

    def _stop(self) -> None:
        self.keeper.keep()
        if self._next_draw:
            self._root.after_cancel(self._next_draw)
