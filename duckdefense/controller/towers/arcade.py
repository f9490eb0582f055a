"""The Towers mode as the shared flow sees it: the classic record, with some parts replaced."""

from dataclasses import replace
from functools import partial
from typing import Any

from common.controller.engine.arcade import Arcade
from duckdefense.controller.arcade import ARCADE
from duckdefense.controller.towers.bot import TowerBot
from duckdefense.controller.towers.player import TowerPlayer
from duckdefense.model.levels import LEVELS
from duckdefense.model.towers.game import TowerGame
from duckdefense.view.towers import text
from duckdefense.view.towers.board import TowerBoard
from duckdefense.view.towers.inspection import inspect
from duckdefense.view.towers.ranking import COLUMNS
from duckdefense.view.towers.sounds import TowerSounds

CLASSIC: Arcade[Any] = replace(ARCADE, mode=text.CLASSIC_MODE)
TOWERS: Arcade[TowerGame] = replace(
    CLASSIC,
    name="duckdefense-towers",
    mode=text.TOWERS_MODE,
    wording=text.WORDING,
    variants=[
        replace(variant, new_model=partial(TowerGame, level))
        for variant, level in zip(CLASSIC.variants, LEVELS.values(), strict=True)
    ],
    view=TowerBoard,
    soundtrack=TowerSounds,
    inspect=inspect,
    player=TowerPlayer,
    bot=TowerBot,
    fast_forward=3,
    columns=COLUMNS,
)


def both_modes(towers_first: bool) -> Arcade[Any]:
    """The whole game. `towers_first` says which mode is chosen when it starts."""
    modes = [CLASSIC, TOWERS]
    return replace(TOWERS if towers_first else CLASSIC, modes=modes)
