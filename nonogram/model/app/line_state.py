"""How a row or column stands with its clue. The picture is never consulted, so it stays secret."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from nonogram.model.board import Cell, satisfies
from nonogram.model.clues import Clue
from nonogram.model.puzzle import MAX_SIDE


class LineState(Enum):
    OPEN = auto()
    SATISFIED = auto()
    IMPOSSIBLE = auto()  # No way of filling its white cells meets the clue.


def line_state(line: Sequence[Cell], clue: Clue) -> LineState:
    if line.count(Cell.BLACK) == sum(clue) and satisfies(line, clue):  # Counting is far quicker.
        return LineState.SATISFIED
    return LineState.OPEN if _can_be_finished(line, clue) else LineState.IMPOSSIBLE


def _can_be_finished(line: Sequence[Cell], clue: Clue) -> bool:
    """Walk along the line, keeping every place in the clue that the walk may have reached.

    The clue 2 1 is spelled ".##.#.", where a dot is a gap of any length. Each cell either moves
    the walk on to the next symbol, or stays in a gap. Bit i of a number stands for symbol i, so
    one shift moves all the possible walks at once.
    """
    blocks, gaps = _as_bits(clue)
    dot, black = Cell.DOT, Cell.BLACK  # Local names are much quicker in this loop.
    reached = 1
    for cell in line:
        as_black = 0 if cell is dot else (reached << 1) & blocks
        as_white = 0 if cell is black else (reached << 1 | reached) & gaps
        reached = as_black | as_white
        if not reached:
            return False
    # The line may end in the last gap, or on the last black cell.
    return reached.bit_length() >= gaps.bit_length() - 1


@lru_cache(maxsize=2 * MAX_SIDE)
def _as_bits(clue: Clue) -> tuple[int, int]:
    """Which symbols are black, and which are gaps."""
    spelled = "0" + "".join("1" * block + "0" for block in reversed(clue))
    blocks = int(spelled, 2)
    return blocks, blocks ^ (2 ** len(spelled) - 1)
