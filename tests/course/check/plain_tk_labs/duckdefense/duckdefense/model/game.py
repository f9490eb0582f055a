"""The rules."""

from common.model.arcade import STEP, WIDTH, ArcadeModel
from common.model.geometry import Vector
from common.model.scores import Score
from duckdefense.model.cloud import Cloud
from duckdefense.model.duck import Duck

SPEEDS = {1: 150, 5: 110, 10: 80, 20: 60}


class Game(ArcadeModel):
    def __init__(self, level, random):
        super().__init__(random)
        self.level = level
        self.points = 0
        self.lives = 10
        self.ducks = []
        self.clouds = [
            Cloud(Vector(random.uniform(0, WIDTH), random.uniform(60, 480)), 15)
            for _ in range(level.clouds)
        ]
        self._wait = 1.0

    def _advance(self):
        self._wait -= STEP
        if self._wait <= 0:
            self._wait = self.level.pause / (1 + self.seconds / 90)
            self._release()
        for cloud in self.clouds:
            cloud.move()
            if cloud.gone():
                cloud.position = Vector(-85, cloud.position.y)
        for duck in list(self.ducks):
            duck.move()
            if duck.gone():
                self.ducks.remove(duck)
                self.lives = max(0, self.lives - 1)
        if self.lives == 0:
            self.ending = "no lives"

    def _release(self):
        clicks = self.random.choices(list(SPEEDS), weights=[12, 5, 2, 1])[0]
        x, sign = self.random.choice([(-34, 1), (WIDTH + 34, -1)])
        place = Vector(x, self.random.uniform(60, 480))
        self.ducks.append(Duck(place, sign * SPEEDS[clicks], clicks))

    def shoot(self, point):
        if self.ending or any(cloud.shape().covers(point) for cloud in self.clouds):
            return
        for duck in reversed(self.ducks):
            if duck.shape().covers(point):
                duck.clicks_left -= 1
                if duck.clicks_left == 0:
                    self.ducks.remove(duck)
                    self.points += 10 * duck.clicks
                return

    def result(self):
        return Score(self.seconds, self.points, level=self.level.name)
