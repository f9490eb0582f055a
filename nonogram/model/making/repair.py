"""Change a few cells of a picture, so that line logic alone solves it.

Changes are added one by one, each the most helpful at the time. Early ones are often made needless
by later ones, so the rest of the work is taking some back, and mending the picture again.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from nonogram.model.making.attempt import Attempt
from nonogram.model.puzzle import Picture, Position, Puzzle

_MOST_ROUNDS, _TAKEN_BACK = 20, 8
_EFFORT = 2_400_000  # How many cells may be solved again while changes are taken back.


class Repair(NamedTuple):
    picture: Picture  # Always solvable line by line.
    changes: list[Position]  # Row by row.


def repair(picture: Picture, random: Random) -> Iterator[float | Repair]:
    """Yields its progress, from 0 to 1, after every short piece of work; and last, the result."""
    best = Attempt.of(Puzzle.from_picture(picture))
    if not best.is_solved:
        affordable = _EFFORT // (best.puzzle.width * best.puzzle.height)
        first_doubt, progress = best.doubt(), 0.0
        for attempt in _mend(best, affordable, random):
            progress = max(progress, (1 - attempt.doubt() / first_doubt) / 2)
            yield progress
        best = attempt

        rounds = min(_MOST_ROUNDS, len(best.changes) - 1, affordable // len(best.changes))
        for done in range(rounds):
            undone = best.flipped(_some_changes(best, _TAKEN_BACK, random))
            for attempt in _mend(undone, affordable, random):
                if attempt.is_solved and len(attempt.changes) <= len(best.changes):
                    best = attempt
                yield (1 + done / rounds) / 2
    yield Repair(best.picture, sorted(best.changes))


def _mend(attempt: Attempt, most_rechecks: int, random: Random) -> Iterator[Attempt]:
    """Change cells until it is solved, then take back those that it can do without.

    The changes must end: some cell can always be filled, and a cell once filled is never cleared.
    """
    touched = set(attempt.changes)
    while not attempt.is_solved:
        attempt = attempt.improved(touched, random)
        touched |= attempt.changes
        yield attempt
    for cell in _some_changes(attempt, most_rechecks, random):
        without = attempt.flipped([cell])
        attempt = without if without.is_solved else attempt
        yield attempt


def _some_changes(attempt: Attempt, most: int, random: Random) -> list[Position]:
    return random.sample(sorted(attempt.changes), min(most, len(attempt.changes)))
