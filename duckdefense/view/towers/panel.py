"""The classic panel with coins and the wave added, and the banner that announces a wave."""

import math

from common.model.arcade import WIDTH
from common.model.geometry import Vector
from common.view.engine.sprites import Placed
from common.view.engine.stage import Caption, Stage
from duckdefense.model.duck import BREEDS
from duckdefense.model.towers.game import TowerGame
from duckdefense.view.art.pen import GOLD, WHITE
from duckdefense.view.panel import Panel
from duckdefense.view.towers import text
from duckdefense.view.towers.art import signs
from duckdefense.view.towers.art.buildings import PLATES

_POINTS, _COINS, _WAVE, _TIME, _LIVES = PLATES
PURSE = Vector(_COINS[0] + 26, 37)  # The coin on the panel.

_BANNER = Vector(WIDTH / 2, 94)  # One line, above the highest duck's body.
_BANNER_HEIGHT, _HEADING_WIDTH, _BREED_WIDTH = 42, 240, 96


class TowerPanel(Panel):
    _game: TowerGame

    def __init__(self, stage: Stage, game: TowerGame) -> None:
        super().__init__(stage, game, (_POINTS, _TIME, _LIVES))
        coins_x, wave_x = sum(_COINS) / 2 + 12, sum(_WAVE) / 2
        stage.add_picture(signs.coin, PURSE)
        self._label(coins_x).show(text.COINS(stage.language))
        self._label(wave_x).show(text.WAVE(stage.language))
        self._coins = self._value(coins_x, GOLD)
        self._wave = self._value(wave_x, WHITE)

    def draw(self) -> None:
        super().draw()
        self._coins.show(str(self._game.coins))
        self._wave.show(str(self._game.wave.number))


class Banner:
    """During a break it counts down, and shows how many ducks of each breed are coming."""

    def __init__(self, stage: Stage, game: TowerGame) -> None:
        self._stage = stage
        self._game = game
        self._ducks = {breed: stage.sprites.get(signs.small_duck, breed) for breed in BREEDS}
        self._layer = stage.add_layer()
        self._heading = Caption(stage, _BANNER, 19, GOLD)
        self._counts = [Caption(stage, _BANNER, 16, WHITE, anchor="w") for _ in BREEDS]
        self._shown: tuple[int, int] | None = None

    def draw(self) -> None:
        game = self._game
        seconds = math.ceil(game.seconds_to_wave) if game.is_running else 0
        if (game.wave.number, seconds) == self._shown:
            return
        self._shown = game.wave.number, seconds
        for caption in (self._heading, *self._counts):
            caption.show("")
        self._layer.draw(self._announce(seconds) if seconds else [])

    def _announce(self, seconds: int) -> list[Placed]:
        wave, language = self._game.wave, self._stage.language
        breeds = [breed for breed in BREEDS if breed in wave.waiting]
        width = _HEADING_WIDTH + _BREED_WIDTH * len(breeds)
        left = _BANNER - Vector(width / 2, 0)
        words = text.WAVE_COMING(language, number=wave.number, seconds=seconds)
        self._heading.show(words, left + Vector(_HEADING_WIDTH / 2, 0))
        pictures = [(self._stage.sprites.get(signs.plate, width, _BANNER_HEIGHT), _BANNER)]
        for place, (breed, caption) in enumerate(zip(breeds, self._counts, strict=False)):
            start = left + Vector(_HEADING_WIDTH + _BREED_WIDTH * place, 0)
            pictures.append((self._ducks[breed], start + Vector(20, 0)))
            caption.show(f"×{wave.waiting.count(breed)}", start + Vector(48, 0))
        return pictures
