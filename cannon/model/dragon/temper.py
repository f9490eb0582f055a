"""How the game grows harder: the longer the fight, the angrier the dragon."""

from typing import NamedTuple


class Temper(NamedTuple):
    speed: float  # Of his flight.
    pause: float  # The seconds between two balls.
    fall: float  # The seconds that a ball takes from his mouth to the shield.


CALM = Temper(speed=150, pause=3.0, fall=2.2)
FURIOUS = Temper(speed=260, pause=1.1, fall=0.7)
SECONDS_TO_FURY = 55


def temper_after(seconds: float) -> Temper:
    # Squared, so that his rage grows slowly at first: that is the time to aim.
    rage = min(1, seconds / SECONDS_TO_FURY) ** 2
    pairs = zip(CALM, FURIOUS, strict=True)
    return Temper(*(calm + (furious - calm) * rage for calm, furious in pairs))
