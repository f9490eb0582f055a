"""The rules of one game."""

from enum import Enum, auto

from cannon.model.dragon.balls import RADIUS, FallingBall, ReflectedBall
from cannon.model.dragon.dragon import Dragon
from cannon.model.dragon.knight import SHIELD_HALF, SHIELD_Y, Knight
from common.model.arcade import WIDTH, ArcadeModel
from common.model.geometry import Vector
from common.model.scores import Score

ROOFS_Y = 585
TOWN_LIVES = 10
DRAGON_LIVES = 5
DRIFT_PER_PIXEL = 8


class Outcome(Enum):
    SAVED = auto()
    BURNT = auto()


class Game(ArcadeModel):
    def __init__(self, random):
        super().__init__(random)
        self.dragon = Dragon(self.random.uniform(300, WIDTH - 300))
        self.knight = Knight()
        self.falling = []
        self.reflected = []
        self.town_hits = 0
        self._next_spit = 1.5

    def run(self, direction):
        self.knight.heading = direction

    def result(self):
        if self.ending is Outcome.SAVED:
            return Score(self.seconds, misses=self.town_hits)
        return None

    def _advance(self):
        self.dragon.fly()
        self.knight.move()
        if self.seconds >= self._next_spit:
            self.falling.append(FallingBall(self.dragon.position + Vector(0, 30)))
            self._next_spit = self.seconds + self.random.uniform(1.6, 3.8)
        self.reflected = [ball for ball in self.reflected if self._keeps_flying(ball)]
        self.falling = [ball for ball in self.falling if self._keeps_falling(ball)]
        if self.town_hits >= TOWN_LIVES:
            self.ending = Outcome.BURNT
        elif self.dragon.hits >= DRAGON_LIVES:
            self.ending = Outcome.SAVED

    def _keeps_falling(self, ball):
        before = ball.position.y
        ball.move()
        offset = ball.position.x - self.knight.x
        if before < SHIELD_Y <= ball.position.y and abs(offset) <= SHIELD_HALF + RADIUS:
            self.reflected.append(ReflectedBall(ball.position, offset * DRIFT_PER_PIXEL))
            return False
        if ball.position.y >= ROOFS_Y:
            self.town_hits += 1
            return False
        return True

    def _keeps_flying(self, ball):
        before = ball.position
        ball.move()
        if ball.rising and self.dragon.body.entry(before, ball.position) is not None:
            self.dragon.hits += 1
            return False
        return not ball.sunk
