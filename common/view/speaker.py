"""Plays sounds through pygame's mixer. Without pygame or a device, it is silent."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from common.view.synth import RATE, Sound, samples

if TYPE_CHECKING:
    import pygame

# The mixer adds its channels up. With an equal share for each, the sum can never clip.
CHANNELS = 6
_SHARE = 0.96 / CHANNELS


class Speaker:
    """It opens the device on first use, and never while it is muted."""

    def __init__(self, muted: bool) -> None:
        self._muted = muted
        self._ready: dict[Sound, pygame.mixer.Sound] = {}

    @property
    def muted(self) -> bool:
        return self._muted

    @property
    def is_available(self) -> bool:
        return find_spec("pygame") is not None if self._muted else self._has_device

    def mute(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            for sound in self._ready.values():
                sound.stop()

    def prepare(self, sound: Sound) -> None:
        """Compute a sound now, so that no frame has to wait for it."""
        if sound not in self._ready and not self._muted and self._has_device:
            from pygame import mixer

            self._ready[sound] = mixer.Sound(buffer=samples(sound, _SHARE))

    def play(self, sounds: Iterable[Sound]) -> None:
        """Start them together. If all channels are busy, the oldest sound gives way."""
        for sound in dict.fromkeys(sounds):  # Ten equal hits at one moment are one sound.
            if not self._muted and self._has_device:
                from pygame import mixer

                self.prepare(sound)
                mixer.find_channel(force=True).play(self._ready[sound])

    @cached_property
    def _has_device(self) -> bool:
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or the game would ignore `kill`.
        try:
            with _without_complaints():
                from pygame import mixer

                # Only the mixer: pygame.init() would also start a window system beside Tk's.
                mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
        except (ImportError, RuntimeError):  # pygame.error is a RuntimeError.
            return False
        mixer.set_num_channels(CHANNELS)
        return True


@contextmanager
def _without_complaints() -> Iterator[None]:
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
