"""The lab's controller: a click changes a cell, and the right picture wins."""

import tkinter as tk
from collections.abc import Collection

from common.controller.mouse import bind_right_click
from common.language import Language
from common.view.dialogs import MessageDialog
from nonogram.model.board import Board, Click
from nonogram.model.puzzle import Position
from nonogram.view import text
from nonogram.view.sheet import Sheet


class Play:
    """A whole game by itself. Painting and Game extend it with drags, undo, time and saves."""

    def __init__(self, board: Board, sheet: Sheet, language: Language) -> None:
        self.board = board
        self.language = language
        self._sheet = sheet
        sheet.field.bind("<Button-1>", lambda event: self._press(event, Click.LEFT))
        bind_right_click(sheet.field, lambda event: self._press(event, Click.RIGHT))

    def _press(self, event: tk.Event, click: Click) -> None:
        position = self._sheet.geometry.position_at(event.x, event.y)
        if position is not None and not self.board.won:
            self._click(position, click)

    def _click(self, position: Position, click: Click) -> None:
        self.board.click(position, click)
        self._show_move([position])

    def _show_move(self, changed: Collection[Position]) -> None:
        self._sheet.draw_cells(changed)
        if self.board.won:
            self._sheet.draw()
            self._announce_victory()

    def _announce_victory(self) -> None:
        heading, message = text.VICTORY(self.language), text.PICTURE_FOUND(self.language)
        MessageDialog(self._sheet.winfo_toplevel(), self.language, heading, message)
