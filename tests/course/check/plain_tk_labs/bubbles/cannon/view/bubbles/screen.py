"""The main window. Its figures are made once and then moved."""

import math
import tkinter as tk

from cannon.model.bubbles.grid import FLOOR, LEFT, RADIUS, RIGHT
from cannon.model.bubbles.tube import PIVOT


def box(point):
    return point.x - RADIUS, point.y - RADIUS, point.x + RADIUS, point.y + RADIUS


class Screen(tk.Tk):
    def __init__(self):
        super().__init__()
        self.title("Пузыри")
        self.resizable(False, False)
        self.status = tk.StringVar(self)
        tk.Label(self, textvariable=self.status).pack()
        self.field = field = tk.Canvas(self, width=960, height=640, bg="gray20")
        field.pack()
        field.create_rectangle(LEFT, 0, RIGHT, FLOOR, fill="ivory")
        self.roof = field.create_rectangle(0, 0, 0, 0, fill="sienna")
        self.pipe = field.create_line(0, 0, 0, 0, width=14, fill="gray60")
        self.loaded = field.create_oval(box(PIVOT))
        self.flying = field.create_oval(box(PIVOT), state="hidden")
        self.ovals = {}

    def paint(self, game):
        field, cluster = self.field, game.cluster
        self.status.set(f"Очки: {game.points}    F2 — рекорды")
        field.coords(self.roof, LEFT, 0, RIGHT, cluster.ceiling)
        for cell in set(self.ovals) - set(cluster.bubbles):
            field.delete(self.ovals.pop(cell))
        for cell, colour in cluster.bubbles.items():
            if cell not in self.ovals:
                self.ovals[cell] = field.create_oval(0, 0, 0, 0)
            field.coords(self.ovals[cell], *box(cluster.centre(cell)))
            field.itemconfigure(self.ovals[cell], fill=colour)
        angle = math.radians(game.tube.angle)
        tip = PIVOT.x + 70 * math.cos(angle), PIVOT.y - 70 * math.sin(angle)
        field.coords(self.pipe, PIVOT.x, PIVOT.y, *tip)
        field.itemconfigure(self.loaded, fill=game.loaded)
        field.itemconfigure(self.flying, state="normal" if game.shot else "hidden")
        if game.shot:
            field.coords(self.flying, *box(game.shot.position))
            field.itemconfigure(self.flying, fill=game.shot.colour)
