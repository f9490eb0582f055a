"""Read a picture file in three steps: decode it, take off the header, and read the cells."""

from collections import Counter
from collections.abc import Sequence

from common.decoding import BadFileError, decode
from nonogram.model.picture_cells import Grid, Line, read_cells
from nonogram.model.picture_header import Header, read_header, split_header
from nonogram.model.picture_json import looks_like_json, read_json
from nonogram.model.puzzle import Puzzle
from nonogram.model.reading import PictureProblem, Reading, check_size


def read_picture(data: bytes) -> Reading:
    """The content decides the format. A file that is bad or ambiguous raises BadFileError."""
    text, encoding = decode(data)
    if looks_like_json(text):
        return Reading(read_json(text), encoding, format="JSON")
    # Word processors and web pages put in no-break spaces.
    texts = text.replace("\xa0", " ").removesuffix("\n").split("\n")
    lines = [Line(number, line) for number, line in enumerate(texts, start=1)]
    header, grid = _read_lines(lines)
    return Reading(Puzzle.from_picture(grid.rows, header.title), encoding, grid.filled)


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
        raise _likeliest(errors, lines[cuts[0] :])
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
    for grid in grids:
        if fitted := _fit(grid, header):
            return header, fitted
    size = " × ".join(map(str, header.size))
    facts = {"line": header.size_line, "width": grids[0].width, "height": len(grids[0].rows)}
    raise BadFileError(PictureProblem.SIZE_DISAGREES, size=size, **facts)


def _fit(grid: Grid, header: Header) -> Grid | None:
    """Check or pad the picture by the size, which may name the width or the height first."""
    if len(header.size) == 2:
        sizes = [header.size, header.size[::-1]]
    else:
        sizes = [(header.size[0], len(grid.rows)), (grid.width, header.size[0])]
        sizes = [(width, height) for width, height in sizes if width == grid.width]
    for width, height in sorted(sizes, key=lambda size: size[1]):  # The fewest added rows first.
        missing = height - len(grid.rows)
        wide_enough = width == grid.width or (width > grid.width and grid.may_widen)
        if wide_enough and 0 <= missing <= grid.blank_above + grid.blank_below:
            check_size(width, height, line=header.size_line)
            above = min(missing, grid.blank_above)
            if above != max(0, missing - grid.blank_below):
                raise BadFileError(PictureProblem.BLANK_ROWS_UNCLEAR, line=header.size_line)
            return grid.enlarged(width, above, missing - above)
    return None


def _likeliest(errors: Sequence[BadFileError], below: list[Line]) -> BadFileError:
    """A doubtful line as long as the rows was meant as a row; any other, as a size."""
    lengths = [len(line.text) for line in below if line.text.strip()]
    if len(errors) == 1 or lengths[0] == Counter(lengths).most_common(1)[0][0]:
        return errors[0]
    if len(errors) == 2 or lengths[1] == Counter(lengths).most_common(1)[0][0]:
        return errors[1]
    return errors[-1]
