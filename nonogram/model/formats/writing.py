"""Write a picture alone: as text, or as a PNG."""

import io

from nonogram.model.formats.reading import tidy_title
from nonogram.model.formats.shades import shades_of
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
    assert puzzle.picture is not None
    return "\n".join([*rows_of(puzzle.picture), ""]).encode()


def write_png(puzzle: Puzzle) -> bytes:
    """The picture alone, enlarged by a whole factor."""
    from PIL import Image, PngImagePlugin  # Late, so that text needs nothing installed.

    assert puzzle.picture is not None
    width, height = puzzle.width, puzzle.height
    cell = min(_LARGEST_CELL, _LONGEST_SIDE // max(width, height))
    image = Image.frombytes("L", (width, height), b"".join(shades_of(puzzle.picture)))
    notes, file = PngImagePlugin.PngInfo(), io.BytesIO()
    notes.add_itxt(GRID_NOTE, f"{width}x{height}")
    if title := tidy_title(puzzle.title):
        notes.add_itxt(TITLE_NOTE, title)
    enlarged = image.resize((width * cell, height * cell), Image.Resampling.NEAREST)
    enlarged.save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def are_same_png(one: bytes, other: bytes) -> bool:
    """By their pixels and notes, since each version of a library packs them in its own way."""
    from PIL import Image

    first, second = (Image.open(io.BytesIO(data), formats=["PNG"]) for data in (one, other))
    return first.size == second.size and first.copy() == second.copy()
