"""The sheet: the items are created once and then recoloured."""

import tkinter as tk
from tkinter import ttk

from nonogram.model.board import Cell
from nonogram.model.puzzle import Position

SIDE = 26


class Clues:
    def __init__(self, canvas, puzzle, left, top):
        for row, clue in enumerate(puzzle.rows):
            text = " ".join(map(str, clue))
            canvas.create_text(left - 6, top + (row + 0.5) * SIDE, text=text, anchor="e")
        for column, clue in enumerate(puzzle.columns):
            x, text = left + (column + 0.5) * SIDE, "\n".join(map(str, clue))
            canvas.create_text(x, top - 4, text=text, anchor="s", justify="center")


class Square:
    def __init__(self, canvas, x, y):
        self.canvas = canvas
        self.box = canvas.create_rectangle(x, y, x + SIDE, y + SIDE, fill="white", outline="gray")
        self.dot = canvas.create_oval(x + 10, y + 10, x + 16, y + 16, fill="black", state="hidden")

    def show(self, cell):
        self.canvas.itemconfigure(self.box, fill="black" if cell is Cell.BLACK else "white")
        self.canvas.itemconfigure(self.dot, state="normal" if cell is Cell.DOT else "hidden")


class Sheet(ttk.Frame):
    def __init__(self, parent, puzzle):
        super().__init__(parent, padding=8)
        self.left = 20 * max(map(len, puzzle.rows)) + 12
        self.top = 20 * max(map(len, puzzle.columns)) + 12
        self.canvas = tk.Canvas(
            self,
            width=self.left + puzzle.width * SIDE + 4,
            height=self.top + puzzle.height * SIDE + 4,
        )
        self.canvas.pack()
        self.status = ttk.Label(self, text="Разгадайте рисунок")
        self.status.pack()
        Clues(self.canvas, puzzle, self.left, self.top)
        self.squares = {
            (row, column): Square(self.canvas, self.left + column * SIDE, self.top + row * SIDE)
            for row in range(puzzle.height)
            for column in range(puzzle.width)
        }

    def position_at(self, x, y):
        position = Position((y - self.top) // SIDE, (x - self.left) // SIDE)
        return position if position in self.squares else None
