"""Cannon as the shared flow sees it."""

from random import Random

from cannon.controller.cannon.bot import Bot
from cannon.controller.cannon.player import Player
from cannon.model.cannon.game import RANKING, Game
from cannon.view.cannon import text
from cannon.view.cannon.art.icon import ICON
from cannon.view.cannon.art.menu import LOOK
from cannon.view.cannon.board import Board
from cannon.view.cannon.inspection import inspect
from cannon.view.cannon.ranking import COLUMNS
from cannon.view.cannon.sounds import Sounds
from common.controller.engine.arcade import Arcade, Variant
from common.model.scores import Score


def _sample_score(random: Random) -> Score:
    seconds = random.randint(20, 240)
    return Score(seconds, seconds * 3)


ARCADE = Arcade(
    name="cannon",
    wording=text.WORDING,
    look=LOOK,
    icon=ICON,
    variants=[Variant(text.WORDING.title, Game, text.PRICES)],
    view=Board,
    soundtrack=Sounds,
    inspect=inspect,
    player=Player,
    bot=Bot,
    ranking=RANKING,
    columns=COLUMNS,
    sample_score=_sample_score,
)
