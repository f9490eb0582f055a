"""Standard output that never stops a program, even when its reader is gone or its disk is full."""

import errno
import io
import os
import sys
from typing import Any, TextIO

from common.language import Language
from common.view import text

# What a write gives after `| head` has finished. Windows reports it as an invalid argument.
_READER_IS_GONE = (errno.EPIPE, errno.EINVAL)


class _Output:
    """Stands in for a stream. After a failed write, it throws the rest of the text away."""

    def __init__(self, stream: TextIO, language: Language) -> None:
        self.failed = False
        self._stream = stream
        self._language = language

    def write(self, words: str) -> int:
        try:
            self._stream.write(words)
            self._stream.flush()
        except OSError as error:
            # Python flushes once more on exit, so the unwritten text needs somewhere to go.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if error.errno not in _READER_IS_GONE:
                self.failed = True
                print(text.OUTPUT_LOST(self._language, cause=error.strerror), file=sys.stderr)
        return len(words)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def prepare_console(language: Language) -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # It was closed before the start, as pythonw.exe does.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file in a code page that may have no Cyrillic.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
            if stream is getattr(sys, f"__{name}__"):
                setattr(sys, name, _Output(stream, language))


def output_was_lost() -> bool:
    """A reader that left by its own choice has lost nothing."""
    return isinstance(sys.stdout, _Output) and sys.stdout.failed
