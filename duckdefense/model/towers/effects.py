"""More records of what has just happened. They join the classic game's, in the same list."""

from dataclasses import dataclass

from duckdefense.model.effects import Effect
from duckdefense.model.towers.tower import Kind


class WaveAnnounced(Effect):
    """A break has begun."""


class WaveStarted(Effect):
    """The break is over."""


class Built(Effect):
    """A tower was built or upgraded."""


class Sold(Effect):
    """A tower was sold."""


class Refused(Effect):
    """The player has too few coins for an offer."""


@dataclass(frozen=True)
class Fired(Effect):
    kind: Kind


@dataclass(frozen=True)
class Burst(Effect):
    """A tower's shot has arrived."""

    kind: Kind
