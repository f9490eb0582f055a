"""How a row or column stands with its clue. The picture is never consulted, so it stays secret."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from nonogram.model.board import Cell, satisfies
from nonogram.model.clues import Clue
from nonogram.model.solver.line import find_room


class LineState(Enum):
    OPEN = auto()
    SATISFIED = auto()
    IMPOSSIBLE = auto()  # No way of filling its white cells meets the clue.


class ClueNumber(NamedTuple):
    is_row: bool
    line: int
    place: int  # In the line's clue, from 0.


def judge_line(line: Sequence[Cell], clue: Clue) -> tuple[LineState, set[int]]:
    """The line's state, and the places in its clue of the numbers that are done.

    A number is done when its block has only one place left, and is already black there.
    """
    if line.count(Cell.BLACK) == sum(clue) and satisfies(line, clue):  # Counting is far quicker.
        return LineState.SATISFIED, set(range(len(clue)))
    black = _mask(line, Cell.BLACK)
    room = find_room(clue, len(line), black, _mask(line, Cell.DOT))
    if room is None:
        return LineState.IMPOSSIBLE, set()
    done = set()
    for place, (block, starts) in enumerate(zip(clue, room.starts, strict=True)):
        cells = (starts << block) - starts  # From a single start, these are the block's cells.
        if starts.bit_count() == 1 and cells & black == cells:
            done.add(place)
    return LineState.OPEN, done


def run_length(line: Sequence[Cell], offset: int) -> int:
    """How many cells like the one at `offset` stand together there."""
    cell, start, end = line[offset], offset, offset
    while start > 0 and line[start - 1] is cell:
        start -= 1
    while end < len(line) and line[end] is cell:
        end += 1
    return end - start


def _mask(line: Sequence[Cell], kind: Cell) -> int:
    return sum([1 << offset for offset, cell in enumerate(line) if cell is kind])
