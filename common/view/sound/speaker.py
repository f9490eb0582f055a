"""Plays sounds through pygame's mixer. Without pygame or a device, it is silent."""

from __future__ import annotations

import atexit
import os
import sys
import threading
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from common.view.sound.synth import RATE, Sound, samples

if TYPE_CHECKING:
    import pygame

CHANNELS = 6
# Shares of the loudest possible sample: a sound's loudness, its peak, and the peak of the mix.
_LOUDNESS, _HIGHEST_PEAK, _HIGHEST_SUM = 0.16, 0.7, 0.96
# The short sounds are the frequent ones. Each is made at several pitches, so as not to tire.
_SHORT_SECONDS, _PITCHES = 0.58, (1, 0.94, 1.06, 0.97, 1.03)
_SECONDS_TO_CLOSE = 1


class Speaker:
    """It opens the device on first use, and never while it is muted."""

    def __init__(self, muted: bool) -> None:
        self.muted = muted
        self._versions: dict[Sound, list[pygame.mixer.Sound]] = {}  # The last was played last.
        self._peaks: dict[pygame.mixer.Sound, float] = {}
        self._random = Random()  # Not the game's: a seed gives the same game with sound or without.

    @property
    def is_available(self) -> bool:
        return find_spec("pygame") is not None if self.muted else self._has_device

    def mute(self, muted: bool) -> None:
        self.muted = muted
        if muted:
            for version in self._peaks:
                version.stop()

    def prepare(self, sound: Sound) -> bool:
        """Compute a sound at one more pitch, so that no frame waits. True if pitches are left."""
        if self.muted or not self._has_device:
            return False
        from pygame import mixer

        versions = self._versions.setdefault(sound, [])
        is_short = max(tone.delay + tone.seconds for tone in sound) < _SHORT_SECONDS
        pitches = (_PITCHES if is_short else _PITCHES[:1])[len(versions) :]
        if pitches:
            data = _evenly_loud(sound, pitches[0])
            versions.insert(0, mixer.Sound(buffer=data))
            self._peaks[versions[0]] = max(map(abs, array("h", data))) / 32767
        return len(pitches) > 1

    def play(self, sounds: Iterable[Sound]) -> None:
        """Start them together. If all channels are busy, the oldest sound gives way."""
        for sound in dict.fromkeys(sounds):  # Ten equal hits at one moment are one sound.
            if not self.muted and self._has_device:
                from pygame import mixer

                version = self._next_version(sound)
                self._make_room_for(version)
                mixer.find_channel(force=True).play(version)

    def _next_version(self, sound: Sound) -> pygame.mixer.Sound:
        """Any but the one that was played last."""
        self.prepare(sound)  # A game that began muted has computed nothing ahead.
        versions = self._versions[sound]
        versions.append(versions.pop(self._random.randrange(max(1, len(versions) - 1))))
        return versions[-1]

    def _make_room_for(self, version: pygame.mixer.Sound) -> None:
        """The mixer adds its sounds up. Turn them all down if together they could clip."""
        from pygame import mixer

        playing = (mixer.Channel(number).get_sound() for number in range(CHANNELS))
        together = [version, *(each for each in playing if each in self._peaks)]
        peak = sum(self._peaks[each] for each in together)
        for each in together:
            each.set_volume(_HIGHEST_SUM / max(peak, _HIGHEST_SUM))

    @cached_property
    def _has_device(self) -> bool:
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or the game would ignore `kill`.
        try:
            with _without_error_output():
                from pygame import mixer

                # Only the mixer: pygame.init() would also start a window system beside Tk's.
                mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
        except (ImportError, RuntimeError):  # pygame.error is a RuntimeError.
            return False
        mixer.set_num_channels(CHANNELS)
        return True


def limit_wait_for_sound(status: int) -> None:
    """At exit, pygame waits for a stalled device for ever. Give it a second, then exit anyway."""
    mixer = sys.modules.get("pygame.mixer")
    if mixer is None:  # No sound was played.
        return
    exiting = threading.Event()

    def close_device() -> None:
        exiting.wait()
        mixer.quit()

    def wait_for_device() -> None:
        exiting.set()
        closer.join(_SECONDS_TO_CLOSE)
        if closer.is_alive():
            os._exit(status)  # Unlike sys.exit, it waits for nothing.

    closer = threading.Thread(target=close_device, daemon=True)
    closer.start()  # Already now: from Python 3.12 on, no thread can start at exit.
    atexit.register(wait_for_device)  # The last to be registered runs first, so before pygame's.


def _evenly_loud(sound: Sound, pitch: float) -> bytes:
    """All sounds are about equally loud. One whose tones are all soft gets down to half of that."""
    tones = tuple(
        tone._replace(start_hertz=tone.start_hertz * pitch, end_hertz=tone.end_hertz * pitch)
        for tone in sound
    )
    volume = min(1, max(tone.volume for tone in sound))
    return samples(tones, _HIGHEST_PEAK, _LOUDNESS * (1 + volume) / 2)


@contextmanager
def _without_error_output() -> Iterator[None]:
    """Linux's sound libraries write of a missing device straight to file 2, past sys.stderr."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    with Path(os.devnull).open("wb") as nowhere, os.fdopen(os.dup(2), "wb") as console:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(console.fileno(), 2)
