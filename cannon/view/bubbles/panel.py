"""The figures beside the bubbles, and the warning that the floor is near."""

import math

from cannon.model.bubbles.game import Game
from cannon.model.bubbles.grid import FLOOR
from cannon.view.bubbles import text
from cannon.view.bubbles.art import room
from cannon.view.bubbles.art.menu import LOOK
from cannon.view.bubbles.art.palette import BRASS_LIGHT, SKY, WHITE
from common.language import Phrase
from common.model.arcade import WIDTH
from common.model.geometry import Vector
from common.model.scores import Score
from common.view.arcade_text import POINTS
from common.view.engine.stage import Caption, Stage
from common.view.engine.text import BEST
from common.view.text import TIME, clock

_UPPER, _LOWER = Vector(0, -58), Vector(0, 26)  # From the middle of a plaque to its labels.
_PLAQUE_WIDTH = 128
_BEST = room.LEFT_PLAQUE + Vector(0, 102)
_FLOOR_EDGE = Vector(WIDTH / 2, FLOOR + 5)
_BANNER = Vector(WIDTH / 2 - 162, room.NEXT_PLACE.y)


class Panel:
    def __init__(self, stage: Stage, game: Game) -> None:
        self._stage = stage
        self._game = game
        self._points = self._add_figure(POINTS, room.LEFT_PLAQUE + _UPPER, 34, BRASS_LIGHT)
        self._time = self._add_figure(TIME, room.LEFT_PLAQUE + _LOWER, 26, WHITE)
        self._left = self._add_figure(text.LEFT, room.RIGHT_PLAQUE + _UPPER, 34, WHITE)
        layout = self._add_figure(text.LAYOUT, room.RIGHT_PLAQUE + _LOWER, 13, WHITE)
        name = text.layout_label(game.layout.name)(stage.language)
        layout.show(stage.window.shorten(name, stage.font(13, bold=True), stage.px(_PLAQUE_WIDTH)))
        Caption(stage, room.NEXT_PLACE + Vector(70, 0), 14, WHITE).show(text.NEXT(stage.language))
        self._alarm = stage.add_layer()
        self._warning = Caption(stage, _BANNER, 16, WHITE)

    def show_best(self, best: Score) -> None:
        self._stage.add_note(f"{BEST(self._stage.language)}: {best.points}", _BEST, LOOK, size=13)

    def draw(self) -> None:
        game, get = self._game, self._stage.sprites.get
        self._points.show(str(game.points))
        self._time.show(clock(game.seconds))
        self._left.show(str(len(game.cluster.bubbles)))
        if game.in_danger and game.ending is None:
            pulse = round(abs(math.sin(game.seconds * math.pi)) * (room.WARNING_FRAMES - 1))
            self._alarm.draw([(get(room.warning, pulse), _FLOOR_EDGE), (get(room.banner), _BANNER)])
            self._warning.show(text.WARNING(self._stage.language))
        else:
            self._alarm.draw([])
            self._warning.show("")

    def _add_figure(self, label: Phrase, point: Vector, size: int, colour: str) -> Caption:
        Caption(self._stage, point, 14, SKY, bold=False).show(label(self._stage.language))
        return Caption(self._stage, point + Vector(0, 16 + size / 2), size, colour)
