"""The window with the field."""

import tkinter as tk

from cannon.model.cannon.enemies import Helicopter
from cannon.model.cannon.gun import BODY, GROUND, PIVOT
from common.model.arcade import HEIGHT, WIDTH
from common.view.window import Window


class FieldWindow(Window):
    def __init__(self, parent):
        super().__init__(parent, "Зенитка")
        self._canvas = tk.Canvas(
            self, width=WIDTH, height=HEIGHT, bg="#fde9c8", highlightthickness=0
        )
        self._canvas.pack()
        self._status = tk.Label(self, font=("Arial", -18))
        self._status.pack()
        tk.Label(self, text="Стрелки — поворот, пробел — огонь, F2 — рекорды").pack()
        self._oval(BODY.centre.x, BODY.centre.y, BODY.radius_x, BODY.radius_y, "navy", "still")
        self._canvas.create_rectangle(0, GROUND, WIDTH, HEIGHT, fill="#5c8a3a", outline="")

    def draw(self, game):
        self._canvas.delete("live")
        tip = game.gun.muzzle()
        self._canvas.create_line(PIVOT.x, PIVOT.y, tip.x, tip.y, width=9, fill="navy", tags="live")
        for enemy in game.enemies:
            x, y = enemy.position.x, enemy.position.y
            if isinstance(enemy, Helicopter):
                self._oval(x, y, *enemy.RADII, "gray35")
                self._oval(x, y - 22, 44, 2, "black")
            else:
                self._oval(x, y, *enemy.RADII, "orange")
                self._man(x, enemy.feet().y)
        for side, squad in game.landed.items():
            for way in squad:
                self._man(PIVOT.x + side * way, GROUND)
        for shell in game.shells:
            self._oval(shell.position.x, shell.position.y, 4, 4, "red")
        self._status.configure(text=f"Прошло секунд: {int(game.seconds)}    Счёт: {game.points}")

    def _man(self, x, feet):
        self._oval(x, feet - 10, 5, 10, "brown")
        self._oval(x, feet - 24, 4, 4, "brown")

    def _oval(self, x, y, rx, ry, colour, tag="live"):
        self._canvas.create_oval(x - rx, y - ry, x + rx, y + ry, fill=colour, outline="", tags=tag)
