"""The window with the sky."""

import tkinter as tk

from common.model.arcade import HEIGHT, WIDTH
from common.view.window import Window

ZOOM = 0.8
COLOURS = {"yellow": "#ffe14d", "red": "#ff5544", "purple": "#b07cf0", "pink": "#ffb3d9"}


class FieldWindow(Window):
    def __init__(self, parent):
        super().__init__(parent, "Утки на закате")
        self.sky = tk.Canvas(
            self, width=WIDTH * ZOOM, height=HEIGHT * ZOOM, bg="#35507a", highlightthickness=0
        )
        self.sky.pack()
        self.sky.create_rectangle(0, 560 * ZOOM, WIDTH * ZOOM, HEIGHT * ZOOM, fill="#1d3b2a")
        self._status = tk.Label(self, font=("Arial", -18))
        self._status.pack()

    def redraw(self, game):
        self.sky.delete("sprite")
        for duck in game.ducks:
            self._oval(duck.outline(), COLOURS[duck.kind])
            spot = duck.position * ZOOM
            self.sky.create_text(spot.x, spot.y, text=duck.clicks_left, tags="sprite")
        for cloud in game.clouds:
            self._oval(cloud.outline(), "#d8dde6")
        hearts = "♥" * game.lives
        self._status.configure(text=f"Счёт {game.points}   Прошло {game.seconds:.0f} с   {hearts}")

    def _oval(self, ellipse, colour):
        centre = ellipse.centre * ZOOM
        dx, dy = ellipse.radius_x * ZOOM, ellipse.radius_y * ZOOM
        corners = centre.x - dx, centre.y - dy, centre.x + dx, centre.y + dy
        self.sky.create_oval(*corners, fill=colour, outline="", tags="sprite")
