"""All that surrounds the moves of one puzzle: its start, the clock, saving and the endings."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from common.controller.keyboard import Keyboard
from common.controller.scoreboard import Scoreboard
from common.language import Language
from common.view.controls.buttons import Button
from common.view.dialogs import Action, ChoiceDialog
from common.view.scores import TIME_COLUMN
from common.view.text import CANCEL, OK, clock
from common.view.window import when_destroyed
from nonogram.controller.app.autosave import Autosave
from nonogram.controller.app.clock import Clock
from nonogram.controller.app.painting import Painter
from nonogram.controller.disk.saves import Saves
from nonogram.model.app.game import GameInProgress
from nonogram.model.app.progress import BEST_TIMES, fingerprint
from nonogram.model.board import Board, Cell
from nonogram.model.formats.reading import Reading
from nonogram.model.puzzle import Position
from nonogram.view.app import text
from nonogram.view.app.game_window import GameWindow
from nonogram.view.app.panel import Command
from nonogram.view.files.picture_text import how_it_was_read
from nonogram.view.printing.text import PRINT
from nonogram.view.text import PICTURE_FOUND, VICTORY

FindNext = Callable[[], Command | None]  # Gives the puzzle that a victory offers to play next.

_SCREEN_CORNER = "+12+0"  # From there a board of any size fits, so a series never has to move.


class Game:
    """Add any further commands, then call `start`. Destroying the window saves the board."""

    def __init__(
        self,
        root: tk.Tk,
        reading: Reading,
        title: str,
        saves: Saves,
        language: Language,
        find_next: FindNext,
    ) -> None:
        self.title = title
        self.language = language
        self.board = Board(reading.puzzle)
        self.model = GameInProgress(self.board)
        status = how_it_was_read(reading, language)
        self.window = GameWindow(root, self.board, title, status, language)
        self._find_next = find_next
        self._next: Command | None = None
        self._saves = saves
        self._autosave = autosave = Autosave(self.model, saves)
        self._painter = Painter(
            self.model, self.window, self._follow_move, language, autosave.save_soon
        )
        self._shows_differences = False
        self._is_solvers_move = False
        self._was_zoomed_in = False  # Before the end of the game showed the whole picture.
        self.clock = Clock(self.model, self.window, autosave, self._follow_pause)
        name = f"nonogram/times/{fingerprint(reading.puzzle)}"
        # A long title would push the buttons of the dialogs off a small screen.
        self._short_title = self.window.shorten(title, self.window.font(19), self.window.px(300))
        heading = text.BEST_TIMES_OF(language, title=self._short_title)
        self._scoreboard = Scoreboard(name, heading, BEST_TIMES, [TIME_COLUMN], language)
        when_destroyed(self.window, self._autosave.save)
        self._add_own_commands()

    def _add_own_commands(self) -> None:
        language, window = self.language, self.window
        keyboard = Keyboard(window, repeats=False)
        keyboard.bind("p", self.clock.toggle_pause)
        keyboard.bind("n", self._play_next)
        keyboard.bind("return", self._play_next)  # Its button has the focus ring.
        keyboard.bind("escape", lambda: window.show_more(False))
        window.panel.add_gap()
        (self._pause_button,) = self.add_commands(
            Command(text.PAUSE(language), self._pause_or_play_next)
        )
        self.add_more_commands(
            Command(text.WHOLE_BOARD(language), window.toggle_whole_board),
            Command(text.RESTART(language), self._ask_to_restart, ("ctrl+r",)),
            Command(text.BEST_TIMES(language), partial(self._scoreboard.show, window), ("ctrl+t",)),
            Command(PRINT(language), self._print, ("ctrl+p",)),
        )

    def add_commands(self, *commands: Command) -> Sequence[Button]:
        return self._painter.add_commands(*commands)

    def add_more_commands(self, *commands: Command) -> None:
        """Put them behind "More…", one to a row."""

        def choose(command: Command) -> None:
            self.window.show_more(False)
            command.action()

        for command in commands:
            self._painter.bind_keys(command)
            self.window.more.add_buttons(Command(command.label, partial(choose, command)))

    def change(self, cells: dict[Position, Cell], by_solver: bool = False) -> None:
        """A move `by_solver` may finish the picture, but that is nobody's victory."""
        if self.model.paused:
            self.clock.go_on()
        self._is_solvers_move = by_solver
        self._painter.change(cells)
        self._is_solvers_move = False

    def _print(self) -> None:
        from nonogram.controller.app.printing import print_puzzle  # Late, as it is slow to import.

        print_puzzle(self.window, self.board.puzzle._replace(title=self.title), self.language)

    # After each move

    def _drop_help(self) -> None:
        """Called after a move or a pause. A game with hints takes them off the board here."""

    def _follow_move(self) -> None:
        self._autosave.save_soon()
        self._drop_help()
        if self._shows_differences:
            self._mark_differences()
        if self.board.won:
            self._end()
        elif self.model.found_other_picture:
            self._announce_other_picture()

    def _end(self) -> None:
        self.clock.stop()
        self._was_zoomed_in = not self.window.sheet.geometry.shows_all
        if self._was_zoomed_in:
            self.window.toggle_whole_board()
        else:
            self.window.sheet.draw()
        self._autosave.forget()
        self._offer_next(self._find_next())
        if self._is_solvers_move:
            self._prompt_for_next(text.SOLUTION_SHOWN(self.language))
        else:
            self._announce_victory()

    def _announce_victory(self) -> None:
        language, heading = self.language, VICTORY(self.language)
        self.window.footer.say(PICTURE_FOUND(language))
        # N is named only afterwards, since a dialog has the keyboard until then.
        prompt = partial(self._prompt_for_next, PICTURE_FOUND(language))
        message = text.SOLVED_IN(language, title=self._short_title, time=clock(self.model.seconds))
        self._saves.add_victory(self.board.puzzle, self.model.seconds, self.model.assisted)
        if score := self.model.result():
            self._scoreboard.offer(self.window, score, heading, message, prompt)
        else:
            choices: list[tuple[str, Action | None]] = [(OK(language), prompt)]
            if self._next:
                choices.append((text.NEXT_PUZZLE(language), self._next.action))
            message += f"\n{text.NOT_RANKED(language)}"
            ChoiceDialog(self.window, heading, message, choices, on_close=prompt)

    def _announce_other_picture(self) -> None:
        language = self.language
        choices = [(text.FINISH(language), self._finish), (text.GO_ON(language), self._go_on)]
        heading, details = text.OTHER_PICTURE(language), text.OTHER_PICTURE_DETAILS(language)
        ChoiceDialog(self.window, heading, details, choices, on_close=self._go_on)

    def _finish(self) -> None:
        self.clock.go_on()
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

    # Starting

    def start(self, in_series: bool = False, previous: "Game | None" = None) -> None:
        """`previous` is the game of the series that the player steps from. It is closed."""
        language, window = self.language, self.window
        self.add_commands(Command(text.MORE(language), lambda: window.show_more(True)))
        window.more.add_gap()
        window.more.add_buttons(Command(text.BACK(language), lambda: window.show_more(False)))
        place = _SCREEN_CORNER if in_series else ""
        if previous:
            place = "+" + previous.window.geometry().partition("+")[2]
            previous.clock.stop()
            previous._autosave.save()  # It may be this very puzzle, from another file.
        saved = self._autosave.load()
        if saved and not previous:
            self._ask_to_resume(saved.seconds, place)
            return
        window.show(at=place)
        self.clock.go_on()
        if previous:
            window.keep_on_screen()  # The player may have moved the old one.
            # Events come in order, so by then the old window has had all the clicks made on it.
            window.panel.bind("<Expose>", lambda _: previous.window.destroy())
            when_destroyed(window, previous.window.destroy)
        if saved:  # A question would stop a player who is only leafing through.
            self._resume()

    def _ask_to_resume(self, seconds: float, place: str) -> None:
        language, window = self.language, self.window
        self.clock.pause()  # The clock waits for the answer, so the clues must wait too.
        window.show_cover(True, with_words=False)  # Here P and a click would not go on.
        self._pause_button.set_label(text.CONTINUE(language))
        window.show_time(seconds)
        window.show(at=place)
        resume: Action = self._resume
        choices = [(text.CONTINUE(language), resume), (text.START_OVER(language), self.restart)]
        details = text.UNFINISHED_DETAILS(language, time=clock(seconds))
        # Closing the dialog resumes too, because that loses nothing.
        ChoiceDialog(self.window, text.UNFINISHED(language), details, choices, on_close=resume)

    def _resume(self) -> None:
        self.clock.go_on()
        # Read again, since another window may have played on while the question was open.
        if saved := self._autosave.load():
            self.model.resume(saved)
        self._show_board()

    def _ask_to_restart(self) -> None:
        if self.board.won or self.model.saved().is_blank:
            self.restart()
            return
        language = self.language
        choices = [(text.START_OVER(language), self.restart), (CANCEL(language), None)]
        question, details = text.RESTART_QUESTION(language), text.RESTART_DETAILS(language)
        ChoiceDialog(self.window, question, details, choices)

    def restart(self) -> None:
        self.model.restart()
        self._offer_next(None)
        self.window.footer.say("")
        if self._was_zoomed_in and self.window.sheet.geometry.shows_all:
            self.window.toggle_whole_board()
        self._was_zoomed_in = False
        self._autosave.forget()
        self._show_board()

    def _show_board(self) -> None:
        self.window.sheet.show_struck(self.model.struck)
        self.window.draw()
        self.window.point_at(None)  # What was said of that cell is out of date.
        self._painter.enable_buttons()
        self.clock.go_on()
        self._follow_move()

    # One button: Pause during the game, and Next puzzle after it

    def _pause_or_play_next(self) -> None:
        if self.board.won:
            self._play_next()
        else:
            self.clock.toggle_pause()

    def _follow_pause(self) -> None:
        self._drop_help()
        self._painter.enable_buttons()
        label = text.END_PAUSE if self.model.paused else text.PAUSE
        self._pause_button.set_label(label(self.language))
        if self.model.paused:  # The footer's usual keys do nothing now.
            self.window.footer.say(text.PAUSED(self.language))
        else:
            self._mark_differences()

    def _offer_next(self, command: Command | None) -> None:
        self._next, language, button = command, self.language, self._pause_button
        button.set_label((text.NEXT_PUZZLE if command else text.PAUSE)(language))
        button.enable(command is not None or not self.board.won)
        self.window.panel.buttons.focus(button if command else None)

    def _prompt_for_next(self, outcome: str) -> None:
        prompt = text.UP_NEXT(self.language, title=self._next.label) if self._next else ""
        self.window.footer.say(f"{outcome} {prompt}".strip())

    def _play_next(self) -> None:
        if self._next:
            self._next.action()
