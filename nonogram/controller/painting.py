"""Play, extended with drags, the keyboard, undo and redo."""

import tkinter as tk
from collections.abc import Collection, Sequence

from common.controller.keyboard import Keyboard
from common.language import Language
from common.view.buttons import Button
from nonogram.controller.navigation import Navigation
from nonogram.controller.play import Play
from nonogram.model.board import Board, Cell, Click
from nonogram.model.history import History
from nonogram.model.puzzle import Position
from nonogram.model.stroke import Stroke
from nonogram.view import text
from nonogram.view.panel import Command
from nonogram.view.window import BoardWindow


class Painting(Play):
    def __init__(self, board: Board, window: BoardWindow, language: Language) -> None:
        super().__init__(board, window.sheet, language)
        self.window = window
        self._history = History(board)
        self._stroke: Stroke | None = None
        self._keyboard = Keyboard(window)
        self._navigation = Navigation(window, self._keyboard)
        self._keyboard.bind("space", lambda: self._click_cursor(Click.LEFT))
        self._keyboard.bind("x", lambda: self._click_cursor(Click.RIGHT))
        window.sheet.field.bind("<Motion>", self._drag, add=True)
        window.sheet.field.bind("<ButtonRelease>", self._release)

        window.panel.add_gap()
        self._undo_button, self._redo_button = self.add_commands(
            Command(text.UNDO(language), self._undo, ("ctrl+z",)),
            Command(text.REDO(language), self._redo, ("ctrl+y", "ctrl+shift+z")),
        )
        self.add_commands(
            Command(text.ZOOM_OUT(language), lambda: window.zoom(-1), ("minus", "ctrl+minus")),
            Command(text.ZOOM_IN(language), lambda: window.zoom(1), ("plus", "ctrl+plus")),
        )
        self._enable_buttons()

    def add_commands(self, *commands: Command) -> Sequence[Button]:
        """Put a row of buttons on the panel, and bind their shortcuts."""
        for command in commands:
            for key in command.keys:
                self._keyboard.bind(key, command.action)
        return self.window.panel.add_buttons(*commands)

    def change(self, cells: dict[Position, Cell]) -> None:
        """Change cells without a click, as one move."""
        if cells and not self.board.won:
            self._stroke = None
            self._history.remember(cells)
            self.board.change(cells)
            self._show_move(cells)

    def _click(self, position: Position, click: Click) -> None:
        self._navigation.follow_mouse(position)
        if click.applied_to(self.board[position]) is not self.board[position]:
            self._stroke = Stroke(self.board, position, click)
            self._history.remember([position])
            super()._click(position, click)

    def _click_cursor(self, click: Click) -> None:
        if not self.board.won:
            self._click(self._navigation.cursor, click)
            self._stroke = None
            self._navigation.move_cursor(0, 0)

    def _drag(self, event: tk.Event) -> None:
        if (stroke := self._stroke) is None:
            return
        # A drag goes on reporting points after it has left the field.
        for position in stroke.reach(self._sheet.geometry.nearest(event.x, event.y)):
            if self._stroke is None or self.board.won:  # The last cell opened a dialog.
                break
            self._history.remember([position], same_stroke=True)
            super()._click(position, stroke.click)

    def _release(self, event: tk.Event) -> None:
        self._drag(event)
        self._stroke = None

    def _undo(self) -> None:
        self._show_history_move(self._history.undo())

    def _redo(self) -> None:
        self._show_history_move(self._history.redo())

    def _show_history_move(self, changed: list[Position]) -> None:
        self._stroke = None
        if changed:
            self.window.reveal(changed[0])
            self._show_move(changed)

    def _show_move(self, changed: Collection[Position]) -> None:
        self._enable_buttons()
        super()._show_move(changed)

    def _enable_buttons(self) -> None:
        self._undo_button.enable(self._history.can_undo)
        self._redo_button.enable(self._history.can_redo)
