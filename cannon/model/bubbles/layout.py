"""The colours, and how the bubbles hang when a game starts."""

from collections.abc import Mapping
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from cannon.model.bubbles.grid import Cell, whole_row

RANDOM = "random"
FROM_FILE = "file:"  # Starts the name of a user's layout, so that it never passes for one of ours.
_RANDOM_ROWS = 7
_RANDOM_COLOURS = 5


class Colour(Enum):
    """Each with its letter in a layout file."""

    RED = "R"
    ORANGE = "O"
    YELLOW = "Y"
    GREEN = "G"
    BLUE = "B"
    PURPLE = "P"
    WHITE = "W"


class Layout(NamedTuple):
    name: str  # Stored with a score, so it is the same in every language.
    bubbles: Mapping[Cell, Colour]


class LayoutProblem(Enum):
    """Why a layout that comes from a file is refused."""

    NO_BUBBLES = auto()
    UNKNOWN_SYMBOL = auto()
    TITLE_OR_ROW = auto()
    OUT_OF_STEP = auto()
    TOO_WIDE = auto()
    TOO_TALL = auto()
    HANGS_FROM_NOTHING = auto()


def random_layout(random: Random, rows: int = _RANDOM_ROWS) -> Layout:
    colours = random.sample(list(Colour), _RANDOM_COLOURS)
    cells = [cell for row in range(rows) for cell in whole_row(row)]
    return Layout(RANDOM, {cell: random.choice(colours) for cell in cells})
