"""Who comes when: the attack grows with every wave, and never stops growing."""

from random import Random
from typing import NamedTuple

from cannon.model.cannon.enemies import OFFSTAGE, Aircraft, Bomber, Helicopter
from common.model.arcade import STEP, STEPS_PER_SECOND, WIDTH
from common.model.geometry import Vector

WAVE_SECONDS = 20
FIRST_BOMBER_WAVE = 3
BOMBER_LANE = 44
HELICOPTER_LANES = {1: 104, -1: 162}  # One for each direction, so that they never collide.
DROP_ZONE = range(40, WIDTH - 39, 20)  # Each x over which a paratrooper may jump.
BOMB_RUN = range(120, 361)  # How far a bomber is from its edge when it drops the bomb.


class Wave(NamedTuple):
    """Speeds have limits, so that all can be shot in time. The numbers of enemies have none."""

    number: int

    @property
    def helicopter_gap(self) -> float:
        """In seconds, on average."""
        return 24 / (5 + self.number)

    @property
    def bomber_gap(self) -> float:
        return 150 / (6 + self.number)

    @property
    def most_troopers(self) -> int:
        """In one helicopter."""
        return min(2 + self.number // 4, 6)

    @property
    def aircraft_speed(self) -> float:
        return min(100 + 6 * self.number, 180)

    @property
    def parachute_speed(self) -> float:
        return min(46 + 3 * self.number, 85)

    @property
    def bomb_speed(self) -> float:
        return min(95 + 4 * self.number, 145)


class Waves:
    def __init__(self, random: Random, first: int) -> None:
        self._random = random
        self._first = first
        self._steps = 0
        self._until_helicopter = 0.0
        self._until_bomber = WAVE_SECONDS / 4

    @property
    def current(self) -> Wave:
        return Wave(self._first + self._steps // (WAVE_SECONDS * STEPS_PER_SECOND))

    @property
    def seconds_into_wave(self) -> float:
        return self._steps / STEPS_PER_SECOND % WAVE_SECONDS

    def step(self) -> list[Aircraft]:
        """The aircraft that arrive in this step."""
        self._steps += 1
        wave = self.current
        arrivals: list[Aircraft] = []
        self._until_helicopter -= STEP
        if self._until_helicopter <= 0:
            self._until_helicopter = self._about(wave.helicopter_gap)
            arrivals.append(self._helicopter(wave))
        if wave.number >= FIRST_BOMBER_WAVE:
            self._until_bomber -= STEP
        if self._until_bomber <= 0:
            self._until_bomber = self._about(wave.bomber_gap)
            arrivals.append(self._bomber(wave))
        return arrivals

    def _about(self, seconds: float) -> float:
        return seconds * self._random.uniform(0.7, 1.3)

    def _helicopter(self, wave: Wave) -> Helicopter:
        facing = self._random.choice((-1, 1))
        start = Vector(_from_edge(-OFFSTAGE, facing), HELICOPTER_LANES[facing])
        drops = self._random.sample(DROP_ZONE, self._random.randint(1, wave.most_troopers))
        return Helicopter(start, facing * wave.aircraft_speed, drops, wave.parachute_speed)

    def _bomber(self, wave: Wave) -> Bomber:
        facing = self._random.choice((-1, 1))
        start = Vector(_from_edge(-OFFSTAGE, facing), BOMBER_LANE)
        drop = _from_edge(self._random.choice(BOMB_RUN), facing)
        return Bomber(start, facing * wave.aircraft_speed, [drop], wave.bomb_speed)


def _from_edge(distance: float, facing: int) -> float:
    """The x that lies `distance` in from the edge where such an aircraft enters."""
    return distance if facing > 0 else WIDTH - distance
