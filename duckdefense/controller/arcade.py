"""Duck Defense as the shared flow sees it: its levels, model, view, controllers and ranking."""

from functools import partial
from random import Random

from common.controller.arcade import Arcade, Variant
from common.model.scores import Score
from common.view.arcade_text import DIFFICULTY
from common.view.results import POINTS_COLUMN
from common.view.scores import TIME_COLUMN, Column
from duckdefense.controller.bot import Bot
from duckdefense.controller.player import Player
from duckdefense.model.game import Game
from duckdefense.model.levels import LEVELS, RANKING, rank
from duckdefense.view import text
from duckdefense.view.art.menu import LOOK
from duckdefense.view.board import Board
from duckdefense.view.inspection import inspect


def _sample_score(random: Random) -> Score:
    level = random.choice(list(LEVELS.values()))
    seconds = random.uniform(60, 260) / level.multiplier**0.7
    return Score(seconds, round(seconds * random.uniform(1.5, 2.5)), level=level.name)


ARCADE = Arcade(
    name="duckdefense",
    wording=text.WORDING,
    look=LOOK,
    variants=[
        Variant(text.LEVEL_NAMES[name], partial(Game, level), text.LEVEL_NOTES[name])
        for name, level in LEVELS.items()
    ],
    default_variant=1,
    view=Board,
    inspect=inspect,
    player=Player,
    bot=Bot,
    ranking=RANKING,
    columns=[
        Column(text.RANK, lambda score, _: str(rank(score))),
        TIME_COLUMN,
        Column(DIFFICULTY, lambda score, language: text.level_name(score.level, language)),
        POINTS_COLUMN,
    ],
    sample_score=_sample_score,
)
