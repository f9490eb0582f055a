"""The plain lab's controller: a click changes a cell, and the right picture wins."""

import tkinter as tk

from common.controller.mouse import bind_right_click
from common.language import Language
from common.view.dialogs import MessageDialog
from nonogram.model.board import Board, Click
from nonogram.view import text
from nonogram.view.sheet import SheetWindow


class Controller:
    def __init__(self, board: Board, window: SheetWindow, language: Language) -> None:
        self._board = board
        self._window = window
        self._language = language
        window.canvas.bind("<Button-1>", lambda event: self._click(event, Click.LEFT))
        # This binds "<Button-3>", and on macOS the other names of the right button too.
        bind_right_click(window.canvas, lambda event: self._click(event, Click.RIGHT))

    def _click(self, event: tk.Event, click: Click) -> None:
        position = self._window.position_at(event.x, event.y)
        if position is None or self._board.won:
            return
        self._board.click(position, click)
        self._window.cells.draw(position)
        if self._board.won:
            heading, message = text.VICTORY(self._language), text.PICTURE_FOUND(self._language)
            MessageDialog(self._window, self._language, heading, message)
