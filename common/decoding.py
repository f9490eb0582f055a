"""Turn the bytes of a text file into text, whichever editor or program saved it."""

import codecs
import re
from enum import Enum, auto
from typing import NamedTuple

_MAX_MEGABYTES = 2
MAX_BYTES = _MAX_MEGABYTES * 1024 * 1024

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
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
    BROKEN_ENCODING = auto()


class Decoded(NamedTuple):
    text: str  # Every line end is "\n".
    encoding: str


def decode(data: bytes) -> Decoded:
    if len(data) > MAX_BYTES:
        raise BadFileError(FileProblem.TOO_BIG, limit=_MAX_MEGABYTES)
    text, encoding = _decode_marked(data) or _decode_unmarked(data)
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # DOS tools end a file with Ctrl+Z.
    if _CONTROL_CHARACTER.search(text):
        raise BadFileError(FileProblem.BINARY)
    if not text.strip():
        raise BadFileError(FileProblem.EMPTY)
    return Decoded(_LINE_END.sub("\n", text), encoding)


def _decode_marked(data: bytes) -> Decoded | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            try:
                return Decoded(data.decode(encoding), encoding)
            except UnicodeDecodeError:
                raise BadFileError(FileProblem.BROKEN_ENCODING, encoding=encoding) from None
    return None


def _decode_unmarked(data: bytes) -> Decoded:
    if b"\0" in data:
        # In UTF-16 half of every ASCII character is a zero byte; which half gives the byte order.
        first, second = data[0::2].count(0), data[1::2].count(0)
        guesses = [] if first and second else ["UTF-16BE" if first else "UTF-16LE"]
    else:
        guesses = ["UTF-8", "cp1251"]  # cp1251 accepts nearly anything, so it goes last.
    for encoding in guesses:
        try:
            return Decoded(data.decode(encoding), encoding)
        except UnicodeDecodeError:
            continue
    raise BadFileError(FileProblem.BINARY)
