"""The busiest scene of Bubbles: a full board, a shot in flight, and pops and falls under way.

All of it is played by the rules. The tube sways at its lowest, where the aiming line is longest,
and what a shot clears is hung up again for the next one.
"""

from cannon.controller.bubbles.arcade import ARCADE
from cannon.model.bubbles.game import FIRST_CEILING, Game
from cannon.model.bubbles.grid import whole_row
from cannon.model.bubbles.layout import RANDOM, Colour, Layout
from cannon.model.bubbles.layout_cells import MAX_ROWS
from cannon.model.bubbles.tube import MIN_ANGLE

__all__ = ["ARCADE", "busiest", "keep_busy"]


def busiest(random):
    """The tallest layout. One red row pops, and the two rows below it fall."""
    cells = [cell for row in range(MAX_ROWS) for cell in whole_row(row)]
    others = [colour for colour in Colour if colour is not Colour.RED]
    bubbles = {cell: random.choice(others) for cell in cells}
    bubbles |= dict.fromkeys(whole_row(MAX_ROWS - 3), Colour.RED)
    game = Game(random, Layout(RANDOM, bubbles))
    game.tube.angle = MIN_ANGLE
    return game


def keep_busy(game):
    game.tube.tilt(-1 if game.steps // 10 % 2 else 1)
    if game.shot is not None:
        return
    cluster = game.cluster
    cluster.bubbles = dict(game.layout.bubbles)
    if game.in_danger:
        cluster.ceiling = FIRST_CEILING
    # A red chain leads from where the shot will settle up to the red row.
    cell = game.aim().cell
    for row in (MAX_ROWS - 1, MAX_ROWS - 2):
        cell = next(each for each in cell.neighbours() if each.row == row)
        cluster.bubbles[cell] = Colour.RED
    game.loaded = Colour.RED
    game.blow()
