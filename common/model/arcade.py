"""What the models of all real-time games have in common: steps, effects and an ending."""

from abc import ABC, abstractmethod
from enum import Enum
from random import Random
from typing import Generic, Protocol, TypeVar

from common.model.scores import Score

STEPS_PER_SECOND = 60
STEP = 1 / STEPS_PER_SECOND  # In seconds.
WIDTH, HEIGHT = 960, 640  # The field, in units that are pixels on a standard screen.

_EFFECT_STEPS = 3 * STEPS_PER_SECOND


class _Stamped(Protocol):
    @property
    def step(self) -> int: ...


_E = TypeVar("_E", bound=_Stamped)


class ArcadeModel(ABC, Generic[_E]):
    """Time is the count of steps, so a seed and the same inputs always give the same game.

    An effect is a record of something that happened, such as a hit, stamped with its `step`.
    It is kept for three seconds, and the view animates it by its age.
    """

    def __init__(self, random: Random) -> None:
        self.random = random
        self.steps = 0  # Goes on after the ending, so that the last effects play out.
        self.effects: list[_E] = []
        self.ending: Enum | None = None
        self._steps_since_ending = 0

    @property
    def seconds(self) -> float:
        return (self.steps - self._steps_since_ending) / STEPS_PER_SECOND

    @property
    def seconds_since_ending(self) -> float:
        return self._steps_since_ending / STEPS_PER_SECOND

    def age(self, effect: _E) -> float:
        return (self.steps - effect.step) / STEPS_PER_SECOND

    def step(self) -> None:
        self.steps += 1
        if self.ending is None:
            self._advance()
        else:
            self._steps_since_ending += 1
        while self.effects and self.steps - self.effects[0].step > _EFFECT_STEPS:
            del self.effects[0]

    @abstractmethod
    def _advance(self) -> None:
        """Play one step of the rules, and set `ending` if it ends the game."""

    @abstractmethod
    def result(self) -> Score | None:
        """The score of a game that has ended, or None if such a game is not ranked."""
