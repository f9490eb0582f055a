"""The game's window."""

import tkinter as tk

from cannon.model.bubbles.grid import EAST, FLOOR, RADIUS, WEST
from cannon.model.bubbles.tube import PIVOT
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from common.view.window import Window

ZOOM = 0.85
PANEL = (EAST + WIDTH) / 2
HELP = "← → — наклон\nПробел — выстрел\nF2 — рекорды"


def pixels(*numbers):
    return [number * ZOOM for number in numbers]


class Screen(Window):
    def __init__(self, parent):
        super().__init__(parent, "Мыльные пузыри")
        width, height = pixels(WIDTH, HEIGHT)
        self._canvas = tk.Canvas(self, width=width, height=height, bg="tan", highlightthickness=0)
        self._canvas.pack()
        self._canvas.create_rectangle(pixels(WEST, 0, EAST, FLOOR), fill="ivory", outline="")
        self._canvas.create_text(pixels(PANEL, 400), text=HELP, font=("Arial", -18))

    def draw(self, game):
        canvas, cluster = self._canvas, game.cluster
        canvas.delete("live")
        canvas.create_rectangle(pixels(WEST, 0, EAST, cluster.ceiling), fill="gray", tags="live")
        for cell, paint in cluster.bubbles.items():
            self._bubble(cluster.centre(cell), paint)
        tip = PIVOT + Vector.polar(55, game.tube.angle)
        canvas.create_line(pixels(PIVOT.x, PIVOT.y, tip.x, tip.y), width=16, tags="live")
        if game.shot is None:
            self._bubble(PIVOT, game.loaded)
        else:
            self._bubble(game.shot.position, game.shot.paint)
        text = f"Счёт: {game.points}"
        canvas.create_text(pixels(PANEL, 120), text=text, font=("Arial", -30), tags="live")

    def _bubble(self, at, paint):
        box = pixels(at.x - RADIUS, at.y - RADIUS, at.x + RADIUS, at.y + RADIUS)
        self._canvas.create_oval(box, fill=paint.value, tags="live")
