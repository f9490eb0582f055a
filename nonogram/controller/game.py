"""Painting, extended with all that surrounds one puzzle: the clock, saves and the endings."""

import tkinter as tk
from collections.abc import Callable, Collection, Iterable

from common.controller.scoreboard import Scoreboard
from common.controller.timer import Timer
from common.language import Language
from common.model.scores import Score
from common.view.dialogs import ChoiceDialog, MessageDialog
from common.view.scores import TIME_COLUMN
from common.view.text import CANCEL, clock
from common.view.window import when_destroyed
from nonogram.controller.painting import Painting
from nonogram.controller.saves import Saves
from nonogram.model.board import Board
from nonogram.model.history import History
from nonogram.model.progress import BEST_TIMES, SavedBoard, fingerprint
from nonogram.model.puzzle import Position
from nonogram.model.reading import Reading
from nonogram.view import text
from nonogram.view.file_text import how_it_was_read
from nonogram.view.panel import Command
from nonogram.view.window import BoardWindow

_TICKS_PER_SECOND = 10
_TICKS_TO_SAVE_A_MOVE, _TICKS_TO_SAVE_THE_TIME = 3, 100


class Game(Painting):
    """Add any further commands, then call `start`. Destroying the window saves the board."""

    def __init__(
        self, root: tk.Tk, reading: Reading, title: str, saves: Saves, language: Language
    ) -> None:
        board = Board(reading.puzzle)
        status = how_it_was_read(reading, language)
        super().__init__(board, BoardWindow(root, board, title, status, language), language)
        self.title = title
        self.assisted = False  # Such a time is not ranked, even after a restart.
        self.after_move: list[Callable[[], object]] = []  # Also called after a restart.
        self._saves = saves
        self._ticks = 0
        self._save_at: int | None = None  # A tick; None until there is something to save.
        self._met_clues = False
        self._differences: set[Position] = set()
        self._timer = Timer(self.window, _TICKS_PER_SECOND, self._tick, self._show_time)
        self._scoreboard = Scoreboard(
            f"nonogram/times/{fingerprint(board.puzzle)}",
            text.BEST_TIMES_OF(language, title=title),
            BEST_TIMES,
            [TIME_COLUMN],
            language,
        )
        when_destroyed(self.window, self._save)
        self.add_commands(Command(text.RESTART(language), self._ask_to_restart, ("ctrl+r",)))
        self.add_commands(Command(text.BEST_TIMES(language), self._show_best_times, ("ctrl+t",)))

    def start(self) -> None:
        self.window.show()
        language, saved = self.language, self._saves.unfinished_board(self.board.puzzle)
        if saved is None:
            self._timer.start()
            return
        ChoiceDialog(
            self.window,
            text.UNFINISHED(language),
            text.UNFINISHED_DETAILS(language, time=clock(saved.seconds)),
            [
                (text.CONTINUE(language), lambda: self._resume(saved)),
                (text.START_OVER(language), self.restart),
            ],
            on_close=lambda: self._resume(saved),  # Of the two, the one that loses nothing.
        )

    # Time and saving

    @property
    def _seconds(self) -> float:
        return self._ticks / _TICKS_PER_SECOND

    def _tick(self) -> None:
        self._ticks += 1
        if self._save_at is not None and self._ticks >= self._save_at:
            self._save()

    def _show_time(self) -> None:
        self.window.show_time(self._seconds)

    def _save(self) -> None:
        if self._save_at is not None:
            self._save_at = self._ticks + _TICKS_TO_SAVE_THE_TIME
            saved = SavedBoard.of(self.board, self._seconds, self.assisted)
            self._saves.keep_board(self.board.puzzle, saved)

    def _forget_save(self) -> None:
        self._save_at = None
        self._saves.keep_board(self.board.puzzle, None)

    def _resume(self, saved: SavedBoard) -> None:
        saved.restore(self.board)
        self._ticks = round(saved.seconds * _TICKS_PER_SECOND)
        self.assisted = saved.assisted
        self._begin()

    def _ask_to_restart(self) -> None:
        if self.board.won or self.board.is_blank:
            self.restart()
            return
        language = self.language
        choices = [(text.START_OVER(language), self.restart), (CANCEL(language), None)]
        question, details = text.RESTART_QUESTION(language), text.RESTART_DETAILS(language)
        ChoiceDialog(self.window, question, details, choices)

    def restart(self) -> None:
        self.board.clear()
        self._history = History(self.board)
        self._ticks = 0
        self._forget_save()
        self._begin()

    def _begin(self) -> None:
        self.window.draw()
        self._show_time()
        self._timer.start()
        self._show_move([])

    # Moves and endings

    def _show_move(self, changed: Collection[Position]) -> None:
        soon = self._ticks + _TICKS_TO_SAVE_A_MOVE  # Not at once, or every click would wait.
        self._save_at = min(soon, self._save_at or soon)
        for listener in self.after_move:
            listener()
        if self._differences:
            self._mark_differences(self._differences if changed else ())  # None after a restart.
        met_before, self._met_clues = self._met_clues, self.board.meets_clues()
        super()._show_move(changed)
        if self._met_clues and not met_before and not self.board.won:
            self._announce_other_picture()

    def _announce_other_picture(self) -> None:
        self._stroke = None
        language = self.language
        choices = [(text.FINISH(language), self._finish), (text.GO_ON(language), self._go_on)]
        heading, details = text.OTHER_PICTURE(language), text.OTHER_PICTURE_DETAILS(language)
        ChoiceDialog(self.window, heading, details, choices, on_close=self._go_on)

    def _finish(self) -> None:
        self.board.finish()
        self._show_move([])

    def _go_on(self) -> None:
        self._mark_differences(self.board.puzzle.positions())
        self.window.reveal(min(self._differences))

    def _mark_differences(self, among: Iterable[Position]) -> None:
        self._differences = set(filter(self.board.differs_from_picture, among))
        self.window.sheet.mark(self._differences)
        self.window.footer.say(text.DIFFERENCES(self.language) if self._differences else "")

    def _announce_victory(self) -> None:
        self._timer.stop()
        self._stroke = None
        self._show_time()
        self._forget_save()
        language, heading = self.language, text.VICTORY(self.language)
        message = text.SOLVED_IN(language, title=self.title, time=clock(self._seconds))
        if self.assisted:
            MessageDialog(self.window, language, heading, f"{message}\n{text.NOT_RANKED(language)}")
        else:
            self._saves.add_victory(self.board.puzzle, self._seconds)
            self._scoreboard.offer(self.window, Score(self._seconds), heading, message)

    def _show_best_times(self) -> None:
        self._scoreboard.show(self.window)
