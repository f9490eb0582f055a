"""Which window is open: the chooser or a game."""

import os
import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from common.decoding import BadFileError
from common.language import Language
from common.model.stored import StorageError
from common.view.dialogs import ChoiceDialog, MessageDialog
from common.view.text import CANCEL, SAVED_DATA, explain_storage, printable
from common.view.window import Window, open_windows
from nonogram.controller.app.bundled import bundled_files, open_bundled, title_of
from nonogram.controller.app.game import FindNext, Game
from nonogram.controller.app.reading import read_for_window
from nonogram.controller.app.series import Series, Step, add_step_commands, read_series, steps_in
from nonogram.controller.background.waiting import wait_for
from nonogram.controller.disk.saves import Saves
from nonogram.model.app.progress import fingerprint, next_unsolved
from nonogram.model.formats.image_kinds import ImageProblem
from nonogram.model.formats.problems import TaskProblem
from nonogram.model.formats.reading import Reading
from nonogram.model.puzzle import Puzzle
from nonogram.view.app import text
from nonogram.view.app.panel import Command
from nonogram.view.files.refusals import explain
from nonogram.view.printing.text import PRINT_ALL


class Application:
    """Every board is a `game_class`. `start_editor` gets a file to edit, or None for a new one."""

    def __init__(
        self,
        root: tk.Tk,
        language: Language,
        game_class: type[Game],
        start_editor: Callable[["Application", Path | None], object],
    ) -> None:
        self.root = root
        self.language = language
        self.saves = Saves(self._warn)
        self.window: Window | None = None
        self.game: Game | None = None
        self._game_class = game_class
        self._edit = partial(start_editor, self)
        self._last_card = 0
        self._step = 0  # The open puzzle's place in its series.
        self._chooser_was_shown = False

    def start(self, path: Path | None = None, *more: Path) -> None:
        if path is None:
            self.show_chooser()
        elif more or os.path.isdir(path):  # noqa: PTH112
            self._open_all([path, *more])
        else:
            self.open(path)

    def switch_to(self, window: Window) -> None:
        """Close the open window in favour of this one."""
        if self.window is not None:
            self.window.destroy()
        self.window, self.game = window, None

    def leave(self) -> None:
        """Go back to the chooser if the player came from it, and otherwise end the program."""
        if self._chooser_was_shown:
            self.show_chooser()
        else:
            self._quit()

    def show_chooser(self) -> None:
        from nonogram.controller.app.chooser import Chooser  # Late, so that a file opens sooner.
        from nonogram.view.app.chooser import Card, ChooserWindow

        language = self.language
        commands = [
            self._open_command(),
            Command(text.RANDOM(language), self._ask_for_random_puzzle, ("ctrl+r",)),
            Command(text.MAKE_A_PUZZLE(language), partial(self._edit, None), ("ctrl+n",)),
            Command(PRINT_ALL(language), self._print_all, ("ctrl+p",)),
            Command(text.EXIT(language), self._quit),
        ]
        files = self.saves.recent_files()
        recent = [Command(printable(path.name), partial(self.open, path)) for path in files]
        if self.game:
            self.game.window.destroy()  # That saves its last move, which its card must show.
        best_times, helped = self.saves.best_times(), self.saves.best_times(helped=True)
        cards = []
        for index, (path, puzzle) in enumerate(self._bundled_puzzles().items()):
            key = fingerprint(puzzle)
            best, is_begun = best_times.get(key), self.saves.has_board(key)
            play = partial(self._open_card, index, path)
            cards.append(Card(puzzle, best, best is not None or key in helped, is_begun, play))
        window = ChooserWindow(self.root, cards, commands, recent, language)
        window.protocol("WM_DELETE_WINDOW", self._quit)
        Chooser(window, commands, self._last_card)
        self.switch_to(window)
        self._chooser_was_shown = True
        window.show()

    def open(self, path: Path) -> None:
        """Play the puzzles in a file. If it is refused, whatever is open stays as it is."""

        def play(steps: list[Step]) -> None:
            self._play_step(steps, 0)
            self._remember(path)

        def refuse(error: BadFileError) -> None:
            is_ordinary_image = error.problem is ImageProblem.NOT_PIXEL_ART
            self._refuse(path, explain(error, self.language), can_import=is_ordinary_image)

        parent, read = self.window or self.root, partial(steps_in, language=self.language)
        stay = self.show_chooser if self.window is None else lambda: None
        read_for_window(read, path, parent, self.language, play, refuse, on_cancel=stay)

    def _open_all(self, paths: list[Path]) -> None:
        language = self.language

        def refuse(error: BadFileError) -> None:
            self._refuse(paths[0], explain(error, language))

        def play(series: Series) -> None:
            if not series.steps and not series.refused:
                refuse(BadFileError(TaskProblem.NO_PUZZLES))
                return
            if series.steps:
                self._play_step(series.steps, 0)
            else:
                self.show_chooser()
            self._list_refused(series.refused)

        read, names = partial(read_series, paths, language), printable(paths[0].name)
        heading, stay = text.OPENING(language), self.show_chooser
        wait_for(read, self.root, heading, names, language, play, refuse, on_cancel=stay)

    def _play_step(self, steps: list[Step], index: int, previous: Game | None = None) -> None:
        def go(to: int) -> None:
            to += self._step - index  # The click may have waited while later puzzles opened.
            if 0 <= to < len(steps):
                self._play_step(steps, to, self.game)

        def find_next() -> Command | None:
            if index + 1 < len(steps):
                return Command(steps[index + 1].title, partial(go, index + 1))
            return self._next_bundled(step.reading.puzzle)

        step, self._step = steps[index], index
        if len(steps) == 1:
            self.play(step.reading, step.title, find_next)
            return
        game = self.make_game(step.reading, step.title, find_next)
        add_step_commands(game, steps, index, go)
        self._add_ways_to_leave(game)
        if previous is None:
            self.switch_to(game.window)
        else:  # The old window goes last, or a click that came meanwhile would go with it.
            self.window = game.window
        self.game = game
        game.start(in_series=True, previous=previous)

    def _remember(self, path: Path) -> None:
        if path.resolve() not in bundled_files():
            self.saves.add_recent_file(path)

    def play(self, reading: Reading, title: str, find_next: FindNext) -> None:
        game = self.make_game(reading, title, find_next)
        self._add_ways_to_leave(game)
        self.switch_to(game.window)  # Before `start`: the old game may be saving this very puzzle.
        self.game = game
        game.start()

    def make_game(self, reading: Reading, title: str, find_next: FindNext = lambda: None) -> Game:
        """A game whose window has not yet taken the place of any other."""
        game = self._game_class(self.root, reading, title, self.saves, self.language, find_next)
        game.window.panel.add_gap()
        return game

    def _add_ways_to_leave(self, game: Game) -> None:
        game.add_commands(Command(text.PUZZLES(self.language), self.show_chooser, ("ctrl+l",)))
        game.window.more.add_gap()
        game.add_more_commands(self._open_command())
        game.window.protocol("WM_DELETE_WINDOW", self.leave)

    def _bundled_puzzles(self) -> dict[Path, Puzzle]:
        """With their titles in the player's language."""
        puzzles = {}
        for path in bundled_files():
            with suppress(BadFileError):  # A student's draft; Open… will say what is wrong.
                puzzle = open_bundled(path)
                puzzles[path] = puzzle._replace(title=title_of(puzzle, path, self.language))
        return puzzles

    def _next_bundled(self, won: Puzzle) -> Command | None:
        puzzles = self._bundled_puzzles()
        solved = self.saves.best_times() | self.saves.best_times(helped=True)
        index = next_unsolved(list(puzzles.values()), won, solved)
        if index is None:
            return None
        path = list(puzzles)[index]
        return Command(puzzles[path].title, partial(self._open_card, index, path))

    def _open_card(self, index: int, path: Path) -> None:
        self._last_card = index
        self.open(path)

    def _open_command(self) -> Command:
        return Command(text.OPEN(self.language), self._ask_for_file, ("ctrl+o",))

    def _ask_for_file(self) -> None:
        from common.view.file_dialogs import ask_to_open  # Late, as it is slow to import.

        recent = self.saves.recent_files()
        folder = recent[0].parent if recent else Path.cwd()
        title = text.OPEN_TITLE(self.language)
        if self.window and (path := ask_to_open(self.window, title, folder, self.language)):
            self.open(path)

    def _ask_for_random_puzzle(self) -> None:
        from nonogram.controller.app.endless import ask_for_random_puzzle

        ask_for_random_puzzle(self)

    def _print_all(self) -> None:
        from nonogram.controller.app.printing import print_all

        if self.window:
            print_all(self.window, list(self._bundled_puzzles().values()), self.language)

    def _refuse(self, path: Path, cause: str, can_import: bool = False) -> None:
        """An ordinary image is no puzzle, but the editor can import it and make one."""
        if self.window is None:  # It was named on the command line.
            print(f"{printable(str(path))}: {cause}", file=sys.stderr)
            self.show_chooser()
        heading, message = text.CANNOT_OPEN(self.language), f"{printable(path.name)}\n{cause}"
        if can_import and self.window:
            edit = text.IMPORT_THIS(self.language), partial(self._edit, path)
            ChoiceDialog(self.window, heading, message, [edit, (CANCEL(self.language), None)])
        else:
            self._tell(heading, message)

    def _list_refused(self, refused: list[tuple[Path, BadFileError]]) -> None:
        """All of them in the terminal, and the first in a dialog."""
        for path, error in refused:
            print(f"{printable(str(path))}: {explain(error, self.language)}", file=sys.stderr)
        if refused:
            (path, error), others = refused[0], len(refused) - 1
            more = f"\n{text.MORE_REFUSED(self.language, count=others)}" if others else ""
            self._refuse(path, explain(error, self.language) + more)

    def _warn(self, error: StorageError) -> None:
        reason = explain_storage(error, self.language)
        print(reason, file=sys.stderr)  # The last save, on the way out, gets no dialog.
        # Later, because the window that the dialog belongs over may be half made or closing.
        self.root.after(1, self._tell, SAVED_DATA(self.language), reason)

    def _tell(self, heading: str, message: str) -> None:
        if windows := open_windows(self.root):
            MessageDialog(windows[-1], self.language, heading, message)

    def _quit(self) -> None:
        if self.window is not None:
            self.window.destroy()
        self.root.quit()
