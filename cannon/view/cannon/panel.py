"""The figures along the ground, and the announcements in the sky."""

from cannon.model.cannon.game import Game
from cannon.model.cannon.squad import SQUAD_SIZE
from cannon.view.cannon import text
from cannon.view.cannon.art import troopers
from cannon.view.cannon.art.palette import CREAM, GOLD, INK
from common.model.geometry import Vector
from common.model.scores import Score
from common.view.arcade_text import POINTS
from common.view.engine.stage import Caption, Stage
from common.view.engine.text import BEST
from common.view.text import TIME, clock

_HEADINGS, _FIGURES = 599, 621
_LEFT, _WAVE, _POINTS, _TIME, _BEST, _RIGHT = 130, 315, 425, 535, 645, 830
_ANNOUNCEMENT, _ANNOUNCEMENT_SECONDS = Vector(480, 250), 1.5


class Banner:
    """Words with a shadow, to be read against any part of the sky."""

    def __init__(self, stage: Stage, size: int) -> None:
        self._shadow = Caption(stage, Vector(0, 0), size, INK)
        self._face = Caption(stage, Vector(0, 0), size, CREAM)
        self._offset = Vector(1, 1) * (1 + size / 30)

    def show(self, words: str, point: Vector) -> None:
        self._shadow.show(words, point + self._offset)
        self._face.show(words, point)

    def hide(self) -> None:
        self._shadow.show("")
        self._face.show("")


class Panel:
    def __init__(self, stage: Stage, game: Game) -> None:
        self._game = game
        self._stage = stage
        for x, heading in (
            (_LEFT, text.ON_THE_LEFT),
            (_WAVE, text.WAVE),
            (_TIME, TIME),
            (_POINTS, POINTS),
            (_BEST, BEST),
            (_RIGHT, text.ON_THE_RIGHT),
        ):
            Caption(stage, Vector(x, _HEADINGS), 12, "#d9a9a0").show(heading(stage.language))
        self._wave = Caption(stage, Vector(_WAVE, _FIGURES), 24, CREAM)
        self._time = Caption(stage, Vector(_TIME, _FIGURES), 26, GOLD)
        self._points = Caption(stage, Vector(_POINTS, _FIGURES), 24, CREAM)
        self._best = Caption(stage, Vector(_BEST, _FIGURES), 24, CREAM)
        self._best.show("—")
        self._tallies = stage.add_layer()
        self._banner = Banner(stage, 34)

    def show_best(self, best: Score) -> None:
        self._best.show(clock(best.seconds))

    def draw(self) -> None:
        game, sprite = self._game, self._stage.sprites.get
        self._wave.show(str(game.waves.current.number))
        self._time.show(clock(game.seconds))
        self._points.show(str(game.points))
        self._tallies.draw(
            (sprite(troopers.tally, len(squad.troopers), SQUAD_SIZE), Vector(x, _FIGURES + 1))
            for squad, x in ((game.left, _LEFT), (game.right, _RIGHT))
        )
        if words := self._announcement():
            self._banner.show(words, _ANNOUNCEMENT)
        else:
            self._banner.hide()

    def _announcement(self) -> str:
        game, language = self._game, self._stage.language
        if game.ending:
            return ""
        if game.left.has_gathered or game.right.has_gathered:
            return text.SAPPERS(language)
        if 0 < game.waves.seconds_into_wave < _ANNOUNCEMENT_SECONDS:
            return text.NEW_WAVE(language, number=game.waves.current.number)
        return ""
