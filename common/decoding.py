"""Turn the bytes of a text file into text. It must be in UTF-8, UTF-16 or UTF-32."""

import json
import re
from enum import Enum, auto
from typing import NamedTuple

_MAX_MEGABYTES = 2
MAX_BYTES = _MAX_MEGABYTES * 1024 * 1024

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
_DOS_END = "\x1a"  # DOS tools end a file with Ctrl+Z.
# CR CR LF is what a program writes on Windows when it adds "\r\n" to a file in text mode.
_LINE_END = re.compile(r"\r\r\n|\r\n|\r")


class BadFileError(Exception):
    """Why a user's file is refused: a problem, and facts such as `line` for a view to word."""

    def __init__(self, problem: Enum, /, **facts: object) -> None:
        super().__init__(problem)
        self.problem = problem
        self.facts = facts


class FileProblem(Enum):
    """What can be wrong with any text file. Each reader adds an Enum of its own."""

    MISSING = auto()
    NOT_A_FILE = auto()
    NO_PERMISSION = auto()
    UNREADABLE = auto()
    EMPTY = auto()
    TOO_BIG = auto()
    BINARY = auto()
    NOT_UNICODE = auto()


class Decoded(NamedTuple):
    text: str  # Every line end is "\n".
    encoding: str


def decode(data: bytes) -> Decoded:
    if len(data) > MAX_BYTES:
        raise BadFileError(FileProblem.TOO_BIG, limit=_MAX_MEGABYTES)
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        # Text in an old code page, such as cp1251, has no control bytes. Marked UTF-16 has.
        is_text = encoding == "utf-16" or not _is_binary(data.decode(errors="replace"))
        raise BadFileError(FileProblem.NOT_UNICODE if is_text else FileProblem.BINARY) from None
    if _is_binary(text):
        raise BadFileError(FileProblem.BINARY)
    text = text.lstrip("\ufeff").removesuffix(_DOS_END)
    if not text.strip():
        raise BadFileError(FileProblem.EMPTY)
    return Decoded(_LINE_END.sub("\n", text), encoding.removesuffix("-sig").upper())


def _is_binary(text: str) -> bool:
    return bool(_CONTROL_CHARACTER.search(text.removesuffix(_DOS_END)))
