"""The view for the ears: it reads a model, and says which sounds are due."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, Generic, TypeVar

from common.model.arcade import ArcadeModel
from common.view.sound.synth import BELL, HORN, Sound, tune

_M = TypeVar("_M", bound=ArcadeModel[Any])

VICTORY = tune(BELL, [0, 4, 7, 12, 7, 12], beat=0.11)
DEFEAT = tune(HORN, [-5, -8, -12, -17], beat=0.18)


class Soundtrack(ABC, Generic[_M]):
    sounds: Sequence[Sound]  # All that it can make, so that they can be computed ahead.

    def __init__(self, game: _M) -> None:
        self._game = game
        self._last_heard: object = None
        self._counts: dict[str, float] = {}

    def new_sounds(self) -> list[Sound]:
        """Of all that has happened since the last call."""
        effects = self._game.effects
        # Not by their step: a click between two steps adds an effect to a step already heard.
        unheard = list(takewhile(lambda each: each is not self._last_heard, reversed(effects)))
        if unheard:
            self._last_heard = unheard[0]
        sounds = [sound for effect in reversed(unheard) for sound in self._of_effect(effect)]
        sounds += self._of_state()
        if self._has_grown("ending", self._game.ending is not None):
            sounds += self._of_ending()
        return sounds

    @abstractmethod
    def _of_effect(self, effect: Any) -> Iterator[Sound]: ...

    def _of_state(self) -> Iterator[Sound]:
        """For what leaves no effect in the model, such as a shot. `_has_grown` notices it."""
        yield from ()

    def _of_ending(self) -> Iterator[Sound]:
        yield DEFEAT

    def _has_grown(self, name: str, count: float) -> bool:
        """Whether `count` is more than at the last call with this name. It starts from 0."""
        before, self._counts[name] = self._counts.get(name, 0), count
        return count > before
