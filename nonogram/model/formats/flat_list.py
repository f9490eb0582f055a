"""A picture as one list: its width, its height, and then every cell, row after row."""

import re

from nonogram.model.formats.labels import LabelledSize
from nonogram.model.formats.number_lists import is_drawn
from nonogram.model.formats.picture_style import Line
from nonogram.model.formats.reading import FLAT_LIST, Assumption, Reading, check_size
from nonogram.model.puzzle import Puzzle

_MOST_LETTERS = 100  # Around the list. More are a program or prose.
# The digits in a name such as level1 are no number.
_SIZE = re.compile(r"(?<![\w.])([1-9][0-9]{0,3})(?:[xх]|\b[^0-9]{1,40}\b)([1-9][0-9]{0,3})\b")
_HEIGHT = re.compile(r"\b(?:height|rows|h|высота)\W*$", re.IGNORECASE)
_ROW_ENDS = r"[\])}]", "[;|/]", "[^0-9]"


def read_flat_list(lines: list[Line]) -> Reading | None:
    text = "\n".join(line.text for line in lines)
    size = _SIZE.search(text)
    if not size or sum(map(str.isalpha, text)) > _MOST_LETTERS:
        return None
    has_drawing = any(is_drawn(line) and set("01").isdisjoint(line.text) for line in lines)
    if has_drawing or re.search("^[0-9]", text[: size.start()], re.MULTILINE):
        return None  # These are rows of a picture, which no list may drop as its wrapping.
    width, height = int(size[1]), int(size[2])
    if _HEIGHT.search(text[: size.start()][-40:]):
        width, height = height, width
    rest = text[size.end() :]
    cells = re.sub("[^0-9]", "", rest)
    if len(cells) != width * height or set(cells) - {"0"} != {"1"} or "-1" in rest:
        return None
    if 1 in (width, height):  # Any few numbers might be that.
        return None
    marked = _marked_rows(rest)
    # Uneven lines with no brackets are a damaged picture, and lines of the height a turned one.
    in_lines = _lengths(rest, "\n")
    is_wrapped = bool(re.search(_ROW_ENDS[0], rest))
    if marked in ({width}, {height}):  # Then the rows are known, and the size only checks them.
        width, height = max(marked), len(cells) // max(marked)
    elif marked or (len(in_lines) > 1 and not is_wrapped) or in_lines == {height} != {width}:
        return None
    check_size(width, height)
    LabelledSize.in_lines(lines).check(width, height)
    # Never by columns: checks and slanted stripes look just like a list in that order.
    rows = (cells[start : start + width] for start in range(0, len(cells), width))
    puzzle = Puzzle.from_picture([cell == "1" for cell in row] for row in rows)
    return Reading(puzzle, format=FLAT_LIST, assumed=() if marked else (Assumption.ROW_BY_ROW,))


def _marked_rows(text: str) -> set[int]:
    """How long the rows are, if brackets or other signs part the cells into rows."""
    whole = _lengths(text, r"\Z")
    found = (_lengths(text, end) for end in _ROW_ENDS)
    return next((lengths for lengths in found if lengths not in ({1}, whole)), set())


def _lengths(text: str, end: str) -> set[int]:
    """How many cells stand between such ends."""
    return {sum(map(str.isdigit, part)) for part in re.split(end, text)} - {0}
