"""The board's window. It only reads the game, and never changes it."""

import tkinter as tk

from common.language import Language
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from common.view.arcade_text import POINTS
from common.view.text import TIME, clock
from common.view.window import Window
from duckdefense.model.duck import Duck
from duckdefense.model.game import Game
from duckdefense.view import text
from duckdefense.view.plain_figures import DuckFigure, Figure


class BoardWindow(Window):
    """A Window is a tk.Toplevel that has called `resizable(False, False)`."""

    def __init__(self, parent: tk.Misc, game: Game, language: Language) -> None:
        super().__init__(parent, text.WORDING.title(language))
        self._game = game
        self._language = language
        # Pixels in one unit of the model: more on a dense screen, and fewer on a small one.
        self._zoom = zoom = min(self.scale, self.room()[1] / HEIGHT)
        self.canvas = canvas = tk.Canvas(self, width=WIDTH * zoom, height=HEIGHT * zoom)
        canvas.configure(background="#a9d8f5", highlightthickness=0, cursor="crosshair")
        canvas.pack()

        canvas.create_oval(-200, 490, 560, 720, fill="#7dbb6a", outline="")
        canvas.create_oval(400, 510, 1160, 720, fill="#69a95a", outline="")
        canvas.create_rectangle(0, 570, WIDTH, HEIGHT, fill="#3f8fc9", outline="")
        canvas.create_rectangle(0, 0, WIDTH, 44, fill="#23415c", outline="")
        self._status = canvas.create_text(16, 22, anchor="w", fill="white", font=self.font(19))
        way_out = text.WAY_OUT(language)
        canvas.create_text(
            WIDTH - 16, 22, anchor="e", fill="white", font=self.font(13), text=way_out
        )
        canvas.scale("all", 0, 0, zoom, zoom)

        self._ducks: dict[Duck, DuckFigure] = {}
        self._clouds = [
            Figure(canvas, zoom, cloud, ["white"] * len(cloud.shapes)) for cloud in game.clouds
        ]

    def point_at(self, x: int, y: int) -> Vector:
        """The model's point that this pixel shows."""
        return Vector(x / self._zoom, y / self._zoom)

    def draw(self) -> None:
        game, language = self._game, self._language
        for gone in self._ducks.keys() - game.ducks:
            self._ducks.pop(gone).delete()
        for duck in game.ducks:
            if duck not in self._ducks:
                self._ducks[duck] = DuckFigure(self.canvas, self._zoom, duck)
                for cloud in self._clouds:  # A new item lies on top, but clouds must hide ducks.
                    cloud.bring_to_front()
        for figure in (*self._ducks.values(), *self._clouds):
            figure.draw()
        counters = [
            text.LIVES(language, lives=game.lives),
            f"{POINTS(language)}: {game.points}",
            f"{TIME(language)}: {clock(game.seconds)}",
        ]
        self.canvas.itemconfigure(self._status, text="      ".join(counters))
