"""Task 15 as the plain lab's controller sees it."""

from cannon.controller.plain import Task
from cannon.model.dragon.game import Game
from cannon.model.dragon.ranking import RANKING
from cannon.view.dragon.plain import DragonScene
from cannon.view.dragon.ranking import COLUMNS
from cannon.view.dragon.text import WORDING

TASK = Task(
    name="dragon",
    wording=WORDING,
    new_game=Game,
    new_scene=DragonScene,
    ranking=RANKING,
    columns=COLUMNS,
    on_arrows=Game.run,
)
