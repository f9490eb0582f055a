"""The main window and the table."""

import tkinter as tk
from tkinter import ttk

from cannon.model.cannon.enemies import Helicopter
from cannon.model.cannon.gun import DOME_RADIUS, GROUND, PIVOT
from common.model.arcade import HEIGHT, WIDTH


class Screen(tk.Tk):
    def __init__(self):
        super().__init__()
        self.title("Пушка")
        self.resizable(False, False)
        self.canvas = tk.Canvas(self, width=WIDTH, height=HEIGHT, bg="#cde")
        self.canvas.pack()
        self.status = tk.StringVar()
        ttk.Label(self, textvariable=self.status).pack(fill="x")
        self._oval(PIVOT.x, GROUND, DOME_RADIUS, DOME_RADIUS, "gray30", "dome")
        self.canvas.create_rectangle(0, GROUND, WIDTH, HEIGHT, fill="sienna")
        self.barrel = self.canvas.create_line(0, 0, 0, 0, width=9)

    def _oval(self, x, y, dx, dy, colour, tag="moving"):
        self.canvas.create_oval(x - dx, y - dy, x + dx, y + dy, fill=colour, tags=tag)

    def draw(self, game):
        self.canvas.delete("moving")
        muzzle = game.gun.muzzle()
        self.canvas.coords(self.barrel, PIVOT.x, PIVOT.y, muzzle.x, muzzle.y)
        for enemy in game.enemies:
            colour = "navy" if isinstance(enemy, Helicopter) else "orange"
            self._oval(enemy.position.x, enemy.position.y, *enemy.radii, colour)
        for shell in game.shells:
            self._oval(shell.position.x, shell.position.y, 4, 4, "black")
        for side, men in game.landed.items():
            for number, distance in enumerate(men):
                self._oval(PIVOT.x + side * (distance + 6 * number), GROUND - 14, 6, 14, "red")
        self.status.set(f"Время: {int(game.seconds)} с. Очки: {game.points}. F2 — рекорды")

    def show_table(self, rows):
        window = tk.Toplevel(self)
        window.title("Десять лучших")
        table = ttk.Treeview(window, columns=("time", "points"), show="headings")
        table.heading("time", text="Время, с")
        table.heading("points", text="Очки")
        for row in rows:
            table.insert("", "end", values=row)
        table.pack()
        ttk.Button(window, text="Закрыть", command=window.destroy).pack()
        return window
