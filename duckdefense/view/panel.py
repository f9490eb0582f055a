"""The panel of points, time and lives."""

from collections.abc import Sequence

from common.language import Phrase
from common.model.geometry import Vector
from common.model.scores import Score
from common.view.arcade_text import POINTS
from common.view.engine.stage import Caption, Stage
from common.view.text import TIME, clock
from duckdefense.model.game import LIVES, Game
from duckdefense.view import text
from duckdefense.view.art.backdrop import PLATES
from duckdefense.view.art.marks import heart
from duckdefense.view.art.menu import LOOK
from duckdefense.view.art.pen import GOLD, WHITE

_LABEL_Y, _VALUE_Y = 22, 46
_LABEL_COLOUR = "#b9d4f5"
_HEARTS_WIDTH = 260
_BEST = Vector(88, 90)
_BEST_WORDS = Phrase("Best: {time}\nDifficulty: {level}", "Рекорд: {time}\nСложность: {level}")


class Panel:
    def __init__(
        self, stage: Stage, game: Game, plates: Sequence[tuple[int, int]] = PLATES
    ) -> None:
        self._stage = stage
        self._game = game
        points_x, time_x, self._lives_x = ((left + right) / 2 for left, right in plates)
        self._label(points_x).show(POINTS(stage.language))
        self._label(time_x).show(TIME(stage.language))
        self._points = self._value(points_x, GOLD)
        self._time = self._value(time_x, WHITE)
        self._lives = self._label(self._lives_x)
        self._heart = {full: stage.sprites.get(heart, full) for full in (True, False)}
        self._hearts = stage.add_layer()
        self._lives_shown: int | None = None

    def show_best(self, best: Score) -> None:
        """Its time is what the player can compare with, but that counts only with its level."""
        stage, language = self._stage, self._stage.language
        font = stage.font(11, bold=True)
        level = stage.window.shorten(text.level_name(best.level, language), font, stage.px(72))
        words = _BEST_WORDS(language, time=clock(best.seconds), level=level)
        top_layer = stage.find_all()[-1]  # The crosshair's.
        stage.add_note(words, _BEST, LOOK, "best", size=11)
        stage.tag_lower("best", top_layer)

    def draw(self) -> None:
        self._points.show(str(self._game.points))
        self._time.show(clock(self._game.seconds))
        if self._game.lives != self._lives_shown:
            self._draw_lives(self._game.lives)

    def _draw_lives(self, lives: int) -> None:
        self._lives_shown = lives
        self._lives.show(text.LIVES(self._stage.language, lives=lives))
        gap = _HEARTS_WIDTH / LIVES
        first = self._lives_x - gap * (LIVES - 1) / 2
        self._hearts.draw(
            (self._heart[index < lives], Vector(first + gap * index, _VALUE_Y))
            for index in range(LIVES)
        )

    def _label(self, x: float) -> Caption:
        return Caption(self._stage, Vector(x, _LABEL_Y), 13, _LABEL_COLOUR)

    def _value(self, x: float, colour: str) -> Caption:
        return Caption(self._stage, Vector(x, _VALUE_Y), 26, colour)
