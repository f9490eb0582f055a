"""What Bubbles sounds like."""

from collections.abc import Iterator

from cannon.model.bubbles.cluster import SMALLEST_GROUP
from cannon.model.bubbles.flight import Shot
from cannon.model.bubbles.game import Ending, Game, Landing
from common.view.sound.soundtrack import DEFEAT, VICTORY, Soundtrack
from common.view.sound.synth import BELL, NOISE, PURE, Sound, Tone, tune

_MOST_POPS = 8

PUFF = Tone(NOISE, 500, 1100, 0.1, 0.2), Tone(PURE, 260, 520, 0.12, 0.6)
STICK = (Tone(PURE, 330, 220, 0.08, 0.7),)
FALL = (Tone(BELL, 900, 220, 0.45, 0.6, delay=0.1),)
WARNING = tune(BELL, [-3, -3], beat=0.08, volume=0.5)


def _pops(count: int) -> Sound:
    """One for each bubble, and each higher than the last."""
    pitches = enumerate(480 * 1.12**number for number in range(count))
    return tuple(Tone(PURE, hertz, 2 * hertz, 0.06, delay=0.045 * turn) for turn, hertz in pitches)


POPS = {count: _pops(count) for count in range(SMALLEST_GROUP, _MOST_POPS + 1)}


class Sounds(Soundtrack[Game]):
    sounds = PUFF, STICK, *POPS.values(), FALL, WARNING, VICTORY, DEFEAT
    _last_shot: Shot | None = None

    def _of_effect(self, effect: Landing) -> Iterator[Sound]:
        yield POPS[min(len(effect.popped), _MOST_POPS)] if effect.popped else STICK
        if effect.dropped:
            yield FALL

    def _of_state(self) -> Iterator[Sound]:
        game = self._game
        if game.shot is not None and game.shot is not self._last_shot:
            self._last_shot = game.shot
            yield PUFF
        if self._has_grown("two seconds", game.seconds // 2) and game.in_danger:
            yield WARNING

    def _of_ending(self) -> Iterator[Sound]:
        yield VICTORY if self._game.ending is Ending.CLEARED else DEFEAT
