"""How hard a puzzle is: the number of passes, or looks at one line, that line logic needs.

That grows both with the size and with how often a line must be come back to.
"""

from enum import Enum, auto
from functools import lru_cache

from nonogram.model.puzzle import Puzzle
from nonogram.model.solver.steps import ContradictionError


class Difficulty(Enum):
    WARM_UP = auto()
    SHORT = auto()
    LONG = auto()
    MARATHON = auto()
    TRICKY = auto()  # Line logic alone does not solve it.


_MOST_PASSES = {Difficulty.WARM_UP: 60, Difficulty.SHORT: 120, Difficulty.LONG: 250}


@lru_cache(maxsize=200)  # The chooser asks again each time it opens.
def difficulty_of(puzzle: Puzzle) -> Difficulty:
    from nonogram.model.solver.deductions import run_line_logic  # The chooser opens without it.

    try:
        logic = run_line_logic(puzzle)
    except ContradictionError:
        return Difficulty.TRICKY
    if logic.unsettled:
        return Difficulty.TRICKY
    levels = (level for level, most in _MOST_PASSES.items() if logic.passes <= most)
    return next(levels, Difficulty.MARATHON)
