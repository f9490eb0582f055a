"""All that surrounds the moves of one puzzle: its start, the clock, saving and the endings."""

import tkinter as tk
from collections.abc import Sequence

from common.controller.scoreboard import Scoreboard
from common.controller.timer import Timer
from common.language import Language
from common.view.buttons import Button
from common.view.dialogs import Action, ChoiceDialog, MessageDialog
from common.view.scores import TIME_COLUMN
from common.view.text import CANCEL, clock
from common.view.window import when_destroyed
from nonogram.controller.app.autosave import Autosave
from nonogram.controller.app.painting import Painter
from nonogram.controller.disk.saves import Saves
from nonogram.model.app.game import TICKS_PER_SECOND, GameInProgress
from nonogram.model.app.progress import BEST_TIMES, fingerprint
from nonogram.model.board import Board, Cell
from nonogram.model.formats.reading import Reading
from nonogram.model.puzzle import Position
from nonogram.view.app import text
from nonogram.view.app.panel import Command
from nonogram.view.app.window import BoardWindow
from nonogram.view.files.picture_text import how_it_was_read
from nonogram.view.text import VICTORY


class Game:
    """Add any further commands, then call `start`. Destroying the window saves the board."""

    def __init__(
        self, root: tk.Tk, reading: Reading, title: str, saves: Saves, language: Language
    ) -> None:
        self.title = title
        self.language = language
        self.board = Board(reading.puzzle)
        self.model = GameInProgress(self.board)
        status = how_it_was_read(reading, language)
        self.window = BoardWindow(root, self.board, title, status, language)
        self.drop_help: Action = lambda: None  # The Assistant puts its own method here.
        self._painter = Painter(self.model, self.window, self._follow_move, language)
        self._saves = saves
        self._autosave = Autosave(self.model, saves)
        self._shows_differences = False
        self._timer = Timer(self.window, TICKS_PER_SECOND, self._tick, self._show_time)
        name = f"nonogram/times/{fingerprint(reading.puzzle)}"
        # A long title would push the buttons of the dialogs off a small screen.
        self._short_title = self.window.shorten(title, self.window.font(19), self.window.px(300))
        heading = text.BEST_TIMES_OF(language, title=self._short_title)
        self._scoreboard = Scoreboard(name, heading, BEST_TIMES, [TIME_COLUMN], language)
        when_destroyed(self.window, self._autosave.save)
        self.add_commands(Command(text.RESTART(language), self._ask_to_restart, ("ctrl+r",)))
        self.add_commands(Command(text.BEST_TIMES(language), self._show_best_times, ("ctrl+t",)))

    def add_commands(self, *commands: Command) -> Sequence[Button]:
        return self._painter.add_commands(*commands)

    def change(self, cells: dict[Position, Cell]) -> None:
        self._painter.change(cells)

    # After each move

    def _follow_move(self) -> None:
        self._autosave.save_soon()
        self.drop_help()
        if self._shows_differences:
            self._mark_differences()
        if self.board.won:
            self._announce_victory()
        elif self.model.found_other_picture:
            self._announce_other_picture()

    def _announce_victory(self) -> None:
        self._timer.stop()
        self.window.sheet.draw()
        self._show_time()
        self._autosave.forget()
        language, heading = self.language, VICTORY(self.language)
        message = text.SOLVED_IN(language, title=self._short_title, time=clock(self.model.seconds))
        if score := self.model.result():
            self._saves.add_victory(self.board.puzzle, score.seconds)
            self._scoreboard.offer(self.window, score, heading, message)
        else:
            MessageDialog(self.window, language, heading, f"{message}\n{text.NOT_RANKED(language)}")

    def _announce_other_picture(self) -> None:
        language = self.language
        choices = [(text.FINISH(language), self._finish), (text.GO_ON(language), self._go_on)]
        heading, details = text.OTHER_PICTURE(language), text.OTHER_PICTURE_DETAILS(language)
        ChoiceDialog(self.window, heading, details, choices, on_close=self._go_on)

    def _finish(self) -> None:
        self.model.finish()
        self._show_board()

    def _go_on(self) -> None:
        self.model.show_differences()
        self._mark_differences()
        self.window.reveal(min(self.model.differences))

    def _mark_differences(self) -> None:
        self._shows_differences = bool(self.model.differences)
        self.window.sheet.mark(self.model.differences)
        self.window.footer.say(text.DIFFERENCES(self.language) if self._shows_differences else "")

    def _show_best_times(self) -> None:
        self._scoreboard.show(self.window)

    # Starting

    def start(self) -> None:
        self.window.show()
        language, saved = self.language, self._autosave.load()
        if saved is None:
            self._timer.start()
            return
        resume: Action = self._resume
        choices = [(text.CONTINUE(language), resume), (text.START_OVER(language), self.restart)]
        details = text.UNFINISHED_DETAILS(language, time=clock(saved.seconds))
        # Closing the dialog resumes too, because that loses nothing.
        ChoiceDialog(self.window, text.UNFINISHED(language), details, choices, on_close=resume)

    def _resume(self) -> None:
        # Read again, since another window may have played on while the question was open.
        if saved := self._autosave.load():
            self.model.resume(saved)
        self._show_board()

    def _ask_to_restart(self) -> None:
        if self.board.won or self.board.is_blank:
            self.restart()
            return
        language = self.language
        choices = [(text.START_OVER(language), self.restart), (CANCEL(language), None)]
        question, details = text.RESTART_QUESTION(language), text.RESTART_DETAILS(language)
        ChoiceDialog(self.window, question, details, choices)

    def restart(self) -> None:
        self.model.restart()
        self._autosave.forget()
        self._show_board()

    def _show_board(self) -> None:
        self.window.draw()
        self._painter.enable_buttons()
        self._show_time()
        self._timer.start()
        self._follow_move()

    # Time

    def _tick(self) -> None:
        self.model.tick()
        self._autosave.tick()

    def _show_time(self) -> None:
        self.window.show_time(self.model.seconds)
