"""How a row or column stands with its clue. The picture is never consulted, so it is not spoilt."""

from collections.abc import Sequence
from enum import Enum, auto

from nonogram.model.board import Cell, satisfies
from nonogram.model.clues import Clue


class LineState(Enum):
    OPEN = auto()
    SATISFIED = auto()
    IMPOSSIBLE = auto()  # No way of filling its white cells meets the clue.


def line_state(line: Sequence[Cell], clue: Clue) -> LineState:
    if satisfies(line, clue):
        return LineState.SATISFIED
    return LineState.OPEN if _can_be_finished(line, clue) else LineState.IMPOSSIBLE


def _can_be_finished(line: Sequence[Cell], clue: Clue) -> bool:
    """Walk along the line, keeping every place in the clue that the walk may have reached.

    The clue 2 1 is spelled ".##.#.", where a dot is a gap of any length. Each cell either moves
    the walk on to the next symbol, or stays in a gap. Bit i of a number stands for symbol i, so
    one shift moves all the possible walks at once.
    """
    spelled = "." + "".join("#" * block + "." for block in clue)
    blocks = int(spelled[::-1].replace("#", "1").replace(".", "0"), 2)
    gaps = int(spelled[::-1].replace("#", "0").replace(".", "1"), 2)
    reached = 1
    for cell in line:
        as_black = 0 if cell is Cell.DOT else (reached << 1) & blocks
        as_white = 0 if cell is Cell.BLACK else (reached << 1 | reached) & gaps
        reached = as_black | as_white
    # The line may end in the last gap, or on the last black cell.
    return reached >> max(0, len(spelled) - 2) != 0
