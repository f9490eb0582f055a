"""What Duck Defense sounds like."""

from collections.abc import Iterator, Sequence

from common.view.sound.soundtrack import DEFEAT, Soundtrack
from common.view.sound.synth import HORN, NOISE, PURE, Sound, Tone, tune
from duckdefense.model.duck import BREEDS
from duckdefense.model.effects import Blocked, Downed, Effect, Escaped, Hit, Missed
from duckdefense.model.game import Game

MISS = (Tone(NOISE, 900, 300, 0.08, 0.35),)
HIT = Tone(NOISE, 1200, 400, 0.06, 0.5), Tone(PURE, 520, 180, 0.09, 0.7)
CLOUD = (Tone(PURE, 240, 130, 0.16, 0.7),)
ESCAPE = tune(HORN, [-7, -13], beat=0.09, volume=0.9)


def _quack(hertz: float) -> Sound:
    call = Tone(HORN, hertz, hertz * 0.7, 0.14, 0.9)
    return call, Tone(HORN, hertz * 0.9, hertz * 0.5, 0.22, 0.8, delay=0.12)


QUACKS = {breed: _quack(520 / breed.clicks**0.25) for breed in BREEDS}  # The tougher, the lower.


class Sounds(Soundtrack[Game]):
    sounds: Sequence[Sound] = (MISS, HIT, CLOUD, ESCAPE, *QUACKS.values(), DEFEAT)

    def _of_effect(self, effect: Effect) -> Iterator[Sound]:
        match effect:
            case Missed():
                yield MISS
            case Blocked():
                yield CLOUD
            case Hit():
                yield HIT
            case Downed():
                yield QUACKS[effect.duck.breed]
            case Escaped():
                yield ESCAPE
