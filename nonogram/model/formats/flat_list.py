"""A picture as one list: its width, its height, and then every cell."""

import re

from nonogram.model.formats.picture_style import Line
from nonogram.model.formats.reading import FLAT_COLUMNS, FLAT_LIST, Reading, check_size
from nonogram.model.puzzle import Puzzle

_MOST_LETTERS = 100  # Around the list. More are a program or prose.
_FEWEST_TO_JUDGE = 200  # Cells. Among fewer, lines are often alike by chance.
# The digits in a name such as level1 are no number.
_SIZE = re.compile(r"(?<![\w.])([1-9][0-9]{0,3})(?:[xх]|\b[^0-9]{1,40}\b)([1-9][0-9]{0,3})\b")
_HEIGHT = re.compile(r"\b(?:height|rows|h|высота)\W*$", re.IGNORECASE)


def read_flat_list(lines: list[Line]) -> Reading | None:
    text = "\n".join(line.text for line in lines)
    size = _SIZE.search(text)
    if not size or sum(map(str.isalpha, text)) > _MOST_LETTERS:
        return None
    width, height = int(size[1]), int(size[2])
    if _HEIGHT.search(text[: size.start()][-40:]):
        width, height = height, width
    rest = text[size.end() :]
    written = [digits for line in rest.split("\n") if (digits := re.sub("[^0-9]", "", line))]
    cells = "".join(written)
    if len(cells) != width * height or set(cells) - {"0"} != {"1"} or "-1" in rest:
        return None
    if 1 in (width, height):  # Any few numbers might be that.
        return None
    # Uneven lines with no brackets are a damaged picture, and lines of the height a turned one.
    lengths = set(map(len, written))
    is_wrapped = bool(re.search(r"[\])}]", rest))
    if (len(lengths) > 1 and not is_wrapped) or lengths == {height} != {width}:
        return None
    check_size(width, height)
    filled = [cell == "1" for cell in cells]
    if _runs_down_the_columns(filled, width, height):
        return Reading(
            Puzzle.from_picture(filled[y::height] for y in range(height)), format=FLAT_COLUMNS
        )
    rows = (filled[start : start + width] for start in range(0, len(filled), width))
    return Reading(Puzzle.from_picture(rows), format=FLAT_LIST)


def _runs_down_the_columns(cells: list[bool], width: int, height: int) -> bool:
    """Neighbours in a picture are mostly alike. Cut at the wrong length, it turns into noise."""

    def changes(step: int) -> int:
        return sum(one != other for one, other in zip(cells, cells[step:], strict=False))

    along, as_rows, as_columns = changes(1), changes(width), changes(height)
    is_picture = len(cells) >= _FEWEST_TO_JUDGE and as_columns < 2 * along  # Not just stripes.
    return is_picture and as_rows > max(1.2 * along, 1.5 * as_columns)
