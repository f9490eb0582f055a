"""Small games, drawn cell for cell, and ways to play them."""

from random import Random

from cannon.model.bubbles.flight import Route, Shot
from cannon.model.bubbles.game import Game
from cannon.model.bubbles.grid import COLUMNS, Cell
from cannon.model.bubbles.layout import Colour, Layout
from cannon.model.bubbles.tube import PIVOT


def cells(*rows):
    """From the left wall, with a dot for an empty cell."""
    return {
        Cell(row, column): Colour(letter)
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
        if letter != "."
    }


def drawn(bubbles):
    """The rows of the bubbles, without the empty columns to their left."""
    columns = range(min(cell.column for cell in bubbles), COLUMNS)
    letters = {cell: colour.value for cell, colour in bubbles.items()}
    rows = range(max(bubbles).row + 1)
    return ["".join(letters.get((row, each), ".") for each in columns).rstrip(".") for row in rows]


def game_of(*rows, seed=0):
    return Game(Random(seed), Layout("drawn", cells(*rows)))


def run(game, steps):
    for _ in range(steps):
        game.step()


def shoot(game, angle, letter=None):
    game.tube.angle = angle
    game.loaded = Colour(letter) if letter else game.loaded
    game.blow()
    for _ in range(300):
        game.step()
        if game.shot is None:
            return game.effects[-1]
    raise AssertionError("The shot never settled.")


def land(game, row, column, letter):
    """Settle a shot in a cell, whether or not the tube could reach it."""
    game.shot = Shot(Colour(letter), Route([PIVOT], Cell(row, column)))
    game.step()
    return game.effects[-1]
