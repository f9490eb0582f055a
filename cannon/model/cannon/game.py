"""The rules of Cannon: shoot down what comes, and last as long as you can."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from cannon.model.cannon.enemies import Aircraft, Bomb, Enemy, Paratrooper
from cannon.model.cannon.gun import DOME, GROUND, Gun, Shell
from cannon.model.cannon.squad import Squad
from cannon.model.cannon.waves import Waves
from common.model.arcade import ArcadeModel
from common.model.geometry import Vector
from common.model.scores import Ranking, Score

RANKING = Ranking(key=lambda score: (-score.seconds, -score.points), length=10)


class Ending(Enum):
    CAPTURED = auto()  # A paratrooper landed on the cannon.
    BLOWN_UP = auto()  # Three of them walked up to it.
    BOMBED = auto()


class Kill(NamedTuple):
    step: int
    enemy: Enemy


class Landing(NamedTuple):
    step: int
    feet: Vector


class Game(ArcadeModel[Kill | Landing]):
    def __init__(self, random: Random, first_wave: int = 1) -> None:
        super().__init__(random)
        self.gun = Gun()
        self.waves = Waves(random, first_wave)
        self.enemies: list[Enemy] = []
        self.shells: list[Shell] = []
        self.left, self.right = Squad(side=-1), Squad(side=1)
        self.captor: Vector | None = None  # Where a paratrooper stands on the cannon.
        self.points = 0

    def steer(self, direction: int) -> None:
        self.gun.steer(direction)

    def fire(self) -> None:
        if self.ending is None and (shell := self.gun.fire()):
            self.shells.append(shell)

    def result(self) -> Score:
        # Whole seconds, as the table shows them: of two rows with one time, more points win.
        return Score(int(self.seconds), self.points)

    def step(self) -> None:
        super().step()
        if self.seconds_since_ending:  # The result is settled, but what is in the air flies on.
            self._move_enemies()

    def _advance(self) -> None:
        self.gun.step()
        self.enemies += self.waves.step()
        self._move_shells()
        self._move_enemies()
        for squad in (self.left, self.right):
            squad.step()
            if squad.fuse == 0:
                self._end(Ending.BLOWN_UP)

    def _move_shells(self) -> None:
        for shell in list(self.shells):
            enemy = self._first_in_the_way(shell)
            shell.move()
            if enemy:
                self.enemies.remove(enemy)
                self.points += enemy.points
                self.effects.append(Kill(self.steps, enemy))
            if enemy or shell.is_gone:
                self.shells.remove(shell)

    def _first_in_the_way(self, shell: Shell) -> Enemy | None:
        hits = {each: when for each in self.enemies if (when := each.hit_by(shell)) is not None}
        return min(hits, key=lambda enemy: hits[enemy], default=None)

    def _move_enemies(self) -> None:
        for enemy in list(self.enemies):
            enemy.move()
            if isinstance(enemy, Aircraft):
                self._fly(enemy)
            elif isinstance(enemy, Paratrooper):
                self._descend(enemy)
            elif isinstance(enemy, Bomb) and DOME.covers(enemy.position):
                self.enemies.remove(enemy)
                self._end(Ending.BOMBED)

    def _fly(self, aircraft: Aircraft) -> None:
        if self.ending is None:
            self.enemies += aircraft.drop()
        if aircraft.has_left:
            self.enemies.remove(aircraft)

    def _descend(self, trooper: Paratrooper) -> None:
        feet = trooper.feet
        if self.ending is None and DOME.covers(feet):
            self.captor = feet
            self._end(Ending.CAPTURED)
        elif feet.y == GROUND:
            squad = self.left if feet.x < DOME.centre.x else self.right
            squad.join(feet.x)
        else:
            return
        self.enemies.remove(trooper)
        self.effects.append(Landing(self.steps, feet))

    def _end(self, ending: Ending) -> None:
        """Of two causes, the first one counts."""
        self.ending = self.ending or ending
        self.shells.clear()
