"""The window that shows the game."""

import tkinter as tk

from cannon.model.dragon.balls import RADIUS, SEA_LEVEL
from cannon.model.dragon.dragon import HALF_HEIGHT, HALF_LENGTH
from cannon.model.dragon.game import DRAGON_LIVES, ROOFS_Y, TOWN_LIVES
from cannon.model.dragon.knight import SHIELD_HALF, SHIELD_Y
from common.model.arcade import HEIGHT, WIDTH
from common.view.window import Window

ZOOM = 0.8
LIVE = "live"


class Scene(Window):
    def __init__(self, parent, game):
        super().__init__(parent, "Богатырь и Змей")
        self._game = game
        self._canvas = tk.Canvas(
            self, width=WIDTH * ZOOM, height=HEIGHT * ZOOM, bg="#ffe3b8", highlightthickness=0
        )
        self._canvas.pack()
        self._status = tk.Label(self, font=("Arial", -16))
        self._status.pack()
        self._shape("rectangle", (0, SEA_LEVEL - 30, WIDTH, HEIGHT), "#3fa7a3")
        self._shape("rectangle", (0, SHIELD_Y + 70, WIDTH, HEIGHT), "#b9a58b")
        for x in range(10, WIDTH, 80):
            self._shape("rectangle", (x + 8, ROOFS_Y + 22, x + 52, HEIGHT), "white")
            roof = x, ROOFS_Y + 22, x + 30, ROOFS_Y, x + 60, ROOFS_Y + 22
            self._shape("polygon", roof, "#8c3b2e")

    def draw(self):
        game = self._game
        self._canvas.delete(LIVE)
        self._draw_dragon(game.dragon)
        self._draw_knight(game.knight.x)
        for balls, colour in ((game.falling, "#e8320f"), (game.reflected, "#2546e0")):
            for ball in balls:
                self._oval(ball.position.x, ball.position.y, RADIUS, RADIUS, colour)
        self._status.configure(
            text=f"Пожары: {game.town_hits}/{TOWN_LIVES}    "
            f"Раны Змея: {game.dragon.hits}/{DRAGON_LIVES}    "
            f"{game.seconds:.0f} с    F2 — рекорды"
        )

    def _draw_dragon(self, dragon):
        x, y = dragon.position.x, dragon.position.y
        wing = x - 30, y, x - dragon.heading * 25, y - 70, x + 30, y
        self._shape("polygon", wing, "plum", LIVE)
        self._oval(x, y, HALF_LENGTH, HALF_HEIGHT, "purple")
        self._oval(x + dragon.heading * HALF_LENGTH, y - 16, 22, 14, "purple")

    def _draw_knight(self, x):
        top = SHIELD_Y + RADIUS
        self._shape("polygon", (x - 18, top + 58, x, top + 12, x + 18, top + 58), "navy", LIVE)
        self._oval(x, top + 18, 10, 10, "bisque")
        self._shape("rectangle", (x - SHIELD_HALF, top, x + SHIELD_HALF, top + 8), "silver", LIVE)

    def _oval(self, x, y, half_width, half_height, colour):
        box = x - half_width, y - half_height, x + half_width, y + half_height
        self._shape("oval", box, colour, LIVE)

    def _shape(self, kind, coordinates, colour, tags=()):
        create = getattr(self._canvas, f"create_{kind}")
        create([each * ZOOM for each in coordinates], fill=colour, outline="", tags=tags)
