"""Put the review window together, and move about in it."""

import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from common.controller.keyboard import Keyboard
from common.controller.mouse import bind_wheel
from common.view.window import when_destroyed
from course.grading.controller.checking import DEFAULT_SECONDS
from course.grading.controller.reports import FEEDBACK, GRADEBOOK, PAGE
from course.grading.controller.review import jobs
from course.grading.controller.review.comparer import Comparer
from course.grading.controller.review.hand_in import load_text
from course.grading.controller.review.keeper import Keeper
from course.grading.controller.review.lab_runner import LabRunner
from course.grading.controller.review.marker import Marker
from course.grading.controller.review.opener import Opener
from course.grading.model.labs.lab import Lab
from course.grading.model.report import Inputs, make_report
from course.grading.model.review.files import start_of_next_part
from course.grading.model.review.review import CHECKS_REPORT, Finished
from course.grading.model.student import Result
from course.grading.view.review import text
from course.grading.view.review.rows import RowList
from course.grading.view.review.window import ReviewWindow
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
        self.keeper = keeper = Keeper(game.root, inputs, language)
        self.review = keeper.review

        marking = [
            Command(text.PASS(language), lambda: self._marker.mark(Result.PASS), ("p",)),
            Command(text.FAIL(language), lambda: self._marker.mark(Result.FAIL), ("f",)),
            Command(text.UNMARK(language), lambda: self._marker.mark(None), ("u",)),
            Command(text.PLAY(language), lambda: self._opener.play(), ("return",)),
            Command(text.FOLDER(language), lambda: self._opener.show_folder(), ("o",)),
            Command(text.LINK(language), lambda: self._opener.copy_link(), ("c",)),
            Command(text.NEXT(language), lambda: self._marker.go_to_unmarked(), ("space",)),
        ]
        saving = [
            Command(text.GRADEBOOK(language), partial(keeper.save, GRADEBOOK), ("ctrl+s",)),
            Command(text.PAGE(language), partial(keeper.save, PAGE), ("ctrl+e",)),
            Command(text.WORKSHEET(language), keeper.save_worksheet, ("ctrl+m",)),
            Command(text.FEEDBACK(language), partial(keeper.save, FEEDBACK), ("ctrl+f",)),
        ]
        if inputs.runs_labs:
            marking[3:3] = [
                Command(text.GAME(language), lambda: self._runner.play(), ("g",)),
                Command(text.LIKENESS(language), self._compare, ("l",)),
            ]
            saving[:0] = [Command(text.PASS_ALL(language), lambda: self._marker.pass_all(), ("e",))]
        self.window = ReviewWindow(game.root, self.review, marking, saving, language)
        keeper.window = self.window
        self._opener: Opener = Opener(game, self.review, self.window)
        self._bind([*marking, *saving])
        self.window.show_selection()
        self.window.show(self.window.viewer)
        job = jobs.check_class, inputs, keeper.store.wanted_digests(), DEFAULT_SECONDS
        Worker(self.window).start(*job, on_report=self._take)
        if inputs.runs_labs:
            self._runner: LabRunner = LabRunner(self.review, self.window, language, self._take_labs)
            self._keys.bind("r", self._runner.run_the_rest)

    def _bind(self, commands: Sequence[Command]) -> None:
        window, review = self.window, self.review
        # On the viewer, not on the whole window, so that the letters of a note are only letters.
        # These act once, or a P that is held down would pass the whole class.
        self._keys = Keyboard(window.viewer, repeats=False)
        for command in commands:
            self._keys.bind(command.keys[0], command.action)
        self._marker: Marker = Marker(self.keeper, self._keys, self._language)
        for entry in window.footer.entries.values():
            in_entry = Keyboard(entry, repeats=False)
            for command in (each for each in commands if each.keys[0].startswith("ctrl+")):
                in_entry.bind(command.keys[0], partial(self._leave_entry_for, command))
        keyboard = Keyboard(window.viewer)
        keyboard.bind("up", lambda: self._select(review.selected - 1))
        keyboard.bind("down", lambda: self._select(review.selected + 1))
        keyboard.bind("left", lambda: self._select_file(review.selected_file - 1))
        keyboard.bind("right", lambda: self._select_file(review.selected_file + 1))
        keyboard.bind("prior", partial(window.viewer.scroll, -_LINES_PER_PAGE))
        keyboard.bind("next", partial(window.viewer.scroll, _LINES_PER_PAGE))
        keyboard.bind("home", partial(self._select, 0))
        keyboard.bind("end", partial(self._select, len(review.students)))
        keyboard.bind("backspace", lambda: self._select(self._marker.last_marked))
        window.viewer.bind("<Tab>", self._go_to_next_part)

        for rows, select in [
            (window.students, self._select),
            (window.files, lambda row: self._select_file(review.first_file + row)),
            (window.rules, self._marker.tick),
        ]:
            rows.bind("<Button-1>", partial(self._click, rows, select))
            bind_wheel(rows, rows.scroll)
        window.viewer.bind("<Button-1>", lambda _: self._marker.leave_entry())
        bind_wheel(window.viewer, lambda step: window.viewer.scroll(step * _LINES_PER_NOTCH))
        window.bind("<FocusIn>", self._come_back, add=True)
        window.protocol("WM_DELETE_WINDOW", self._ask_to_close)
        self._root.createcommand("::tk::mac::Quit", self._ask_to_close)
        when_destroyed(window, self._stop)

    def _leave_entry_for(self, command: Command) -> None:
        self._marker.leave_entry()
        command.action()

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

    def _take_labs(self, labs: dict[Path, Lab]) -> None:
        self.review.take_labs(labs)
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
        report = make_report(self.review.inputs, self.review.found, {}, self.review.labs)
        if warnings := list(class_warnings(report, self._language)):
            print(*warnings, sep="\n", file=sys.stderr)
            heading = text.WARNINGS(self._language)
            tell = partial(self.keeper.tell, heading, "\n\n".join(warnings))
            command = Command(heading, tell, ("w",))
            self._keys.bind(command.keys[0], command.action)
            self.window.students.show_warning(command)
            self.window.say(warnings[0])

    # Moving about

    def _select(self, index: int) -> None:
        self.review.select(index)
        self._show_selection()

    def _select_file(self, index: int) -> None:
        self.review.select_file(index)
        self._show_selection()

    def _go_to_next_part(self, _: tk.Event) -> str:
        files, here = self.review.files, self.review.selected_file
        start = start_of_next_part(files, here) if here >= 0 else 0
        self._select_file(start if start > here else CHECKS_REPORT)
        return "break"  # Or Tk would move the keyboard to the note.

    def _click(self, rows: RowList, select: Callable[[int], None], event: tk.Event) -> None:
        self._marker.leave_entry()
        if (index := rows.index_at(event.y)) is not None:
            select(index)

    def _compare(self) -> None:
        lab = self.review.student.lab
        if lab and lab.similar:
            window = Comparer(self.window, self.review, self._language).window
            when_destroyed(window, self._opener.take_keyboard_back)
        else:
            why = text.LIKE_NO_OTHER if lab and lab.code else text.STILL_CHECKING
            self.window.say(why(self._language))

    # Leaving

    def _ask_to_close(self) -> None:
        self._marker.leave_entry()
        self.keeper.ask_to_close(self._close)

    def _close(self) -> None:
        self._opener.close_board()
        self.window.destroy()
        self._root.quit()

    def _stop(self) -> None:
        self.keeper.keep()
        if self._next_draw:
            self._root.after_cancel(self._next_draw)
