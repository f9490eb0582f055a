"""Explosions, dust and points that float up. Each is drawn from nothing but its age."""

from collections.abc import Iterator

from cannon.model.cannon.enemies import Aircraft, Enemy, Helicopter, Paratrooper
from cannon.model.cannon.game import Ending, Game, Kill, Landing
from cannon.model.cannon.gun import GROUND, PIVOT
from cannon.view.cannon.art import aircraft, fire, troopers
from cannon.view.cannon.art.palette import RED, STEEL, TEAL
from common.model.arcade import WIDTH
from common.model.geometry import Vector, clamp
from common.view.engine.sprites import Placed, frame_at
from common.view.engine.stage import Stage

_SECONDS = 1.1  # By then every effect of a kill or a landing is over.
_FLASH_SECONDS = 0.3  # Until then an explosion is too bright to read the points against it.
_SMALL, _LARGE, _HUGE = 24, 56, 104  # The radii of explosions.
_GRAVITY = Vector(0, 620)
_PIECES_FALL = 110  # And then they are gone, so that nobody takes them for something to shoot.
_PIECES = [
    Vector.polar(speed, angle) for speed, angle in ((150, 30), (190, 75), (170, 125), (120, 165))
]


class Effects:
    def __init__(self, stage: Stage, game: Game) -> None:
        self._game = game
        self._sprite = stage.sprites.get
        self._layer = stage.add_layer()
        self._labels = stage.add_layer()
        self._explosions = {
            radius: stage.sprites.animation(fire.EXPLOSION_FRAMES, fire.explosion, radius)
            for radius in (_SMALL, _LARGE, _HUGE)
        }

    def draw(self) -> None:
        game = self._game
        recent = [effect for effect in game.effects if game.age(effect) < _SECONDS]
        placed: list[Placed] = []
        for effect in recent:
            if isinstance(effect, Kill):
                placed += self._kill(effect.enemy, game.age(effect))
            else:
                placed += self._puff(fire.DUST, effect.feet, game.age(effect) * 2)
                placed += self._canopy(effect.feet + Vector(0, -50), game.age(effect))
        if game.ending in (Ending.BLOWN_UP, Ending.BOMBED):
            placed += self._blast(game.seconds_since_ending)
        self._layer.draw(placed)
        self._labels.draw(self._rewards(recent))

    def _rewards(self, recent: list[Kill | Landing]) -> Iterator[Placed]:
        for kill in recent:
            if isinstance(kill, Kill) and (age := self._game.age(kill)) >= _FLASH_SECONDS:
                start = kill.enemy.position
                point = Vector(clamp(start.x, 24, WIDTH - 24), start.y + 8 - 26 * age)
                yield self._sprite(fire.reward, kill.enemy.points), point

    def _kill(self, enemy: Enemy, age: float) -> Iterator[Placed]:
        if isinstance(enemy, Paratrooper):
            yield from self._explosion(_SMALL, enemy.position, age / 0.35)
            if enemy.has_opened_parachute:
                yield from self._canopy(enemy.position + Vector(0, -36), age)
            return
        if isinstance(enemy, Aircraft):
            colour = TEAL if isinstance(enemy, Helicopter) else STEEL
            yield from self._wreckage(colour, enemy.position + enemy.velocity * (age / 2), age)
        yield from self._explosion(_LARGE, enemy.position, age / 0.55)

    def _blast(self, age: float) -> Iterator[Placed]:
        """The end of the cannon: a fireball, and then smoke for as long as you look."""
        for number in range(4):
            share = (age / 2 + number / 4) % 1
            drift = Vector(40 * share * share - 10 + 12 * (number % 2), -44 - 100 * share)
            yield from self._puff(fire.SMOKE, PIVOT + drift, share)
        yield from self._wreckage(RED, PIVOT, age, force=2)
        yield from self._explosion(_HUGE, PIVOT, age / 0.9)

    def _wreckage(self, colour: str, start: Vector, age: float, force: int = 1) -> Iterator[Placed]:
        for number, velocity in enumerate(_PIECES):
            degrees = (int(age * 16) + number) % 4 * 45
            point = start + velocity * (force * age) + _GRAVITY * (age * age / 2)
            if point.y < min(start.y + _PIECES_FALL, GROUND):
                yield self._sprite(aircraft.wreckage, colour, degrees), point

    def _canopy(self, start: Vector, age: float) -> Iterator[Placed]:
        if (frame := int(age * 11)) < troopers.OPENING_FRAMES:
            yield self._sprite(troopers.empty_canopy, frame), start + Vector(-40, 70) * age

    def _explosion(self, radius: int, centre: Vector, progress: float) -> Iterator[Placed]:
        if progress < 1:
            yield frame_at(self._explosions[radius], progress), centre

    def _puff(self, colour: str, centre: Vector, progress: float) -> Iterator[Placed]:
        if progress < 1:
            yield self._sprite(fire.puff, colour, int(progress * fire.PUFF_FRAMES)), centre
