"""Sparks and splashes, animated by the age of the model's effects, and a victory's fireworks."""

from collections.abc import Iterator

from cannon.model.dragon.effects import Event
from cannon.model.dragon.game import Ending, Game
from cannon.view.dragon.art import fire
from common.model.geometry import Vector
from common.view.engine.sprites import Placed, Sprites, frame_at

_BURST_SECONDS, _SPLASH_SECONDS, _FIREWORK_SECONDS = 0.4, 0.7, 0.9
# They go off round the ending's card.
_FIREWORKS = Vector(95, 200), Vector(640, 100), Vector(865, 240), Vector(320, 105)


class Effects:
    def __init__(self, sprites: Sprites, game: Game) -> None:
        self._game = game
        small = sprites.animation(fire.FRAMES, fire.burst, fire.GOLDEN, 28)
        hot = sprites.animation(fire.FRAMES, fire.burst, fire.HOT, 56)
        cool = sprites.animation(fire.FRAMES, fire.burst, fire.COOL, 56)
        self._rockets = hot, cool
        self._animations = {
            Event.REFLECTION: (small, _BURST_SECONDS),
            Event.FIZZLE: (small, _BURST_SECONDS),
            Event.TOWN_HIT: (hot, _BURST_SECONDS),
            Event.DRAGON_HIT: (cool, _BURST_SECONDS),
            Event.SPLASH: (sprites.animation(fire.FRAMES, fire.splash, 1), _SPLASH_SECONDS),
        }

    def sprites(self) -> Iterator[Placed]:
        for effect in self._game.effects:
            frames, seconds = self._animations[effect.event]
            if (progress := self._game.age(effect) / seconds) < 1:
                yield frame_at(frames, progress), effect.position
        if self._game.ending is Ending.DRAGON_KILLED:
            yield from self._fireworks(self._game.seconds_since_ending / _FIREWORK_SECONDS)

    def _fireworks(self, rounds: float) -> Iterator[Placed]:
        for number, place in enumerate(_FIREWORKS):
            progress = rounds - 1 - number / len(_FIREWORKS)
            if progress >= 0:
                yield frame_at(self._rockets[number % 2], progress % 1), place
