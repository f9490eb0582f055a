"""The rules of one game."""

from common.model.arcade import WIDTH, ArcadeModel
from common.model.geometry import Vector
from common.model.scores import Score
from duckdefense.model.cloud import Cloud
from duckdefense.model.duck import KINDS, Duck


class Game(ArcadeModel):
    def __init__(self, level, random):
        super().__init__(random)
        self.level = level
        self.points = 0
        self.lives = 10
        self.ducks = []
        self.clouds = [self._make_cloud() for _ in range(level.clouds)]
        self._next_flock = 3.0

    def _make_cloud(self):
        place = Vector(self.random.uniform(0, WIDTH), self.random.uniform(60, 480))
        return Cloud(place, self.random.choice((-35, -25, 25, 35)))

    def _release_flock(self):
        rightwards = self.random.random() < 0.5
        for height in self.random.sample(range(60, 500, 40), self.random.randint(1, 2)):
            kind = self.random.choices(list(KINDS), weights=(12, 4, 2, 1))[0]
            self.ducks.append(Duck(kind, height, rightwards))
        self._next_flock += self.level.pause / (1 + self.seconds / 90)

    def _advance(self):
        if self.seconds >= self._next_flock:
            self._release_flock()
        for sprite in self.ducks + self.clouds:
            sprite.fly()
        staying = [duck for duck in self.ducks if not duck.is_gone()]
        self.lives = max(0, self.lives - len(self.ducks) + len(staying))
        self.ducks = staying
        if self.lives == 0:
            self.ending = "no lives"

    def shoot(self, point):
        if self.ending or any(cloud.outline().covers(point) for cloud in self.clouds):
            return
        targets = [duck for duck in self.ducks if duck.outline().covers(point)]
        if targets:
            duck = targets[-1]
            duck.clicks_left -= 1
            if duck.clicks_left == 0:
                self.ducks.remove(duck)
                self.points += duck.prize

    def result(self):
        return Score(self.seconds, self.points, level=self.level.title)
