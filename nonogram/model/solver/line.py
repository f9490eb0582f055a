"""One pass over one line: which cells are the same in every way of meeting its clue?

A long line has too many such ways to list. But a block can stand somewhere exactly when the
blocks before it fit on its left and the blocks after it fit on its right, and with masks one
operation asks that of all the cells at once. "Left" is towards cell 0, the lowest bit.
"""

from functools import lru_cache
from typing import NamedTuple

from nonogram.model.clues import Clue


class _Room(NamedTuple):
    """All the ways of meeting a clue, summed up."""

    starts: list[int]  # For each block, the mask of the cells where it can start.
    gaps: int  # The cells that can lie outside every block.


@lru_cache(maxsize=100_000)  # Probing and search meet the same lines again and again.
def settle(clue: Clue, length: int, black: int, white: int) -> tuple[int, int] | None:
    """The masks of the cells that must be black and must be white; None for a contradiction."""
    room = find_room(clue, length, black, white)
    if room is None:
        return None
    covered = 0
    for block, starts in zip(clue, room.starts, strict=True):
        covered |= _cover(starts, block)
    everything = (1 << length) - 1
    return everything & ~room.gaps, everything & ~covered


def find_room(clue: Clue, length: int, black: int, white: int) -> _Room | None:
    # With a white cell added at each end, every block has a gap on both sides.
    may_be_white = ((1 << length + 2) - 1) & ~(black << 1)
    may_be_black = (((1 << length) - 1) & ~white) << 1

    # From the left: where each block can start, and each gap lie, given the blocks before it.
    gap = _spread(1, may_be_white)
    from_left = []
    for block in clue:
        starts = (gap << 1) & _fits(block, may_be_black)
        from_left.append((block, gap, starts))
        gap = _spread(starts << block, may_be_white)
    last_cell = 1 << length + 1
    if not gap & last_cell:
        return None

    # From the right: keep only the places that leave room for the blocks after it too.
    gap = gaps = _spread_left(last_cell, gap)
    all_starts = []
    for block, gap_before, starts in reversed(from_left):
        starts &= gap >> block
        all_starts.append(starts >> 1)
        gap = _spread_left(starts >> 1, gap_before)
        gaps |= gap
    return _Room(all_starts[::-1], gaps >> 1)


def cells_in(mask: int) -> list[int]:
    cells = []
    while mask:
        lowest = mask & -mask
        cells.append(lowest.bit_length() - 1)
        mask ^= lowest
    return cells


def _fits(block: int, allowed: int) -> int:
    """The cells that begin a run of `block` allowed cells."""
    for _ in range(block - 1):
        allowed &= allowed >> 1
    return allowed


def _cover(starts: int, block: int) -> int:
    """The cells that a block covers from any of these starts."""
    for _ in range(block - 1):
        starts |= starts << 1
    return starts


def _spread(seeds: int, allowed: int) -> int:
    """The allowed cells that can be reached by walking right from a seed.

    Adding a seed to a run of ones carries to the end of the run, and flips every bit on the way.
    """
    seeds &= allowed
    return ((allowed + seeds) ^ allowed | seeds) & allowed


def _spread_left(seeds: int, allowed: int) -> int:
    """A carry runs only one way, so this walk doubles its stride instead."""
    reached, stride = seeds & allowed, 1
    while more := (reached >> stride) & allowed & ~reached:
        reached |= more
        allowed &= allowed >> stride
        stride *= 2
    return reached
