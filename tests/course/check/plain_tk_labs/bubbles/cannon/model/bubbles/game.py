"""The rules of the game."""

from cannon.model.bubbles.cluster import Cluster
from cannon.model.bubbles.flight import PARTS, Shot
from cannon.model.bubbles.grid import COLUMNS, FLOOR, RADIUS, Cell, around
from cannon.model.bubbles.tube import Tube
from common.model.scores import Ranking, Score

SINK = 2.5
REACH = 1.8 * RADIUS
RANKING = Ranking(key=lambda score: (-score.points,), length=10)


class Game:
    def __init__(self, random):
        self.rng = random
        self.cluster, self.tube = Cluster(random), Tube()
        self.shot = self.ending = None
        self.points = self.ticks = 0
        self.reload()

    @property
    def seconds(self):
        return self.ticks / 60

    def reload(self):
        self.loaded = self.rng.choice(sorted(set(self.cluster.bubbles.values())))

    def blow(self):
        if self.shot is None and self.ending is None:
            self.shot = Shot(self.tube.angle, self.loaded)

    def step(self):
        if self.ending:
            return
        self.ticks += 1
        self.cluster.ceiling += SINK / 60
        for _ in range(PARTS):
            if self.shot:
                self.fly()
        if not self.cluster.bubbles:
            self.ending = "won"
        elif self.cluster.centre(max(self.cluster.bubbles)).y + RADIUS >= FLOOR:
            self.ending = "lost"

    def gap(self, cell):
        return (self.cluster.centre(cell) - self.shot.position).length

    def fly(self):
        self.shot.nudge()
        hanging = self.cluster.bubbles
        nearest = min(hanging, key=self.gap, default=None)
        if nearest is not None and self.gap(nearest) < REACH:
            places = around(nearest)
        elif self.shot.position.y <= self.cluster.ceiling + RADIUS:
            places = [Cell(0, column) for column in range(COLUMNS)]
        else:
            return
        self.stick(min((cell for cell in places if cell not in hanging), key=self.gap))

    def stick(self, cell):
        hanging = self.cluster.bubbles
        hanging[cell] = self.shot.colour
        self.shot = None
        group = self.cluster.flood([cell], hanging[cell])
        if len(group) >= 3:
            for member in group:
                del hanging[member]
            self.points += len(group)
        if hanging:
            self.reload()

    def result(self):
        return Score(self.seconds, self.points) if self.ending == "won" else None
