"""Games that start at a moment which is slow to reach."""

from random import Random

from cannon.model.bubbles.game import CEILING_SPEED, Game
from cannon.model.bubbles.grid import COLUMNS, Cell
from cannon.model.bubbles.layout import RANDOM, Colour, Layout, random_layout

_SECONDS_LEFT = 8


def last_three_bubbles(random: Random) -> Game:
    """They hang right above the tube, so one shot wins."""
    middle = COLUMNS // 2
    cells = [Cell(0, middle), Cell(0, middle + 1), Cell(1, middle)]
    game = Game(random, Layout(RANDOM, dict.fromkeys(cells, random.choice(list(Colour)))))
    game.cluster.ceiling = 240
    game.points = 140
    return game


def low_ceiling(random: Random) -> Game:
    game = Game(random, random_layout(random, rows=4))
    game.cluster.ceiling += game.gap - _SECONDS_LEFT * CEILING_SPEED
    return game
