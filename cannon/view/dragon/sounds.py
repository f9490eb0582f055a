"""What Dragon over the City sounds like."""

from collections.abc import Iterator

from cannon.model.dragon.effects import Effect, Event
from cannon.model.dragon.game import Ending, Game
from common.view.sound.soundtrack import DEFEAT, VICTORY, Soundtrack
from common.view.sound.synth import BELL, HORN, NOISE, PURE, Sound, Tone

SPIT = Tone(NOISE, 200, 700, 0.3, 0.45), Tone(HORN, 110, 170, 0.2, 0.3)
EVENTS: dict[Event, Sound] = {
    # Two pitches that are out of tune with each other ring like metal.
    Event.REFLECTION: (Tone(BELL, 830, 820, 0.3, 0.6), Tone(PURE, 1290, 1280, 0.22, 0.4)),
    Event.DRAGON_HIT: (Tone(HORN, 240, 85, 0.6), Tone(NOISE, 260, 70, 0.5, 0.5)),
    Event.TOWN_HIT: (Tone(NOISE, 380, 45, 0.55), Tone(PURE, 120, 50, 0.3, 0.6)),
    Event.SPLASH: (Tone(NOISE, 1600, 600, 0.25, 0.2), Tone(PURE, 350, 800, 0.08, 0.3)),
    Event.FIZZLE: (Tone(NOISE, 2400, 1500, 0.2, 0.2),),
}


class Sounds(Soundtrack[Game]):
    sounds = SPIT, *EVENTS.values(), VICTORY, DEFEAT

    def _of_effect(self, effect: Effect) -> Iterator[Sound]:
        yield EVENTS[effect.event]

    def _of_state(self) -> Iterator[Sound]:
        # The wait only shrinks, until he spits and it begins anew.
        if self._has_grown("wait", self._game.seconds_to_spit) and self._game.falling:
            yield SPIT

    def _of_ending(self) -> Iterator[Sound]:
        yield VICTORY if self._game.ending is Ending.DRAGON_KILLED else DEFEAT
