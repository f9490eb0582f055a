"""The record in which a real-time game describes itself. It imports no Tk or Pillow."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from common.language import Phrase
from common.model.arcade import ArcadeModel
from common.model.geometry import Vector
from common.model.scores import Ranking, Score
from common.view.arcade_text import Wording
from common.view.engine.text import Mode

if TYPE_CHECKING:
    from common.controller.held_keys import HeldKeys
    from common.view.engine.inspector import Inspection
    from common.view.engine.sprites import Painter
    from common.view.engine.stage import ArcadeView, Look, Stage
    from common.view.scores import Column
    from common.view.sound.soundtrack import Soundtrack

M = TypeVar("M", bound=ArcadeModel[Any])

_NOTHING = Phrase("", "")
_ONLY_MODE = Mode(_NOTHING, _NOTHING)


class Controller:
    """Plays a model. A player's controller and a bot make the same calls on it."""

    pointer: Vector | None = None  # The mouse; a bot that aims sets it itself.

    def point_to_mark(self) -> Vector | None:
        """Where the view shows the aim. In most games it is simply the pointer."""
        return self.pointer

    def step(self) -> None:
        """Called before each step of the model."""

    def click(self, point: Vector) -> None:
        """Called for each press of the left button during play."""


@dataclass(frozen=True)
class Variant(Generic[M]):
    """One way to start a game: a level, a layout or a scenario."""

    label: Phrase
    new_model: Callable[[Random], M]
    description: Phrase = _NOTHING
    preview: Painter | None = None  # Shown in the menu, if that is where it is chosen.


@dataclass(frozen=True, kw_only=True)
class Arcade(Generic[M]):
    name: str  # Names the ranking's file, so it must never change.
    wording: Wording
    look: Look
    icon: str  # A drawing for `set_icon`.
    variants: Sequence[Variant[M]]  # Of several, New Game asks for one in a window...
    chosen_in_menu: bool = False  # ...unless a button of the menu goes through them.
    default_variant: int = 0
    play_next: Phrase | None = None  # After a ranked game, the menu offers the next variant so.
    view: Callable[[Stage, M], ArcadeView]
    soundtrack: Callable[[M], Soundtrack[Any]]
    inspect: Callable[[M], Inspection]
    player: Callable[[M, HeldKeys], Controller]
    bot: Callable[[M, Random], Controller]
    fast_forward: int = 1  # With more than 1, F makes the game take so many steps in each tick.
    ranking: Ranking
    # For levels whose scores cannot be compared: the board then shows the best of this level.
    level_of: Callable[[M], str] | None = None
    columns: Sequence[Column]
    sample_score: Callable[[Random], Score]  # For the scenario that fills the ranking.
    # A game with several modes has a record for each, with the same levels. It hands in the one
    # to start with, and lists them all in its `modes`.
    modes: Sequence[Arcade[Any]] = ()
    mode: Mode = _ONLY_MODE
