"""Cannon in bare canvas shapes. An enemy is drawn as the shapes that a shell hits."""

from cannon.model.cannon.enemies import Bomb, Bomber, Enemy, Helicopter, Paratrooper
from cannon.model.cannon.game import Game
from cannon.model.cannon.gun import DOME, GROUND, PIVOT
from cannon.view.plain import GameWindow, Scene
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Ellipse, Vector
from common.view.arcade_text import POINTS
from common.view.text import TIME, clock

_INK, _STEEL, _KHAKI, _GLASS = "#23272f", "#5c6675", "#55703f", "#d9f0ff"


class CannonScene(Scene):
    def __init__(self, window: GameWindow, game: Game) -> None:
        super().__init__(window, sky="#a9d8f5")
        self._game = game
        self._barrel = self.canvas.create_line(0, 0, 0, 0, fill=_INK, width=12 * window.zoom)
        self.oval(DOME, _STEEL, tag="still")
        self.rectangle(0, GROUND, WIDTH, HEIGHT, colour="#d8b97a", tag="still")

    def draw(self) -> None:
        game, muzzle, language = self._game, self._game.gun.muzzle, self.window.language
        self.canvas.coords(self._barrel, self.pixels(PIVOT.x, PIVOT.y, muzzle.x, muzzle.y))
        self.canvas.delete("moving")
        for enemy in game.enemies:
            self._draw_enemy(enemy)
        for shell in game.shells:
            self.oval(Ellipse(shell.position, 4, 4), _INK)
        for x in game.left.troopers + game.right.troopers:
            self._draw_man(Vector(x, GROUND))
        if game.captor:
            self._draw_man(game.captor)
        elif game.ending:  # Every other ending is an explosion.
            self.oval(Ellipse(PIVOT, 70, 60), "#f28a1e")
            self.oval(Ellipse(PIVOT, 42, 34), "#ffd93b")
        status = f"{TIME(language)}: {clock(game.seconds)}      {POINTS(language)}: {game.points}"
        self.window.status.configure(text=status)

    def _draw_enemy(self, enemy: Enemy) -> None:
        x, y, ahead = enemy.position.x, enemy.position.y, enemy.facing
        if isinstance(enemy, Paratrooper):
            if enemy.has_opened_parachute:
                self.oval(enemy.shapes[1], "white")
                ropes = self.pixels(x - 25, y - 30, x, y - 4, x + 25, y - 30)
                self.canvas.create_line(ropes, fill=_STEEL, tags="moving")
            self._draw_man(enemy.feet)
            return
        for shape in enemy.shapes:
            self.oval(shape, {Helicopter: _KHAKI, Bomb: _INK}.get(type(enemy), _STEEL))
        if isinstance(enemy, Helicopter):
            self.rectangle(x - 36 * ahead, y - 23, x + 56 * ahead, y - 19, colour=_INK)
            self.oval(Ellipse(Vector(x + 24 * ahead, y - 3), 12, 9), _GLASS)
        elif isinstance(enemy, Bomber):
            tail = x - 60 * ahead
            self.polygon(tail, y - 26, tail, y, tail + 30 * ahead, y, colour=_STEEL)
            self.oval(Ellipse(Vector(x + 36 * ahead, y - 4), 12, 5), _GLASS)

    def _draw_man(self, feet: Vector) -> None:
        x, y = feet.x, feet.y
        self.polygon(x - 7, y, x - 6, y - 22, x + 6, y - 22, x + 7, y, x, y - 11, colour=_KHAKI)
        self.oval(Ellipse(Vector(x, y - 27), 6, 6), "#e8b48a")
