"""Sound effects made of arithmetic: a few tones that slide in pitch and die away."""

import math
from array import array
from functools import cache
from random import Random
from typing import NamedTuple

RATE = 22050  # Samples a second.

# A timbre is the strength of each overtone, from the lowest. Noise has none.
Timbre = tuple[float, ...]
PURE: Timbre = (1,)
BELL: Timbre = (1, 0, 0.3, 0, 0.1)
HORN: Timbre = (1, 0.6, 0.4, 0.25, 0.15, 0.1)
NOISE: Timbre = ()

_CYCLE = 512  # Points in one cycle of a wave.
_NOISE_CYCLES = 256  # Noise must not repeat soon, or it would have a pitch of its own.
_ATTACK = RATE // 250  # A tone that began at full strength would click.
_EAR = RATE // 10  # The ear judges loudness over about a tenth of a second.


class Tone(NamedTuple):
    timbre: Timbre
    start_hertz: float
    end_hertz: float
    seconds: float
    volume: float = 1  # From 0 to 1.
    delay: float = 0  # Seconds after the start of its sound.


Sound = tuple[Tone, ...]


def tune(timbre: Timbre, semitones: list[int], beat: float, volume: float = 0.7) -> Sound:
    """Notes one after another, counted from the C above middle C. The last one rings longer."""
    tones = []
    for number, semitone in enumerate(semitones):
        hertz = 523.25 * 2 ** (semitone / 12)
        beats = 4 if number == len(semitones) - 1 else 1.5
        tones.append(Tone(timbre, hertz, hertz, beats * beat, volume, delay=number * beat))
    return tuple(tones)


def samples(sound: Sound, limit: float, loudness: float) -> bytes:
    """16-bit mono. No sample exceeds `limit`, which is a share of the loudest possible one.

    The sound is turned up or down to `loudness`, as far as `limit` allows.
    """
    mix = [0.0] * max(round(tone.delay * RATE) + round(tone.seconds * RATE) for tone in sound)
    for tone in sound:
        _add(tone, mix)
    peak = max(max(mix), -min(mix))
    gain = 32767 * min(loudness / _loudness(mix), limit / peak) if peak else 0
    return array("h", [int(value * gain) for value in mix]).tobytes()


def _loudness(mix: list[float]) -> float:
    """The root mean square of the loudest stretch. Peaks would not do: a short one seems quiet."""
    stretches = (mix[start : start + _EAR] for start in range(0, len(mix), _EAR // 10))
    return max(math.hypot(*stretch) for stretch in stretches) / math.sqrt(_EAR)


def _add(tone: Tone, mix: list[float]) -> None:
    wave, first, count = _wave(tone.timbre), round(tone.delay * RATE), round(tone.seconds * RATE)
    place, stride, length = 0.0, tone.start_hertz * _CYCLE / RATE, len(wave)
    slide = (tone.end_hertz / tone.start_hertz) ** (1 / count)
    for number in range(count):
        left = 1 - number / count
        strength = tone.volume * left * left * (number / _ATTACK if number < _ATTACK else 1)
        mix[first + number] += strength * wave[int(place) % length]
        place += stride
        stride *= slide


@cache
def _wave(timbre: Timbre) -> list[float]:
    """Values from -1 to 1, to be read round and round: the faster, the higher the pitch."""
    if timbre == NOISE:
        random, held = Random(0), _CYCLE // 8
        levels = [random.uniform(-1, 1) for _ in range(8 * _NOISE_CYCLES)]
        return [level for level in levels for _ in range(held)]
    angles = [math.tau * point / _CYCLE for point in range(_CYCLE)]
    overtones = list(enumerate(timbre, start=1))
    wave = [sum(share * math.sin(times * angle) for times, share in overtones) for angle in angles]
    peak = max(wave)
    return [value / peak for value in wave]
