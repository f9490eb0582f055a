"""Cannon as the shared flow sees it."""

from cannon.controller.cannon.bot import Bot
from cannon.controller.cannon.player import Player
from cannon.model.cannon.game import RANKING, Game
from cannon.view.cannon import text
from cannon.view.cannon.art.menu import LOOK
from cannon.view.cannon.board import Board
from cannon.view.cannon.inspection import inspect
from common.controller.arcade import Arcade, Variant
from common.model.scores import Score
from common.view.arcade_text import POINTS
from common.view.scores import TIME_COLUMN, Column

ARCADE = Arcade(
    name="cannon",
    wording=text.WORDING,
    look=LOOK,
    variants=[Variant(text.WORDING.title, Game, text.PRICES)],
    view=Board,
    inspect=inspect,
    player=Player,
    bot=Bot,
    ranking=RANKING,
    columns=[TIME_COLUMN, Column(POINTS, lambda score, _: str(score.points))],
    sample_score=lambda random: Score(seconds := random.randint(20, 240), seconds * 3),
)
