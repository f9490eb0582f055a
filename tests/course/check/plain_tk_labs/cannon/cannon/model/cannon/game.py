"""The rules."""

from cannon.model.cannon.enemies import Helicopter, Paratrooper
from cannon.model.cannon.gun import DOME_RADIUS, GROUND, PIVOT, Gun
from common.model.arcade import HEIGHT, WIDTH, ArcadeModel
from common.model.geometry import Vector
from common.model.scores import Ranking, Score

RANKING = Ranking(key=lambda score: (-score.seconds, -score.points), length=10)


class Game(ArcadeModel):
    def __init__(self, random):
        super().__init__(random)
        self.gun = Gun()
        self.shells = []
        self.enemies = []
        self.landed = {-1: [], 1: []}
        self.points = 0
        self._direction = 0
        self._wait = 60

    def steer(self, direction):
        self._direction = direction

    def fire(self):
        if self.ending is None:
            self.shells.append(self.gun.shell())

    def _advance(self):
        self.gun.turn(self._direction)
        self._wait -= 1
        if self._wait <= 0:
            self._wait = max(60, 240 - int(self.seconds))
            x, y, speed = self.random.choice([(-40, 70, 2.2), (WIDTH + 40, 120, -2.2)])
            self.enemies.append(Helicopter(Vector(x, y), Vector(speed, 0)))
        for enemy in list(self.enemies):
            enemy.position += enemy.velocity
            if isinstance(enemy, Helicopter):
                self._fly(enemy)
            else:
                self._fall(enemy)
        for shell in list(self.shells):
            self._move(shell)
        for _side, men in self.landed.items():
            if len(men) >= 3:
                men[:] = [max(DOME_RADIUS, distance - 1.5) for distance in men]
                if men.count(DOME_RADIUS) >= 3:
                    self.ending = "blown up"

    def _fly(self, helicopter):
        x = helicopter.position.x
        if not -50 < x < WIDTH + 50:
            self.enemies.remove(helicopter)
        elif 30 < x < WIDTH - 30 and self.random.random() < 1 / 200:
            self.enemies.append(Paratrooper(helicopter.position + Vector(0, 30)))

    def _fall(self, man):
        offset, feet = man.position.x - PIVOT.x, man.position.y + 18
        if Vector(offset, feet - GROUND).length <= DOME_RADIUS:
            self.ending = "crushed"
        elif feet >= GROUND:
            self.enemies.remove(man)
            self.landed[1 if offset > 0 else -1].append(abs(offset))

    def _move(self, shell):
        start = shell.position
        shell.position = end = start + shell.velocity
        for enemy in self.enemies:
            if enemy.shape().entry(start, end) is not None:
                self.enemies.remove(enemy)
                self.shells.remove(shell)
                self.points += enemy.price
                return
        if not (0 <= end.x <= WIDTH and 0 <= end.y <= HEIGHT):
            self.shells.remove(shell)

    def result(self):
        return Score(int(self.seconds), self.points)
