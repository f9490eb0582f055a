"""Duck Defense as the shared flow sees it: its levels, model, view, controllers and ranking."""

from functools import partial
from random import Random

from common.controller.engine.arcade import Arcade, Variant
from common.model.scores import Score
from duckdefense.controller.bot import Bot
from duckdefense.controller.player import Player
from duckdefense.model.game import Game
from duckdefense.model.levels import LEVELS, RANKING
from duckdefense.view import text
from duckdefense.view.art.icon import ICON
from duckdefense.view.art.menu import LOOK
from duckdefense.view.board import Board
from duckdefense.view.inspection import inspect
from duckdefense.view.ranking import COLUMNS
from duckdefense.view.sounds import Sounds


def _sample_score(random: Random) -> Score:
    level = random.choice(list(LEVELS.values()))
    seconds = random.uniform(60, 260) / level.multiplier**0.7
    return Score(seconds, round(seconds * random.uniform(1.5, 2.5)), level=level.name)


ARCADE = Arcade(
    name="duckdefense",
    wording=text.WORDING,
    look=LOOK,
    icon=ICON,
    variants=[
        Variant(text.LEVEL_NAMES[name], partial(Game, level), text.LEVEL_NOTES[name])
        for name, level in LEVELS.items()
    ],
    default_variant=1,
    view=Board,
    soundtrack=Sounds,
    inspect=inspect,
    player=Player,
    bot=Bot,
    ranking=RANKING,
    columns=COLUMNS,
    sample_score=_sample_score,
)
