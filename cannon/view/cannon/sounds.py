"""What Cannon sounds like."""

from collections.abc import Iterator

from cannon.model.cannon.enemies import Bomb, Paratrooper
from cannon.model.cannon.game import Ending, Game, Kill, Landing
from common.view.sound.soundtrack import DEFEAT, Soundtrack
from common.view.sound.synth import HORN, NOISE, PURE, Sound, Tone, tune

SHOT = Tone(NOISE, 700, 120, 0.13, 0.5), Tone(PURE, 200, 70, 0.14, 0.6)
POP = Tone(NOISE, 1100, 400, 0.1, 0.5), Tone(PURE, 800, 300, 0.16, 0.5)
EXPLOSION = Tone(NOISE, 420, 50, 0.5), Tone(PURE, 110, 45, 0.35, 0.6)
BLAST = Tone(NOISE, 320, 25, 1.2), Tone(PURE, 90, 35, 0.8, 0.7)
THUD = (Tone(PURE, 190, 90, 0.14, 0.9),)
WHISTLE = (Tone(PURE, 1900, 800, 0.9, 0.5),)
BUGLE = tune(HORN, [-5, 0, 4], beat=0.1)
SIREN = tuple(Tone(HORN, 480, 760, 0.3, 0.8, delay) for delay in (0, 0.25, 0.5))


class Sounds(Soundtrack[Game]):
    sounds = SHOT, POP, EXPLOSION, THUD, WHISTLE, BUGLE, SIREN, BLAST, DEFEAT

    def _of_effect(self, effect: Kill | Landing) -> Iterator[Sound]:
        if isinstance(effect, Landing):
            yield THUD
        else:
            yield POP if isinstance(effect.enemy, Paratrooper) else EXPLOSION

    def _of_state(self) -> Iterator[Sound]:
        game = self._game
        if game.ending is not None:
            return
        if self._has_grown("reloading", game.gun.reloading):
            yield SHOT
        if self._has_grown("wave", game.waves.current.number):
            yield BUGLE
        if self._has_grown("bombs", sum(isinstance(enemy, Bomb) for enemy in game.enemies)):
            yield WHISTLE
        if self._has_grown("squads", game.left.has_gathered + game.right.has_gathered):
            yield SIREN

    def _of_ending(self) -> Iterator[Sound]:
        if self._game.ending is not Ending.CAPTURED:
            yield BLAST
        yield DEFEAT
