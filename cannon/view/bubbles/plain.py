"""Bubbles in bare canvas shapes."""

from cannon.model.bubbles.game import Game
from cannon.model.bubbles.grid import FLOOR, LEFT_WALL, RADIUS, RIGHT_WALL
from cannon.model.bubbles.layout import Colour
from cannon.model.bubbles.tube import PIVOT
from cannon.view.plain import GameWindow, Scene
from common.model.arcade import HEIGHT
from common.model.geometry import Ellipse, Vector
from common.view.arcade_text import POINTS
from common.view.text import TIME, clock

_WALL = "#56627a"
_PAINT = {
    Colour.RED: "#e5483c",
    Colour.ORANGE: "#f5922a",
    Colour.YELLOW: "#ffe14d",
    Colour.GREEN: "#3fbf5f",
    Colour.BLUE: "#3d8ef0",
    Colour.PURPLE: "#b06be8",
    Colour.WHITE: "#f4f4f4",
}


class BubblesScene(Scene):
    def __init__(self, window: GameWindow, game: Game) -> None:
        super().__init__(window, sky=_WALL)
        self._game = game
        self.rectangle(LEFT_WALL, 0, RIGHT_WALL, FLOOR, colour="#182238", tag="still")
        self.rectangle(LEFT_WALL, FLOOR, RIGHT_WALL, HEIGHT, colour="#6e4f38", tag="still")
        self._tube = self.canvas.create_line(0, 0, 0, 0, fill="#d5dbe6", width=12 * window.zoom)

    def draw(self) -> None:
        game, cluster, language = self._game, self._game.cluster, self.window.language
        mouth = PIVOT + Vector.polar(80, game.tube.angle)
        self.canvas.coords(self._tube, self.pixels(PIVOT.x, PIVOT.y, mouth.x, mouth.y))
        self.canvas.delete("moving")
        self.rectangle(LEFT_WALL, 0, RIGHT_WALL, cluster.ceiling, colour="#8d99b0")
        for cell, colour in cluster.bubbles.items():
            self._draw_bubble(cluster.centre(cell), colour)
        if game.shot:
            self._draw_bubble(game.shot.position, game.shot.colour)
        self._draw_bubble(PIVOT, game.loaded)
        status = f"{POINTS(language)}: {game.points}      {TIME(language)}: {clock(game.seconds)}"
        self.window.status.configure(text=status)

    def _draw_bubble(self, centre: Vector, colour: Colour) -> None:
        self.oval(Ellipse(centre, RADIUS - 1, RADIUS - 1), _PAINT[colour])
