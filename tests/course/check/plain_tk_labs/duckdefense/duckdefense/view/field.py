"""The field: every figure is created once and then moved."""

import tkinter as tk

from common.model.arcade import HEIGHT, WIDTH

COLOURS = {1: "yellow", 5: "red", 10: "purple", 20: "pink"}


class FieldWindow(tk.Toplevel):
    def __init__(self, parent):
        super().__init__(parent)
        self.title("Охота")
        self.resizable(False, False)
        self.status = tk.Label(self, font=("Arial", 14))
        self.status.pack()
        self.canvas = tk.Canvas(self, width=WIDTH, height=HEIGHT, bg="lightblue")
        self.canvas.pack()
        self.canvas.create_rectangle(0, 560, WIDTH, HEIGHT, fill="darkgreen")
        self._items = {}

    def draw(self, game):
        canvas = self.canvas
        for flyer in set(self._items) - set(game.ducks + game.clouds):
            canvas.delete(*self._items.pop(flyer))
        for duck in game.ducks:
            self._place(duck, COLOURS[duck.clicks], "duck", duck.clicks_left)
        for cloud in game.clouds:
            self._place(cloud, "white", "cloud", "")
        canvas.tag_raise("cloud")
        self.status["text"] = f"Время: {int(game.seconds)} с   Очки: {game.points}   ♥ {game.lives}"

    def _place(self, flyer, colour, tag, text):
        if flyer not in self._items:
            self._items[flyer] = (
                self.canvas.create_oval(0, 0, 0, 0, fill=colour, tags=tag),
                self.canvas.create_text(0, 0, tags=tag),
            )
        body, label = self._items[flyer]
        shape = flyer.shape()
        x, y, dx, dy = shape.centre.x, shape.centre.y, shape.radius_x, shape.radius_y
        self.canvas.coords(body, x - dx, y - dy, x + dx, y + dy)
        self.canvas.coords(label, x, y)
        self.canvas.itemconfigure(label, text=text)
