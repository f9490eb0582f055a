"""The board: its layers, from the sky at the back to the counts in front."""

from cannon.model.dragon.game import Ending, Game
from cannon.view.dragon.art.scenery import burning_night, night
from cannon.view.dragon.balls import Balls
from cannon.view.dragon.effects import Effects
from cannon.view.dragon.figures import DragonFigure, KnightFigure
from cannon.view.dragon.panel import Panel
from cannon.view.dragon.town import TownView
from common.model.geometry import Vector
from common.model.scores import Score
from common.view.engine.stage import CENTRE, ArcadeView, Stage


class Board(ArcadeView):
    def __init__(self, stage: Stage, game: Game) -> None:
        self._game = game
        self._night = stage.sprites.plan(night)
        self._burning_night = stage.sprites.plan(burning_night)
        self._dragon = DragonFigure(stage.sprites, game)
        self._knight = KnightFigure(stage.sprites, game)
        self._balls = Balls(stage.sprites, game)
        self._effects = Effects(stage.sprites, game)

        self._sky_layer = stage.add_layer()
        self._far_layer = stage.add_layer()
        self._dragon_layer = stage.add_layer()
        self._town = TownView(stage, game)
        self._knight_layer = stage.add_layer()
        self._near_layer = stage.add_layer()
        self._effect_layer = stage.add_layer()
        self._panel = Panel(stage, game)

    def show_best(self, best: Score) -> None:
        self._panel.show_best(best)

    def draw(self, pointer: Vector | None) -> None:
        lost = self._game.ending is Ending.TOWN_DESTROYED
        self._sky_layer.draw([(self._burning_night() if lost else self._night(), CENTRE)])
        self._far_layer.draw(self._balls.far())
        self._dragon_layer.draw(self._dragon.sprites())
        self._town.draw()
        self._knight_layer.draw(self._knight.sprites())
        self._near_layer.draw(self._balls.near())
        self._effect_layer.draw(self._effects.sprites())
        self._panel.draw()
