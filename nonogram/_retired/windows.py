"""The game's controllers as first released: a line of subclasses, and a list of listeners."""

import tkinter as tk
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from common.controller.mouse import bind_right_click
from common.language import Language
from common.view.dialogs import MessageDialog
from nonogram._retired.files import FileOpener, RefusedFileError, open_picture
from nonogram.controller.app import application, game
from nonogram.controller.app.bundled import title_of
from nonogram.controller.app.painting import Painter
from nonogram.controller.assist.hinting import HintButton
from nonogram.controller.assist.verdict import SolutionCounter
from nonogram.controller.assist.watching import SolverPlayback
from nonogram.controller.disk.saves import Saves
from nonogram.model.app.game import GameInProgress
from nonogram.model.board import Board, Cell, Click
from nonogram.model.formats.reading import Reading
from nonogram.model.puzzle import Position
from nonogram.view import text
from nonogram.view.app.game_window import GameWindow
from nonogram.view.app.panel import Command
from nonogram.view.app.sheet import Sheet
from nonogram.view.app.window import BoardWindow

GuidedSheet = Sheet


class Play:
    def __init__(self, board: Board, sheet: Sheet, language: Language) -> None:
        self.board, self.language, self._sheet = board, language, sheet
        sheet.field.bind("<Button-1>", lambda event: self._press(event, Click.LEFT))
        bind_right_click(sheet.field, lambda event: self._press(event, Click.RIGHT))

    def _press(self, event: tk.Event, click: Click) -> None:
        position = self._sheet.geometry.position_at(event.x, event.y)
        if position is not None and not self.board.won:
            self.board.click(position, click)
            self._sheet.draw_cells([position])
            self._tell_if_won()

    def _tell_if_won(self) -> None:
        if self.board.won:
            self._sheet.draw()
            heading, message = text.VICTORY(self.language), text.PICTURE_FOUND(self.language)
            MessageDialog(self._sheet.winfo_toplevel(), self.language, heading, message)


class Painting(Play):
    def __init__(self, board: Board, window: BoardWindow, language: Language) -> None:
        self.board, self.language, self.window, self._sheet = board, language, window, window.sheet
        self._painter = Painter(GameInProgress(board), window, self._tell_if_won, language)

    def add_commands(self, *commands: Command) -> Any:
        return self._painter.add_commands(*commands)

    def change(self, cells: dict[Position, Cell]) -> None:
        self._painter.change(cells)


class Game(game.Game, Painting):
    window: GameWindow

    def __init__(
        self, root: tk.Tk, reading: Reading, title: str, saves: Saves, language: Language
    ) -> None:
        super().__init__(root, reading, title, saves, language)
        self.after_move: list[Callable[[], object]] = []

    @property
    def assisted(self) -> bool:
        return self.model.assisted

    @assisted.setter
    def assisted(self, assisted: bool) -> None:
        self.model.assisted = assisted

    def _follow_move(self) -> None:
        for listener in self.after_move:
            listener()
        super()._follow_move()


class Extras(NamedTuple):
    open_file: FileOpener = open_picture
    extend_game: Callable[[Any], object] = lambda _: None
    chooser_commands: Callable[[Any], Sequence[Command]] = lambda _: ()
    refusal_commands: Callable[[Any, Path, Any], Sequence[Command]] = lambda *_: ()


class Application(application.Application):
    def __init__(self, root: tk.Tk, language: Language, extras: Extras | None = None) -> None:
        self._open_file, *others = extras or Extras()
        super().__init__(root, language, application.Extras._make(others))

    def open(self, path: Path) -> None:
        try:
            reading = self._open_file(path, self.language)
        except RefusedFileError as refusal:
            error: Any = refusal
            self._refuse(path, str(refusal), self._extras.refusal_commands(self, path, error))
        else:
            self.play(reading, title_of(reading.puzzle, path, self.language))
            self._remember(path)

    def make_game(self, reading: Reading, title: str) -> Game:
        new = Game(self.root, reading, title, self.saves, self.language)
        self._extras.extend_game(new)
        new.window.panel.add_gap()
        return new


class BoardVerdict(SolutionCounter):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.after_move.append(self.stop_waiting)


class Hinting(HintButton):
    def __init__(self, game: Game, verdict: BoardVerdict) -> None:
        super().__init__(game, verdict)
        game.after_move.append(self.drop)


class Watching(SolverPlayback):
    def __init__(self, game: Game, on_switch: Callable[[bool], object]) -> None:
        super().__init__(game, on_switch)
        game.after_move.append(self.stop)
