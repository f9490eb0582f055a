"""The rules of one game."""

from cannon.model.bubbles.cluster import Cluster
from cannon.model.bubbles.flight import Shot
from cannon.model.bubbles.tube import Tube
from common.model.arcade import STEP, ArcadeModel
from common.model.scores import Ranking, Score

SINKING = 2.5
SLICES = 2
RANKING = Ranking(key=lambda score: (-score.points,), length=10)


class Game(ArcadeModel):
    def __init__(self, random):
        super().__init__(random)
        self.cluster = Cluster(self.random)
        self.tube = Tube()
        self.points = 0
        self.shot = None
        self.loaded = self.random.choice(self.cluster.paints())

    def blow(self):
        if self.shot is None and self.ending is None:
            self.shot = Shot(self.tube.angle, self.loaded)

    def _advance(self):
        self.cluster.ceiling += SINKING * STEP
        for _ in range(SLICES):
            if self.shot is not None:
                self._move_shot()
        if self.cluster.on_floor():
            self.ending = "lost"

    def _move_shot(self):
        self.shot.fly(STEP / SLICES)
        cell = self.cluster.berth(self.shot.position)
        if cell is None:
            return
        self.cluster.bubbles[cell] = self.shot.paint
        self.shot = None
        self.points += self.cluster.pop(cell)
        if self.cluster.bubbles:
            self.loaded = self.random.choice(self.cluster.paints())
        else:
            self.ending = "won"

    def result(self):
        return Score(self.seconds, self.points) if self.ending == "won" else None
