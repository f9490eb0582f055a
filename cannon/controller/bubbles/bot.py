"""A bot with a person's limits: it needs time to look, and its hand is not exact."""

from collections.abc import Iterator
from random import Random

from cannon.model.bubbles.cluster import SMALLEST_GROUP
from cannon.model.bubbles.flight import find_route
from cannon.model.bubbles.game import Game
from cannon.model.bubbles.grid import Cell
from cannon.model.bubbles.tube import MAX_ANGLE, MIN_ANGLE
from common.controller.engine.arcade import Controller
from common.model.geometry import clamp

_GLANCE = 3  # Degrees between the directions it tries, one in each step.
_REACTION_STEPS = 18, 42  # Between seeing the tube in place and pressing Space.
_HAND_ERROR = 1.5  # Degrees.


class Bot(Controller):
    def __init__(self, game: Game, random: Random) -> None:
        self._game = game
        self._random = random
        self._arrows = self._play()

    def step(self) -> None:
        self._game.tube.tilt(next(self._arrows))

    def _play(self) -> Iterator[int]:
        """Yields the arrow that it holds in each step."""
        game, random = self._game, self._random
        while True:
            worths = {}
            for angle in range(MIN_ANGLE, MAX_ANGLE + 1, _GLANCE):
                route = find_route(game.cluster, angle)
                worths[angle] = self._worth(route.cell), -route.length
                yield 0
            best = max(worths, key=lambda angle: worths[angle])
            yield from self._turn_to(random.gauss(best, _HAND_ERROR))
            yield from [0] * random.randint(*_REACTION_STEPS)
            game.blow()
            while game.shot:
                yield 0

    def _worth(self, cell: Cell) -> float:
        """Popping is best, then making a pair, then staying high."""
        cluster = self._game.cluster
        group = cluster.group(cell, self._game.loaded)
        if len(group) >= SMALLEST_GROUP:
            return len(group) + len(cluster.left_loose(group))
        return len(group) - cell.row / 10

    def _turn_to(self, angle: float) -> Iterator[int]:
        """Hold an arrow until the tube has passed the angle, and then tap it back."""
        tube, angle = self._game.tube, clamp(angle, MIN_ANGLE, MAX_ANGLE)
        for _ in range(2):
            arrow = 1 if tube.angle > angle else -1
            while (tube.angle - angle) * arrow > 0:
                yield arrow
