"""The top of the board: the hits on the town, the time, and the hits on the dragon."""

from cannon.model.dragon.game import HITS_TO_DESTROY_TOWN, HITS_TO_KILL_DRAGON, Game
from cannon.view.dragon import text
from cannon.view.dragon.art.tokens import dome_token, heart_token
from cannon.view.dragon.ranking import COLUMNS
from common.language import Phrase
from common.model.arcade import WIDTH
from common.model.geometry import Vector
from common.model.scores import Score
from common.view.engine.sprites import Painter
from common.view.engine.stage import Caption, Stage
from common.view.engine.text import BEST
from common.view.text import clock

_INK = "#f4ecd2"
_MARGIN, _WORDS_Y, _TOKENS_Y, _TOKEN_WIDTH = 16, 18, 44, 24


class Panel:
    def __init__(self, stage: Stage, game: Game) -> None:
        self._game = game
        self._stage = stage
        self._town = _Tally(stage, text.TOWN_HITS, dome_token, HITS_TO_DESTROY_TOWN, at_left=True)
        self._dragon = _Tally(
            stage, text.DRAGON_HITS, heart_token, HITS_TO_KILL_DRAGON, at_left=False
        )
        self._time = Caption(stage, Vector(WIDTH / 2, 26), 24, _INK)

    def show_best(self, best: Score) -> None:
        """Without the penalty, which is only the product of the other two."""
        language, (_, missed, time) = self._stage.language, COLUMNS
        misses = f"{missed.heading(language).lower()}: {missed.cell(best, language)}"
        caption = Caption(self._stage, Vector(WIDTH / 2, 50), 12, _INK, bold=False)
        caption.show(f"{BEST(language)}: {time.cell(best, language)}, {misses}")

    def draw(self) -> None:
        self._town.show(self._game.town_hits)
        self._dragon.show(self._game.dragon.hits)
        self._time.show(clock(self._game.seconds))


class _Tally:
    """A count in words, over a row of tokens that go dark one by one."""

    def __init__(
        self, stage: Stage, words: Phrase, token: Painter, limit: int, at_left: bool
    ) -> None:
        self._stage = stage
        self._words = words
        self._token = {dark: stage.sprites.plan(token, dark) for dark in (False, True)}
        self._limit = limit
        self._shown: int | None = None
        edge, inwards = (_MARGIN, 1) if at_left else (WIDTH - _MARGIN, -1)
        self._places = [
            Vector(edge + inwards * (n + 0.5) * _TOKEN_WIDTH, _TOKENS_Y) for n in range(limit)
        ]
        self._caption = Caption(stage, Vector(edge, _WORDS_Y), 16, _INK, "w" if at_left else "e")
        self._tokens = stage.add_layer()

    def show(self, hits: int) -> None:
        if hits == self._shown:
            return
        self._shown = hits
        self._caption.show(self._words(self._stage.language, hits=hits, limit=self._limit))
        self._tokens.draw(
            (self._token[number >= self._limit - hits](), place)
            for number, place in enumerate(self._places)
        )
