"""The classic sounds, and those of waves, towers and the shop. Towers fire often, so quietly."""

from collections.abc import Iterator

from common.view.sound.synth import BELL, HORN, NOISE, PURE, Sound, Tone, tune
from duckdefense.model.effects import Effect
from duckdefense.model.towers import effects
from duckdefense.model.towers.tower import FIREWORKS, SLINGSHOT, SNOW_GUN
from duckdefense.view.sounds import Sounds

ANNOUNCEMENT = tune(BELL, [7, 4], beat=0.1, volume=0.6)
CHARGE = tune(HORN, [-5, 0, 4, 7], beat=0.09)
HAMMER = tuple(Tone(BELL, 330, 220, 0.07, 0.9, delay) for delay in (0, 0.1, 0.2))
COINS = tune(BELL, [11, 16], beat=0.06, volume=0.6)
REFUSAL = tuple(Tone(HORN, 150, 140, 0.1, 0.8, delay) for delay in (0, 0.12))
SHOTS = {
    SLINGSHOT: (Tone(BELL, 260, 480, 0.07, 0.3),),
    FIREWORKS: (Tone(PURE, 700, 1700, 0.22, 0.25),),
    SNOW_GUN: (Tone(NOISE, 1500, 2500, 0.12, 0.18),),
}
BURSTS = {
    SLINGSHOT: (Tone(PURE, 420, 220, 0.04, 0.3),),
    FIREWORKS: (Tone(NOISE, 500, 80, 0.3, 0.6),),
    SNOW_GUN: tune(PURE, [24, 19], beat=0.03, volume=0.2),
}


class TowerSounds(Sounds):
    sounds = (
        *Sounds.sounds,
        *(ANNOUNCEMENT, CHARGE, HAMMER, COINS, REFUSAL),
        *SHOTS.values(),
        *BURSTS.values(),
    )

    def _of_effect(self, effect: Effect) -> Iterator[Sound]:
        match effect:
            case effects.WaveAnnounced():
                yield ANNOUNCEMENT
            case effects.WaveStarted():
                yield CHARGE
            case effects.Built():
                yield HAMMER
            case effects.Sold():
                yield COINS
            case effects.Refused():
                yield REFUSAL
            case effects.Fired():
                yield SHOTS[effect.kind]
            case effects.Burst():
                yield BURSTS[effect.kind]
            case _:
                yield from super()._of_effect(effect)
