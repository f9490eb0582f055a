"""One line of a terminal that is rewritten in place. A file or a pipe gets none of it."""

from typing import TextIO


class ProgressLine:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._line = ""

    def write(self, line: str) -> None:
        if line != self._line and self._stream.isatty():
            self._line = line
            print(f"\r{line}", end="", file=self._stream, flush=True)

    def close(self) -> None:
        if self._line:
            # Spaces, since an old Windows console knows no escape codes. Two more cover a ^C.
            print(f"\r{' ' * len(self._line)}  \r", end="", file=self._stream, flush=True)
