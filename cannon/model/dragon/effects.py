"""Records of what has just happened, for the view to animate."""

from enum import Enum, auto
from typing import NamedTuple

from common.model.geometry import Vector


class Event(Enum):
    REFLECTION = auto()
    DRAGON_HIT = auto()
    TOWN_HIT = auto()
    SPLASH = auto()
    FIZZLE = auto()  # A ball that is still in the air goes out when the game ends.


class Effect(NamedTuple):
    step: int
    position: Vector
    event: Event
