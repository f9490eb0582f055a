"""Turns clicks into moves."""

from nonogram.model.board import Click


class Play:
    def __init__(self, sheet, board):
        self.sheet, self.board = sheet, board
        sheet.canvas.bind("<Button-1>", lambda event: self._click(event, Click.LEFT))
        for button in ("<Button-2>", "<Button-3>"):
            sheet.canvas.bind(button, lambda event: self._click(event, Click.RIGHT))

    def _click(self, event, click):
        position = self.sheet.position_at(event.x, event.y)
        if position is None or self.board.won:
            return
        self.board.click(position, click)
        self.sheet.squares[position].show(self.board[position])
        if self.board.won:
            self.sheet.status["text"] = "Победа!"
