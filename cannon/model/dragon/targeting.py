"""Where the dragon sends his next ball: always within the knight's reach, but awkward to return."""

from collections.abc import Sequence
from random import Random

from cannon.model.dragon.balls import RISE_SECONDS, FallingBall
from cannon.model.dragon.dragon import Dragon
from cannon.model.dragon.knight import SHIELD_REACH, SHIELD_Y, TOP_SPEED, WALL_LEFT, WALL_RIGHT
from common.model.geometry import clamp

_SPREAD = 160  # He wishes to spit at most this far to either side of his mouth.
# Even near a tower the knight has room to meet a ball with either side of his shield.
_LEFTMOST, _RIGHTMOST = WALL_LEFT + SHIELD_REACH, WALL_RIGHT - SHIELD_REACH
_CHOICES = 3
_SPARE_SECONDS = 0.35  # For the player to notice a ball, and for the knight to gather speed.


def reachable(knight_x: float, incoming: Sequence[FallingBall], fall: float) -> tuple[float, float]:
    """The stretch of wall that the knight can get to in `fall` seconds, missing no earlier ball."""
    start, seconds = knight_x, fall
    if incoming:
        start = incoming[-1].x_at(SHIELD_Y)
        seconds -= incoming[-1].seconds_to(SHIELD_Y)
    reach = TOP_SPEED * (seconds - _SPARE_SECONDS)
    return start - reach, start + reach


def choose_place(
    random: Random, dragon: Dragon, fall: float, stretch: tuple[float, float]
) -> float:
    """Of a few places near him, the one that he will be farthest from when the ball returns.

    So a ball that is merely blocked seldom finds him, and the player has to aim.
    """
    left = max(dragon.mouth.x - _SPREAD, _LEFTMOST)
    right = min(dragon.mouth.x + _SPREAD, _RIGHTMOST)
    places = [clamp(random.uniform(left, right), *stretch) for _ in range(_CHOICES)]
    later = dragon.x_after(fall + RISE_SECONDS)
    return max(places, key=lambda place: abs(place - later))
