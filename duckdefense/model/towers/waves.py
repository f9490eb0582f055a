"""The timetable of the waves, and which ducks each brings."""

from random import Random

from duckdefense.model.duck import PINK, PURPLE, RED, YELLOW, Breed
from duckdefense.model.levels import Level

BREAK_SECONDS, WAVE_SECONDS = 9, 16  # A wave is announced during the break before it.

_DEBUTS = {PINK: 5, PURPLE: 3, RED: 1}  # The first wave of each breed.
_GROWTH = 1.19  # Each wave needs so many times the clicks of the one before...
_MOST_DUCKS = 60  # ...until it is this large.
_HASTE_A_WAVE = 0.025  # But the ducks never stop getting faster, so every game ends.


def wave_at(seconds: float) -> int:
    """The number of the wave that is announced or under way, from 1."""
    return 1 + int(seconds // (BREAK_SECONDS + WAVE_SECONDS))


class Wave:
    def __init__(self, number: int, level: Level, random: Random) -> None:
        self.number = number
        self.starts_at = number * (BREAK_SECONDS + WAVE_SECONDS) - WAVE_SECONDS  # In seconds.
        self.haste = level.haste + _HASTE_A_WAVE * (number - 1)
        self.waiting = _flock(number, level, random)  # The ducks that have yet to fly.
        self.ducks_a_minute = len(self.waiting) * 60 / (WAVE_SECONDS - 1)  # A second to spare.


def _flock(number: int, level: Level, random: Random) -> list[Breed]:
    """Every seed gives a wave the same strength, so that no rank is a matter of luck."""
    clicks = round(level.ducks_a_minute * _GROWTH ** (number - 1))
    flock: list[Breed] = []
    for breed, debut in _DEBUTS.items():  # Each takes its share of what the tougher ones have left.
        if number >= debut:
            share = min(0.7, 0.25 + 0.03 * number) if breed is not RED else 0.7
            count = max(1, int(clicks * share / breed.clicks))
            flock += [breed] * count
            clicks -= count * breed.clicks
    flock = (flock + [YELLOW] * min(clicks, _MOST_DUCKS))[:_MOST_DUCKS]
    random.shuffle(flock)
    return flock
