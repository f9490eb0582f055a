"""Write a picture alone: as text, or as a PNG, which is simple enough to need no Pillow."""

import struct
import zlib

from nonogram.model.formats.reading import tidy_title
from nonogram.model.puzzle import Picture, Puzzle

Rows = tuple[str, ...]  # A picture in # and dots.

# Without this note, a picture drawn in squares of 2×2 cells would be read back at half its size.
GRID_NOTE = "Nonogram grid"
TITLE_NOTE = "Title"

_LONGEST_SIDE, _LARGEST_CELL = 800, 20  # In pixels.


def rows_of(picture: Picture) -> Rows:
    return tuple("".join([".#"[black] for black in row]) for row in picture)


def write_plain(puzzle: Puzzle) -> bytes:
    """The picture alone, in # and dots."""
    return "\n".join([*rows_of(_picture_of(puzzle)), ""]).encode()


def write_png(puzzle: Puzzle) -> bytes:
    """The picture alone, enlarged by a whole factor."""
    cell = min(_LARGEST_CELL, _LONGEST_SIDE // max(puzzle.width, puzzle.height))
    # Each line of pixels starts with its filter, 0 for none. Then a byte is a shade of grey.
    lines = (
        b"\0" + b"".join((b"\0" if black else b"\xff") * cell for black in row)
        for row in _picture_of(puzzle)
    )
    notes = {GRID_NOTE: f"{puzzle.width}x{puzzle.height}", TITLE_NOTE: tidy_title(puzzle.title)}
    chunks = [
        _chunk(b"IHDR", struct.pack(">IIB4x", puzzle.width * cell, puzzle.height * cell, 8)),
        *(_note(key, words) for key, words in notes.items() if words),
        _chunk(b"IDAT", zlib.compress(b"".join(line * cell for line in lines))),
        _chunk(b"IEND", b""),
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def _picture_of(puzzle: Puzzle) -> Picture:
    if puzzle.picture is None:
        raise ValueError("The puzzle has no picture to write.")
    return puzzle.picture


def _note(key: str, words: str) -> bytes:
    """The zeros end the key, and say: not compressed, in no particular language."""
    return _chunk(b"iTXt", key.encode() + bytes(5) + words.encode())


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
