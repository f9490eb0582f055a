"""Turn the mouse and the keyboard into moves. A click's path starts at `Painter._press`."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from common.controller.keyboard import Keyboard
from common.controller.mouse import bind_right_click
from common.language import Language
from common.view.controls.buttons import Button
from common.view.dialogs import Action
from nonogram.controller.app.edge_scrolling import EdgeScrolling
from nonogram.controller.app.navigation import Navigation
from nonogram.model.app.game import GameInProgress
from nonogram.model.board import Cell, Click
from nonogram.model.puzzle import Position
from nonogram.view.app import text
from nonogram.view.app.clues import ColumnCluesView, RowCluesView
from nonogram.view.app.panel import Command
from nonogram.view.app.window import BoardWindow


class Painter:
    """Each move is made in the model and drawn, and then `follow_move` is called."""

    def __init__(
        self,
        model: GameInProgress,
        window: BoardWindow,
        follow_move: Action,
        language: Language,
        follow_strike: Action,
    ) -> None:
        self._model = model
        self._window = window
        self._follow_move = follow_move
        self._follow_strike = follow_strike
        self._keyboard = Keyboard(window)
        self._navigation = Navigation(window, self._keyboard)
        self._edge_scrolling = EdgeScrolling(window, self._drag_to)
        field = window.sheet.field
        field.bind("<Button-1>", lambda event: self._press(event, Click.LEFT))
        bind_right_click(field, lambda event: self._press(event, Click.RIGHT))
        field.bind("<ButtonRelease>", self._release)
        for clues in (window.sheet.row_clues, window.sheet.column_clues):
            clues.bind("<Button-1>", partial(self._strike, clues))
        self._keyboard.bind("space", lambda: self._click_cursor(Click.LEFT))
        self._keyboard.bind("x", lambda: self._click_cursor(Click.RIGHT))

        window.panel.add_gap()
        undo = partial(self._undo_or_redo, model.undo)
        redo = partial(self._undo_or_redo, model.redo)
        self._undo, self._redo = self.add_commands(*undo_commands(undo, redo, language))
        self.add_commands(*zoom_commands(window, language))
        self.enable_buttons()

    def _press(self, event: tk.Event, click: Click) -> None:
        position = self._window.sheet.geometry.position_at(event.x, event.y)
        if position is not None:
            self._navigation.follow_mouse(position)
            self._show_move(self._model.press(position, click))

    def _show_move(self, changed: list[Position]) -> None:
        if changed:
            self._window.draw_cells(changed)
            self.enable_buttons()
            self._follow_move()

    def _drag_to(self, position: Position) -> bool:
        self._show_move(self._model.drag(position))
        if stroke := self._model.stroke_cells:
            self._window.reveal(stroke[-1])  # So the board scrolls only along the stroke.
        self._window.count_stroke(stroke)
        return bool(stroke)  # It may have ended by itself, and then a dialog may get the release.

    def _release(self, event: tk.Event) -> None:
        self._edge_scrolling.follow(event)
        self._model.release()
        self._window.count_stroke([])

    def _strike(self, clues: RowCluesView | ColumnCluesView, event: tk.Event) -> None:
        number = clues.number_at(event.x, event.y)
        if number and self._model.strike(number):
            self._show_strike()

    def _show_strike(self) -> None:
        self._window.sheet.show_struck(self._model.struck)
        self.enable_buttons()
        self._follow_strike()

    def _click_cursor(self, click: Click) -> None:
        if not self._model.is_locked:
            self._navigation.move_cursor(0, 0)
            self._show_move(self._model.press(self._navigation.cursor, click))
            self._model.release()

    def _undo_or_redo(self, step: Callable[[], list[Position]]) -> None:
        struck = set(self._model.struck)
        if changed := step():
            self._window.reveal(changed[0])  # The move may be out of sight.
            self._show_move(changed)
        elif self._model.struck != struck:
            self._show_strike()

    def change(self, cells: dict[Position, Cell]) -> None:
        self._show_move(self._model.change(cells))

    def enable_buttons(self) -> None:
        self._undo.enable(self._model.history.can_undo and not self._model.paused)
        self._redo.enable(self._model.history.can_redo and not self._model.paused)

    def add_commands(self, *commands: Command) -> Sequence[Button]:
        """Put a row of buttons on the panel, and bind their shortcuts."""
        for command in commands:
            self.bind_keys(command)
        return self._window.panel.add_buttons(*commands)

    def bind_keys(self, command: Command) -> None:
        for key in command.keys:
            self._keyboard.bind(key, command.action)


def undo_commands(undo: Action, redo: Action, language: Language) -> list[Command]:
    return [
        Command(text.UNDO(language), undo, ("ctrl+z",)),
        Command(text.REDO(language), redo, ("ctrl+y", "ctrl+shift+z")),
    ]


def zoom_commands(window: BoardWindow, language: Language) -> list[Command]:
    return [
        Command(text.ZOOM_OUT(language), lambda: window.zoom(-1), ("minus", "ctrl+minus")),
        Command(text.ZOOM_IN(language), lambda: window.zoom(1), ("plus", "ctrl+plus")),
    ]
