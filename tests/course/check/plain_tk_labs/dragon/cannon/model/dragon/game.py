"""The rules of the game."""

from cannon.model.dragon.balls import FallingBall, ReflectedBall
from cannon.model.dragon.dragon import Dragon
from cannon.model.dragon.knight import REACH, SHIELD_Y, Knight
from common.model.geometry import Vector
from common.model.scores import Score

SEA_Y = 400
TOWN_Y = 590
PAUSE = (2, 3.5)
SPREAD = 350


class Game:
    def __init__(self, random):
        self.rng = random
        self.dragon, self.knight = Dragon(), Knight()
        self.falling, self.reflected = [], []
        self.seconds, self.town_hits, self.ending = 0, 0, None
        self.next_ball = random.uniform(*PAUSE)

    def run(self, direction):
        self.knight.direction = direction

    def step(self):
        if self.ending:
            return
        self.seconds += 1 / 60
        self.dragon.fly()
        self.knight.move()
        if self.seconds >= self.next_ball:
            self.next_ball = self.seconds + self.rng.uniform(*PAUSE)
            self.falling.append(FallingBall(self.dragon.position + Vector(0, 30)))
        self.reflected = [ball for ball in self.reflected if self.keeps_flying(ball)]
        self.falling = [ball for ball in self.falling if self.keeps_falling(ball)]
        if self.dragon.hits >= 5:
            self.ending = "won"
        elif self.town_hits >= 10:
            self.ending = "lost"

    def keeps_falling(self, ball):
        before = ball.position.y
        ball.move()
        offset = (ball.position.x - self.knight.x) / REACH
        if before < SHIELD_Y <= ball.position.y and abs(offset) <= 1:
            start = Vector(ball.position.x, SHIELD_Y)
            self.reflected.append(ReflectedBall(start, offset * SPREAD))
            return False
        if ball.position.y >= TOWN_Y:
            self.town_hits += 1
            return False
        return True

    def keeps_flying(self, ball):
        ball.move()
        if self.dragon.touches(ball.position):
            self.dragon.hits += 1
            return False
        return ball.vy < 0 or ball.position.y < SEA_Y

    def result(self):
        return Score(self.seconds, misses=self.town_hits) if self.ending == "won" else None
