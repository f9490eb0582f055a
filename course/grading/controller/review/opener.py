"""Open what a student handed in: a puzzle on the board, their folder, or a link."""

import tkinter as tk

from common.view.text import printable
from common.view.window import when_destroyed
from course.grading.controller.review.hand_in import load_text, place_on_disk, show_in_file_manager
from course.grading.model.review.files import Part, part_of
from course.grading.model.review.review import Review, reading_of
from course.grading.model.work import links_in
from course.grading.view.review import text
from course.grading.view.review.window import ReviewWindow
from course.grading.view.wording import name_of
from nonogram.controller.app.application import Application
from nonogram.view.app.panel import Command


class Opener:
    def __init__(self, game: Application, review: Review, window: ReviewWindow) -> None:
        """`game` makes the boards."""
        self._game, self._review, self._window = game, review, window
        self._language = game.language
        self._board: tk.Toplevel | None = None
        self._copied_link = ""

    def close_board(self) -> None:
        if self._board:
            self._board.destroy()

    def play(self) -> None:
        file = self._review.file
        if not (file and (reading := reading_of(file))):
            self._window.say(text.NO_PUZZLE(self._language))
            return
        self.close_board()
        game = self._game.make_game(reading, reading.puzzle.title or name_of(file))
        self._board = game.window
        back = Command(text.BACK(self._language), game.window.destroy, ("escape",))
        game.add_commands(back)
        when_destroyed(game.window, self.take_keyboard_back)
        game.start()

    def take_keyboard_back(self) -> None:
        if self._window.winfo_exists():
            self._window.viewer.focus_force()

    def show_folder(self) -> None:
        path = place_on_disk(self._review.student.folder)
        try:
            show_in_file_manager(path)
            words = text.SHOWN(self._language, path=path)
        except OSError as error:
            words = text.NOT_SHOWN(self._language, path=path, cause=error.strerror)
        self._window.say(printable(words))

    def copy_link(self) -> None:
        """From the shown file, or else from the README or Moodle. Each press takes the next."""
        review, window = self._review, self._window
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
