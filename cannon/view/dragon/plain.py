"""Dragon over the City in bare canvas shapes."""

from cannon.model.dragon.balls import BALL_RADIUS
from cannon.model.dragon.game import (
    HITS_TO_DESTROY_TOWN,
    HITS_TO_KILL_DRAGON,
    SEA_Y,
    TOWN_Y,
    Ending,
    Game,
)
from cannon.model.dragon.knight import SHIELD_RADIUS, SHIELD_Y
from cannon.view.dragon import text
from cannon.view.plain import GameWindow, Scene
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Ellipse, Vector
from common.view.text import TIME, clock

_WALL_Y, _SHIELD_TOP = 460, SHIELD_Y + BALL_RADIUS
_STONE, _GREEN, _WING, _FIRE, _GOLD = "#7d7f8c", "#3f9d55", "#2b7540", "#ff8a24", "#ffd93b"


class DragonScene(Scene):
    def __init__(self, window: GameWindow, game: Game) -> None:
        super().__init__(window, sky="#23345c")
        self._game = game
        self.rectangle(0, SEA_Y - 30, WIDTH, _WALL_Y, colour="#2b63a0", tag="still")
        self.rectangle(0, _WALL_Y, WIDTH, HEIGHT, colour=_STONE, tag="still")
        for x in (0, WIDTH - 40):  # The towers.
            self.rectangle(x, SHIELD_Y, x + 40, _WALL_Y, colour=_STONE, tag="still")
        for x in range(40, WIDTH, 80):  # The houses.
            y = TOWN_Y + 30
            self.rectangle(x - 28, y, x + 28, HEIGHT, colour="#e6d3a8", tag="still")
            self.rectangle(x - 7, y + 14, x + 7, y + 30, colour="#5a4632", tag="still")
            self.polygon(x - 36, y, x, TOWN_Y - 6, x + 36, y, colour="#9c4434", tag="still")
        width = 8 * window.zoom
        self._shield = self.canvas.create_line(0, 0, 0, 0, fill=_GOLD, width=width, smooth=True)

    def draw(self) -> None:
        game, language = self._game, self.window.language
        self.canvas.delete("moving")
        self._draw_dragon()
        self._draw_knight(game.knight.x)
        for x in game.fires:
            self.polygon(x - 20, TOWN_Y + 30, x, TOWN_Y - 44, x + 20, TOWN_Y + 30, colour=_FIRE)
            self.polygon(x - 10, TOWN_Y + 30, x, TOWN_Y - 8, x + 10, TOWN_Y + 30, colour=_GOLD)
        for ball in game.balls():
            colour = _FIRE if ball in game.falling else "#8fe3ff"
            self.oval(Ellipse(ball.position, BALL_RADIUS, BALL_RADIUS), colour)
        counters = [
            text.TOWN_HITS(language, hits=game.town_hits, limit=HITS_TO_DESTROY_TOWN),
            text.DRAGON_HITS(language, hits=game.dragon.hits, limit=HITS_TO_KILL_DRAGON),
            f"{TIME(language)}: {clock(game.seconds)}",
        ]
        self.window.status.configure(text="    ".join(counters))

    def _draw_dragon(self) -> None:
        dragon = self._game.dragon
        x, y, ahead = dragon.position.x, dragon.position.y, dragon.facing
        if self._game.ending is Ending.DRAGON_KILLED:  # He falls into the sea.
            y += (SEA_Y - y) * self._game.seconds_since_ending
        self.oval(Ellipse(Vector(x - 8 * ahead, y + 6), 34, 18), _GREEN)  # The body.
        self.polygon(x - 72 * ahead, y - 8, x - 20 * ahead, y + 22, x, y, colour=_GREEN)  # Tail.
        self.polygon(x, y, x + 32 * ahead, y - 32, x + 24 * ahead, y + 12, colour=_GREEN)  # Neck.
        self.oval(Ellipse(Vector(x + 42 * ahead, y - 22), 22, 13), _GREEN)  # The head.
        self.oval(Ellipse(Vector(x + 46 * ahead, y - 26), 3, 3), _GOLD)  # An eye.
        self.polygon(x - 28 * ahead, y, x - 44 * ahead, y - 64, x + 12 * ahead, y, colour=_WING)

    def _draw_knight(self, x: float) -> None:
        top, rim = _SHIELD_TOP, SHIELD_RADIUS
        curve = self.pixels(x - rim, top + 10, x, top - 4, x + rim, top + 10)
        self.canvas.coords(self._shield, curve)
        self.polygon(x - 16, _WALL_Y, x, top + 8, x + 16, _WALL_Y, colour="#d23c32")
        self.oval(Ellipse(Vector(x, top + 18), 9, 10), "#e8b48a")
