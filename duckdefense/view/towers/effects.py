"""The mode's own effects as moving pictures: bursts, dust, and coins on their way to the panel."""

from collections.abc import Iterator

from common.model.geometry import Vector
from common.view.engine.sprites import Placed, frame_at
from common.view.engine.stage import Stage
from duckdefense.model.effects import Downed
from duckdefense.model.towers.effects import Built, Burst, Sold
from duckdefense.model.towers.game import TowerGame
from duckdefense.model.towers.tower import KINDS, height
from duckdefense.view.art.marks import FRAMES
from duckdefense.view.towers.art import shots, signs
from duckdefense.view.towers.panel import PURSE

_BURST_SECONDS, _DUST_SECONDS, _COIN_SECONDS = 0.3, 0.4, 0.6


class TowerEffects:
    def __init__(self, stage: Stage, game: TowerGame) -> None:
        self._game = game
        self._layer = stage.add_layer()
        self._bursts = {
            kind: stage.sprites.animation(FRAMES, shots.arrival, kind) for kind in KINDS
        }
        self._dust = stage.sprites.animation(FRAMES, shots.dust)
        self._coin = stage.sprites.get(signs.coin)

    def draw(self) -> None:
        self._layer.draw(self._marks())

    def _marks(self) -> Iterator[Placed]:
        for effect in reversed(self._game.effects):
            age = self._game.age(effect)
            if age >= _COIN_SECONDS:  # The longest of the three, and the rest are older still.
                return
            match effect:
                case Burst() if age < _BURST_SECONDS:
                    yield frame_at(self._bursts[effect.kind], age / _BURST_SECONDS), effect.position
                case Built() | Sold() if age < _DUST_SECONDS:
                    middle = effect.position - Vector(0, height(1) / 2)
                    yield frame_at(self._dust, age / _DUST_SECONDS), middle
                case Downed():
                    share = (age / _COIN_SECONDS) ** 2
                    yield self._coin, effect.position + (PURSE - effect.position) * share
