"""The model's effects as moving pictures. Each depends on its age alone, so a pause stills it."""

import math
from collections.abc import Iterator
from itertools import product

from common.model.arcade import WIDTH
from common.model.geometry import Vector, clamp
from common.view.engine.sprites import Painter, Placed, Sprites, frame_at
from duckdefense.model.duck import BREEDS, LEFT, RIGHT, Duck
from duckdefense.model.effects import Blocked, Downed, Escaped, Hit, Missed
from duckdefense.model.game import Game
from duckdefense.view.art import ducks, marks

_SECONDS: dict[Painter, float] = {
    marks.burst: 0.18,
    marks.ripple: 0.2,
    marks.shield: 0.4,
    marks.splash: 0.45,
    marks.alarm: 0.6,
}
_TUMBLE, _FLUTTER = range(0, 360, 30), range(0, 180, 30)  # The angles that are painted.
_GRAVITY, _HOP, _WATER = 1100, 170, 556


class Effects:
    def __init__(self, sprites: Sprites, game: Game) -> None:
        self._sprite = sprites.get
        self._game = game
        self._frames = {painter: sprites.animation(marks.FRAMES, painter) for painter in _SECONDS}
        self._paint_ahead(sprites)

    def _paint_ahead(self, sprites: Sprites) -> None:
        for pose in product(BREEDS, (LEFT, RIGHT), _TUMBLE):
            sprites.plan(ducks.tumbling, *pose)
        for breed, degrees in product(BREEDS, _FLUTTER):
            sprites.plan(ducks.feather, breed, degrees)
        for breed in BREEDS:
            sprites.plan(marks.reward, breed.clicks)
        sprites.plan(marks.broken_heart)

    def falling_ducks(self) -> Iterator[Placed]:
        for effect in self._game.effects:
            if isinstance(effect, Downed):
                yield from self._fall(effect, self._game.age(effect))

    def marks(self) -> Iterator[Placed]:
        for effect in self._game.effects:
            age = self._game.age(effect)
            match effect:
                case Missed():
                    yield from self._play(marks.ripple, effect.position, age)
                case Blocked():
                    yield from self._play(marks.shield, effect.position, age)
                case Hit() if age < 0.6:
                    yield from self._feathers(effect, age)
                    yield from self._play(marks.burst, effect.position, age)
                    yield from self._countdown(effect.duck)
                case Downed() if age < 0.8:
                    reward = self._sprite(marks.reward, effect.duck.breed.clicks)
                    yield reward, _in_sight(effect.position) - Vector(0, 30 + 40 * age)
                case Escaped() if age < 1.2:
                    yield from self._play(marks.alarm, _in_sight(effect.position, margin=0), age)
                    heart = self._sprite(marks.broken_heart)
                    yield heart, _in_sight(effect.position) - Vector(0, 30 * age)

    def _play(self, painter: Painter, point: Vector, age: float) -> Iterator[Placed]:
        if (progress := age / _SECONDS[painter]) < 1:
            yield frame_at(self._frames[painter], progress), point

    def _fall(self, downed: Downed, age: float) -> Iterator[Placed]:
        """It hops, tumbles down and splashes into the lake."""
        duck, start = downed.duck, downed.position
        landing = (_HOP + math.sqrt(_HOP**2 + 2 * _GRAVITY * (_WATER - start.y))) / _GRAVITY
        x = start.x + duck.velocity.x / 2 * min(age, landing)
        if age < landing:
            degrees = _TUMBLE[int(age * 20) % len(_TUMBLE)]
            y = start.y - _HOP * age + _GRAVITY * age**2 / 2
            yield self._sprite(ducks.tumbling, duck.breed, duck.direction, degrees), Vector(x, y)
        else:
            yield from self._play(marks.splash, Vector(x, _WATER), age - landing)

    def _countdown(self, duck: Duck) -> Iterator[Placed]:
        """The crosshair hides the number on a duck under fire, so it is repeated above."""
        if duck in self._game.ducks:
            above = duck.position - Vector(0, 50 * duck.breed.size)
            yield self._sprite(ducks.badge, duck.clicks_left), above

    def _feathers(self, hit: Hit, age: float) -> Iterator[Placed]:
        for number in range(3):
            heading = hit.step * 47 + number * 120  # Varied, without using the game's Random.
            flight = Vector.polar(70 * math.sqrt(age), heading) + Vector(0, 90 * age**2)
            degrees = _FLUTTER[int(heading + age * 10) % len(_FLUTTER)]
            yield self._sprite(ducks.feather, hit.duck.breed, degrees), hit.position + flight


def _in_sight(point: Vector, margin: float = 40) -> Vector:
    return Vector(clamp(point.x, margin, WIDTH - margin), point.y)
