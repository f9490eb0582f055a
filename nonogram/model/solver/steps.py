"""What the solver reports: steps while it works, and a conclusion at the end."""

from collections.abc import Generator, Mapping
from enum import Enum
from typing import NamedTuple

from nonogram.model.puzzle import Picture, Position

Cells = Mapping[Position, bool]  # The colours of some cells; True is black.


class Verdict(Enum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"  # The solver never says this: its caller stopped asking for steps.


class Technique(Enum):
    LINES = "lines"
    PROBING = "probing"
    SEARCH = "search"


class Line(NamedTuple):
    is_row: bool
    number: int  # From 0, as in a Position.

    def position(self, offset: int) -> Position:
        return Position(self.number, offset) if self.is_row else Position(offset, self.number)


class Step(NamedTuple):
    """A step without cells only shows that the work goes on. Any other is one of these:

    LINES    The clue of `line` settles `cells`.
    PROBING  The one cell in `cells` has that colour, since the opposite colour leads by line
             logic to a contradiction in `line`.
    SEARCH   Here is a first `solution`, and `cells` is the part of it that was still unsettled.
    """

    technique: Technique
    cells: Cells
    line: Line | None = None
    solution: Picture | None = None


class Conclusion(NamedTuple):
    verdict: Verdict
    technique: Technique  # The last stage that ran.
    solution: Picture | None = None  # The puzzle's own picture, if it has one.
    other_solution: Picture | None = None
    # Whoever runs the solver against the clock fills these in.
    seconds: float = 0
    lacked_sat: bool = False  # The verdict is unknown, and the extra [sat] was not there to help.


Solving = Generator[Step, None, Conclusion]


class ContradictionError(Exception):
    def __init__(self, line: Line) -> None:
        super().__init__(line)
        self.line = line
