"""M and --mute. What M chooses is remembered, for all the games together."""

import sys
from typing import NamedTuple

from common.language import Language
from common.model.stored import StorageError
from common.storage import RecordFile
from common.view.engine import text
from common.view.sound.speaker import Speaker
from common.view.text import explain_storage


class SoundSetting(NamedTuple):
    muted: bool


class Muting:
    """`muted` silences this run, whatever is remembered."""

    def __init__(self, language: Language, muted: bool) -> None:
        self._language = language
        self._file = RecordFile("sound", SoundSetting, self._report, lock_seconds=0)
        self.speaker = Speaker(muted or self._was_muted())

    def toggle(self) -> str:
        """Returns what to tell the player: nothing, on a computer that has no sound."""
        speaker = self.speaker
        if not speaker.is_available:
            return ""
        speaker.mute(not speaker.muted)
        words = (text.SOUND_OFF if speaker.muted else text.SOUND_ON)(self._language)
        try:
            self._file.update(lambda _: [SoundSetting(speaker.muted)])
        except StorageError as error:
            self._report(error)
            return text.NOT_REMEMBERED(self._language, setting=words)
        # A muted game opens no device, so only now can it turn out that there is none.
        return words if speaker.is_available else text.NO_SOUND_DEVICE(self._language)

    def _was_muted(self) -> bool:
        try:
            return any(setting.muted for setting in self._file.load())
        except StorageError as error:
            self._report(error)
            return False

    def _report(self, error: StorageError) -> None:
        """On the console: this is not worth a dialog in the middle of a game."""
        print(explain_storage(error, self._language), file=sys.stderr)
