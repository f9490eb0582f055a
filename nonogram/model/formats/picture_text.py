"""Read a picture file in three steps: decode it, take off the header, and read the cells."""

from collections import Counter
from collections.abc import Sequence

from common.decoding import BadFileError, decode
from nonogram.model.formats.picture_cells import Grid, read_cells
from nonogram.model.formats.picture_header import Header, read_header, split_header
from nonogram.model.formats.picture_json import looks_like_json, read_json
from nonogram.model.formats.picture_style import SEPARATORS, Line
from nonogram.model.formats.reading import PictureProblem, Reading, check_size
from nonogram.model.puzzle import Puzzle

_MOST_LINES = 1000  # No picture with its header comes near this, so the rest is not split.


def read_picture(data: bytes) -> Reading:
    """The content decides the format. A file that is bad or ambiguous raises BadFileError."""
    text, encoding = decode(data)
    if looks_like_json(text):
        return Reading(read_json(text), encoding, format="JSON")
    header, grid = _read_lines(_lines(text))
    return Reading(Puzzle.from_picture(grid.rows, header.title), encoding, grid.style.filled)


def _lines(text: str) -> list[Line]:
    # Word processors and web pages put in no-break spaces.
    texts = text.replace("\xa0", " ").removesuffix("\n").split("\n", _MOST_LINES)
    lines = [Line(number, line) for number, line in enumerate(texts[:_MOST_LINES], start=1)]
    if "".join(texts[_MOST_LINES:]).strip(" \n" + SEPARATORS):
        if any(line.text.strip() for line in lines):
            split_header(lines)  # Long prose is refused as prose.
        check_size(0, len(texts))
    return lines


def _read_lines(lines: list[Line]) -> tuple[Header, Grid]:
    """Lines such as `10` or `1 1` may be a size or a first row, so each choice is tried."""
    cuts = split_header(lines)
    readings, errors = [], []
    for cut in cuts:
        try:
            readings.append(_read_parts(lines[:cut], lines[cut:]))
        except BadFileError as error:
            errors.append(error)
    if not readings:
        raise _likeliest_error(errors, lines[cuts[0] :])
    # They are rows if the file is then rectangular, and otherwise a size. But a size that only
    # fits by widening the picture is the last resort: `111`, `1`, `111` is the letter C.
    rectangular = [reading for reading in readings if not reading[1].padded]
    not_widened = [reading for reading in readings if not reading[1].widened]
    return rectangular[0] if rectangular else (not_widened or readings)[-1]


def _read_parts(above: list[Line], below: list[Line]) -> tuple[Header, Grid]:
    grids = read_cells(below, after_header=bool(above))
    header = read_header(above, grids[0])
    if not header.size:
        return header, grids[0]
    # A reading that has the size as it stands is better than one that must be padded to it.
    for grid in grids:
        if _has_size(grid, header.size):
            return header, grid
    for grid in grids:
        if padded := _pad(grid, header):
            return header, padded
    size = " × ".join(map(str, header.size))
    facts = {"line": header.size_line, "width": grids[0].width, "height": len(grids[0].rows)}
    raise BadFileError(PictureProblem.SIZE_DISAGREES, size=size, **facts)


def _has_size(grid: Grid, size: tuple[int, ...]) -> bool:
    """A size may name the width first, the height first, or only one of them."""
    width, height = grid.width, len(grid.rows)
    return size in [(width, height), (height, width), (width,), (height,)]


def _pad(grid: Grid, header: Header) -> Grid | None:
    """Bring back the empty columns and rows that the size needs, if there is just one way to."""
    size = header.size
    ways = [
        (width, above, height - len(grid.rows) - above)
        for width, height in ({size, size[::-1]} if len(size) == 2 else {(grid.width, *size)})
        if width == grid.width or (width > grid.width and grid.may_widen)
        for above in range(min(grid.blank_above, height) + 1)
        if 0 <= height - len(grid.rows) - above <= grid.blank_below
    ]
    for width, above, below in ways:
        check_size(width, above + len(grid.rows) + below, line=header.size_line)
    if len(ways) > 1:
        raise BadFileError(PictureProblem.BLANK_ROWS_UNCLEAR, line=header.size_line)
    return grid.enlarged(*ways[0]) if ways else None


def _likeliest_error(errors: Sequence[BadFileError], below: list[Line]) -> BadFileError:
    """A doubtful line as long as the rows was meant as a row; any other, as a size."""
    lengths = [len(line.text) for line in below if line.text.strip()]
    if len(errors) == 1 or lengths[0] == Counter(lengths).most_common(1)[0][0]:
        return errors[0]
    if len(errors) == 2 or lengths[1] == Counter(lengths).most_common(1)[0][0]:
        return errors[1]
    return errors[-1]
