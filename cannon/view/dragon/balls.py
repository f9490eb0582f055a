"""The balls of plasma, and the marks that help the player to meet and aim them."""

from collections.abc import Iterator, Sequence

from cannon.model.dragon.game import SEA_Y, Game
from cannon.model.dragon.knight import SHIELD_Y
from cannon.view.dragon.art import fire
from common.model.geometry import Vector
from common.view.engine.sprites import Placed, Sprite, Sprites, frame_at

_WARNING_SECONDS = 0.5  # A ball swells in the dragon's mouth for this long.
_TAIL = (26, 0.2), (19, 0.4), (11, 0.6)  # How far behind a ball each spark is, and its size.
_AIM_DOTS, _STEPS_PER_DOT = 8, 2


class Balls:
    def __init__(self, sprites: Sprites, game: Game) -> None:
        self._game = game
        self._hot = sprites.animation(fire.BALL_SIZES, fire.ball, fire.HOT)
        self._cool = sprites.animation(fire.BALL_SIZES, fire.ball, fire.COOL)
        self._dot = sprites.get(fire.aim_dot)
        self._mark = sprites.get(fire.landing_mark)

    def far(self) -> Iterator[Placed]:
        """Balls that have missed. They shrink as they go out to sea, behind the dragon."""
        for ball in self._game.reflected:
            if not ball.is_rising:
                size = 1 - 0.5 * ball.position.y / SEA_Y
                yield from _comet(self._cool, ball.position, ball.velocity, size)

    def near(self) -> Iterator[Placed]:
        game = self._game
        yield from self._aim()
        if game.ending is None and game.seconds_to_spit < _WARNING_SECONDS:
            swollen = 1 - game.seconds_to_spit / _WARNING_SECONDS
            yield frame_at(self._hot, swollen), game.dragon.mouth
        for falling in game.falling:
            yield from _comet(self._hot, falling.position, falling.velocity, 1)
        for ball in game.reflected:
            if ball.is_rising:
                yield from _comet(self._cool, ball.position, ball.velocity, 1)

    def _aim(self) -> Iterator[Placed]:
        """Where the next ball will come down, and how it would leave the shield as it is now."""
        for ball in self._game.incoming()[:1]:
            x = ball.x_at(SHIELD_Y)
            yield self._mark, Vector(x, SHIELD_Y)
            if imagined := self._game.knight.reflection(x):
                for _ in range(_AIM_DOTS):
                    for _ in range(_STEPS_PER_DOT):
                        imagined.move()
                    yield self._dot, imagined.position


def _comet(
    sizes: Sequence[Sprite], position: Vector, velocity: Vector, size: float
) -> Iterator[Placed]:
    for distance, share in _TAIL:
        spark = position - Vector.polar(distance * size, velocity.degrees)
        yield frame_at(sizes, size * share), spark
    yield frame_at(sizes, size), position
