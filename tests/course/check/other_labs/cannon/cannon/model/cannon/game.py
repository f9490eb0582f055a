"""The rules of one game."""

from enum import Enum, auto

from cannon.model.cannon.enemies import Helicopter
from cannon.model.cannon.gun import BODY, GROUND, PIVOT, Gun
from common.model.arcade import STEP, ArcadeModel
from common.model.scores import Ranking, Score

RANKING = Ranking(key=lambda score: (-score.seconds, -score.points), length=10)
WALK_SPEED = 60


class Ending(Enum):
    BOARDED = auto()
    BLOWN_UP = auto()


class Game(ArcadeModel):
    def __init__(self, random):
        super().__init__(random)
        self.gun = Gun()
        self.shells = []
        self.enemies = []
        self.points = 0
        self.landed = {-1: [], 1: []}  # side -> distances from the middle of the field
        self._next_flight = 2

    def steer(self, direction):
        self.gun.turning = direction

    def fire(self):
        if self.ending is None and (shell := self.gun.shoot()):
            self.shells.append(shell)

    def result(self):
        return Score(int(self.seconds), self.points)

    def _advance(self):
        self.gun.update()
        if self.seconds >= self._next_flight:
            self.enemies.append(Helicopter(self.random))
            self._next_flight += max(2, 7 - self.seconds / 30)
        for enemy in list(self.enemies):
            enemy.move()
            if isinstance(enemy, Helicopter):
                self._fly(enemy)
            else:
                self._fall(enemy)
        self.shells = [shell for shell in self.shells if self._carry(shell)]
        self._march()

    def _fly(self, helicopter):
        if helicopter.is_gone():
            self.enemies.remove(helicopter)
        elif trooper := helicopter.drop():
            self.enemies.append(trooper)

    def _fall(self, trooper):
        feet = trooper.feet()
        if BODY.covers(feet):
            self.ending = Ending.BOARDED
        elif feet.y >= GROUND:
            self.enemies.remove(trooper)
            self.landed[-1 if feet.x < PIVOT.x else 1].append(abs(feet.x - PIVOT.x))

    def _march(self):
        for squad in self.landed.values():
            if len(squad) >= 3:
                squad[:] = [max(BODY.radius_x, way - WALK_SPEED * STEP) for way in squad]
                if sum(way <= BODY.radius_x for way in squad) >= 3:
                    self.ending = Ending.BLOWN_UP

    def _carry(self, shell):
        """Move the shell and tell whether it is still flying."""
        start = shell.position
        shell.position += shell.velocity * STEP
        shares = {enemy: enemy.shape().entry(start, shell.position) for enemy in self.enemies}
        touched = [enemy for enemy in shares if shares[enemy] is not None]
        if not touched:
            return shell.is_on_field()
        victim = min(touched, key=shares.get)
        self.enemies.remove(victim)
        self.points += victim.PRICE
        return False
