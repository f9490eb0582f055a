"""Task 16 as the plain lab's controller sees it."""

from cannon.controller.plain import Task
from cannon.model.cannon.game import RANKING, Game
from cannon.view.cannon.plain import CannonScene
from cannon.view.cannon.ranking import COLUMNS
from cannon.view.cannon.text import WORDING

TASK = Task(
    name="cannon",
    wording=WORDING,
    new_game=Game,
    new_scene=CannonScene,
    ranking=RANKING,
    columns=COLUMNS,
    on_arrows=Game.steer,
    on_space=Game.fire,
)
