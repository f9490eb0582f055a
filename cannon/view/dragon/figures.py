"""The dragon and the knight: which picture of each fits the moment."""

from collections.abc import Iterator

from cannon.model.dragon.effects import Event
from cannon.model.dragon.game import Ending, Game
from cannon.view.dragon.art import dragon, fire, knight
from common.model.geometry import Vector
from common.view.engine.sprites import Placed, Sprite, Sprites, frame_at

_WING_STEPS, _STRIDE_STEPS = 5, 4  # How long one frame lasts.
_TURNING_SPEED = 70  # Any slower, and the dragon is in the middle of a turn.
_HURT_SECONDS, _TUMBLE_SECONDS, _SPLASH_SECONDS = 0.25, 0.8, 0.8
_GRAVE_Y = 434  # Where he meets the sea: low enough to be seen below the ending's card.
_SIDES = -1, 1


class DragonFigure:
    def __init__(self, sprites: Sprites, game: Game) -> None:
        self._game = game
        self._flying = {
            side: sprites.animation(dragon.WING_FRAMES, dragon.flying, side) for side in _SIDES
        }
        self._tumbling = {
            side: sprites.animation(dragon.TUMBLE_FRAMES, dragon.tumbling, side) for side in _SIDES
        }
        self._turning = {side: sprites.plan(dragon.turning, side) for side in _SIDES}
        self._hurt = {side: sprites.plan(dragon.hurt, side) for side in _SIDES}
        self._sunken = sprites.plan(dragon.sunken)
        self._splash = sprites.animation(fire.FRAMES, fire.splash, 2.8)

    def sprites(self) -> Iterator[Placed]:
        if self._game.ending is Ending.DRAGON_KILLED:
            yield from self._dying(self._game.seconds_since_ending)
        else:
            yield self._pose(), self._game.dragon.position

    def _pose(self) -> Sprite:
        game, facing = self._game, self._game.dragon.facing
        if any(
            each.event is Event.DRAGON_HIT and game.age(each) < _HURT_SECONDS
            for each in game.effects
        ):
            return self._hurt[facing]()
        # He also starts from rest, and hovers over a town that is lost.
        if game.ending is None and 0 < abs(game.dragon.velocity) < _TURNING_SPEED:
            return self._turning[facing]()
        return self._flying[facing][game.steps // _WING_STEPS % dragon.WING_FRAMES]

    def _dying(self, seconds: float) -> Iterator[Placed]:
        start = self._game.dragon.position
        grave = Vector(start.x, _GRAVE_Y)
        fallen, sunk = seconds / _TUMBLE_SECONDS, (seconds - _TUMBLE_SECONDS) / _SPLASH_SECONDS
        if fallen < 1:
            frames = self._tumbling[self._game.dragon.facing]
            yield frame_at(frames, fallen), start + (grave - start) * fallen**2
            return
        yield self._sunken(), grave
        if sunk < 1:
            yield frame_at(self._splash, sunk), grave + Vector(0, 18)


class KnightFigure:
    def __init__(self, sprites: Sprites, game: Game) -> None:
        self._game = game
        self._standing = sprites.plan(knight.standing)
        self._running = {
            side: sprites.animation(knight.RUN_FRAMES, knight.running, side) for side in _SIDES
        }
        self._cheering = sprites.plan(knight.cheering)
        self._kneeling = sprites.plan(knight.kneeling)

    def sprites(self) -> Iterator[Placed]:
        yield self._pose(), Vector(self._game.knight.x, knight.KNIGHT_Y)

    def _pose(self) -> Sprite:
        game = self._game
        if game.ending is not None:
            return self._cheering() if game.ending is Ending.DRAGON_KILLED else self._kneeling()
        if game.knight.direction:
            frame = game.steps // _STRIDE_STEPS % knight.RUN_FRAMES
            return self._running[game.knight.direction][frame]
        return self._standing()
