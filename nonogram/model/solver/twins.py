"""The commonest second solution: two black cells on a diagonal change to the other diagonal.

    #.      .#
    .#      #.

Looking for that takes a moment, where a search of a large and noisy picture could take hours.
"""

from itertools import pairwise

from nonogram.model.puzzle import Picture


def find_twin(picture: Picture) -> Picture | None:
    """Another picture with the same clues. None proves nothing."""
    columns = list(zip(*picture, strict=True))
    for y, (upper, lower) in enumerate(pairwise(picture)):
        for x in range(len(upper) - 1):
            if (
                upper[x] == lower[x + 1] != upper[x + 1] == lower[x]
                and _may_swap(upper, x)
                and _may_swap(lower, x)
                and _may_swap(columns[x], y)
                and _may_swap(columns[x + 1], y)
            ):
                return (*picture[:y], _swapped(upper, x), _swapped(lower, x), *picture[y + 2 :])
    return None


def _may_swap(line: tuple[bool, ...], offset: int) -> bool:
    """A black cell can change places with the white one beside it if no block is near them."""
    return not any(line[max(0, offset - 1) : offset] + line[offset + 2 : offset + 3])


def _swapped(line: tuple[bool, ...], offset: int) -> tuple[bool, ...]:
    return (*line[:offset], line[offset + 1], line[offset], *line[offset + 2 :])
