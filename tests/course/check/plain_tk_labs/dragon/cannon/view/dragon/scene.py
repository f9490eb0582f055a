"""One canvas shows everything: the game, its outcome and the results."""

import tkinter as tk

from cannon.model.dragon.dragon import HALF_HEIGHT, HALF_WIDTH
from cannon.model.dragon.game import SEA_Y, TOWN_Y
from cannon.model.dragon.knight import REACH, SHIELD_Y

ZOOM = 0.8


def box(x, y, half_width, half_height):
    return [ZOOM * n for n in (x - half_width, y - half_height, x + half_width, y + half_height)]


class Scene(tk.Canvas):
    def __init__(self, root):
        super().__init__(root, width=960 * ZOOM, height=640 * ZOOM, bg="light blue")
        self.pack()
        self.create_rectangle(box(480, SEA_Y + 150, 480, 170), fill="steel blue")
        self.create_rectangle(box(480, SHIELD_Y + 160, 480, 100), fill="gray55")
        for x in range(40, 960, 80):
            self.create_rectangle(box(x, TOWN_Y + 25, 28, 25), fill="brown")
        self.create_oval(box(0, 0, HALF_WIDTH, HALF_HEIGHT), fill="dark green", tags="dragon")
        self.create_rectangle(box(0, 35, 12, 25), fill="red", tags="knight")
        self.create_rectangle(box(0, 10, REACH, 4), fill="gold", tags="knight")
        self.status = self.create_text(10, 10, anchor="nw")
        self.places = {"dragon": (0, 0), "knight": (0, 0)}
        self.balls = {}

    def shift(self, tag, x, y):
        old_x, old_y = self.places[tag]
        self.move(tag, (x - old_x) * ZOOM, (y - old_y) * ZOOM)
        self.places[tag] = x, y

    def paint(self, game):
        self.shift("dragon", game.dragon.position.x, game.dragon.position.y)
        self.shift("knight", game.knight.x, SHIELD_Y)
        balls = game.falling + game.reflected
        for gone in set(self.balls) - set(balls):
            self.delete(self.balls.pop(gone))
        for ball in balls:
            if ball not in self.balls:
                self.balls[ball] = self.create_oval(0, 0, 0, 0, fill="orange")
            self.coords(self.balls[ball], box(ball.position.x, ball.position.y, 9, 9))
        text = f"Дракон: {game.dragon.hits}/5   Город: {game.town_hits}/10   {game.seconds:.0f} с"
        self.itemconfigure(self.status, text=text)

    def announce(self, text):
        self.create_text(480 * ZOOM, 50, text=text, font=("Arial", 22))

    def show_table(self, products):
        self.create_rectangle(box(480, 320, 220, 200), fill="white", tags="table")
        lines = [f"{n}) {product:.0f}" for n, product in enumerate(products, 1)]
        text = "\n".join(["Пропуски × время (F2 — закрыть)", *lines])
        self.create_text(480 * ZOOM, 320 * ZOOM, text=text, font=("Arial", 13), tags="table")

    def hide_table(self):
        self.delete("table")
