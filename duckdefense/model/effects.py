"""Records of what has just happened. They change no rule; the view animates them."""

from dataclasses import dataclass

from common.model.geometry import Vector
from duckdefense.model.duck import Duck


@dataclass(frozen=True)
class Effect:
    step: int
    position: Vector


class Missed(Effect):
    """A shot met nothing."""


class Blocked(Effect):
    """A shot met a cloud."""


class Escaped(Effect):
    """A duck got across."""


@dataclass(frozen=True)
class Hit(Effect):
    duck: Duck


@dataclass(frozen=True)
class Downed(Effect):
    duck: Duck
