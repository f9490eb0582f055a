"""Task 14 as the plain lab's controller sees it."""

from cannon.controller.plain import Task
from cannon.model.bubbles.game import RANKING, Game
from cannon.view.bubbles.plain import BubblesScene
from cannon.view.bubbles.ranking import COLUMNS
from cannon.view.bubbles.text import WORDING

TASK = Task(
    name="bubbles",
    wording=WORDING,
    new_game=Game,
    new_scene=BubblesScene,
    ranking=RANKING,
    columns=COLUMNS,
    on_arrows=lambda game, direction: game.tube.tilt(direction),
    on_space=Game.blow,
)
