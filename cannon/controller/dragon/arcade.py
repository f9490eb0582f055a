"""Dragon over the City as the shared flow sees it."""

from random import Random

from cannon.controller.dragon.bot import Bot
from cannon.controller.dragon.player import Player
from cannon.model.dragon.game import HITS_TO_DESTROY_TOWN, Game
from cannon.model.dragon.ranking import RANKING
from cannon.view.dragon import text
from cannon.view.dragon.art.icon import ICON
from cannon.view.dragon.art.menu import LOOK
from cannon.view.dragon.board import Board
from cannon.view.dragon.inspection import inspect
from cannon.view.dragon.ranking import COLUMNS
from cannon.view.dragon.sounds import Sounds
from common.controller.engine.arcade import Arcade, Variant
from common.model.scores import Score


def _sample_score(random: Random) -> Score:
    return Score(round(random.uniform(20, 80), 1), misses=random.randrange(HITS_TO_DESTROY_TOWN))


ARCADE = Arcade(
    name="dragon",
    wording=text.WORDING,
    look=LOOK,
    icon=ICON,
    variants=[Variant(text.WORDING.title, Game)],
    view=Board,
    soundtrack=Sounds,
    inspect=inspect,
    player=Player,
    bot=Bot,
    ranking=RANKING,
    columns=COLUMNS,
    sample_score=_sample_score,
)
