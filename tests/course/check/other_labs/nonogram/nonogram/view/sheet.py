"""The game window."""

import tkinter as tk

from nonogram.view.layout import Layout
from nonogram.view.parts import Clues, Grid, Marks

from common.view.window import Window


class Sheet(Window):
    def __init__(self, parent, puzzle, board):
        super().__init__(parent, "Японский кроссворд")
        self.layout = layout = Layout(puzzle, self.room())
        self.canvas = tk.Canvas(
            self, width=layout.width, height=layout.height, bg="#fdf6e3", highlightthickness=0
        )
        self.canvas.pack()
        self._status = tk.Label(self, text="Найдите рисунок", width=18)
        self._status.pack(pady=4)
        Grid(self.canvas, layout).draw()
        Clues(self.canvas, layout, puzzle).draw()
        self.marks = Marks(self.canvas, layout, board)

    def congratulate(self):
        self._status.configure(text="Разгадано!", fg="dark green")
