"""Passes clicks to the board."""

from common.controller.mouse import bind_right_click
from nonogram.model.board import Click


class Mouse:
    def __init__(self, sheet, board):
        self._sheet, self._board = sheet, board
        sheet.canvas.bind("<Button-1>", lambda event: self._press(event, Click.LEFT))
        bind_right_click(sheet.canvas, lambda event: self._press(event, Click.RIGHT))

    def _press(self, event, click):
        position = self._sheet.layout.locate(event.x, event.y)
        if position is None or self._board.won:
            return
        self._board.click(position, click)
        self._sheet.marks.draw(position)
        if self._board.won:
            self._sheet.congratulate()
