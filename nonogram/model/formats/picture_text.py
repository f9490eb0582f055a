"""Read a text picture: take off the header, read the cells, and hold them against the size."""

import re
from collections import Counter
from collections.abc import Sequence

from common.decoding import BadFileError
from nonogram.model.formats.labels import LabelledSize
from nonogram.model.formats.picture_cells import Grid, read_cells
from nonogram.model.formats.picture_header import Header, has_size, read_header, split_header
from nonogram.model.formats.picture_style import SEPARATORS, Line
from nonogram.model.formats.problems import ClueProblem
from nonogram.model.formats.reading import Assumption, PictureProblem, check_size

_MOST_LINES = 1000  # No picture with its header comes near this.
_MOST_LINES_IN_FILE = 50_000  # Room for many pictures. The rest is not even split.
# How NumPy, a spreadsheet or a program's `print` may write 0 and 1.
_SPELLED_CELL = r"(?i)(?<![\w.])(?:([01])\.0+(?:e[+-]0+)?|(true|истина)|false|ложь)(?![\w.])"
_SPELLINGS = ".0", "true", "false", "истина", "ложь"
# Where a semicolon or a tab parts the fields, a Russian spreadsheet writes 1.0 as 1,0.
_TWO_DECIMALS = r'[01],0+(?:[;\t]+ ?|"[,;\t]")[01],0'
_DECIMAL_COMMA = r'(?:^|(?<=[;\t"\n])|(?<=; ))([01]),(?=0+(?:[;\t"\n]|$))'


def lines_of(text: str) -> list[Line]:
    # Word processors and web pages put in no-break spaces, and chats a mark after each emoji.
    text = text.replace("\xa0", " ").replace("\ufe0f", "").removesuffix("\n")
    if ",0" in text and re.search(_TWO_DECIMALS, text):
        text = re.sub(_DECIMAL_COMMA, r"\1.", text)
    if any(map(text.lower().count, _SPELLINGS)):  # The pattern is slow to find none.
        plain, count = re.subn(_SPELLED_CELL, lambda cell: cell[1] or "01"[bool(cell[2])], text)
        text = plain if count > text.count("\n") else text  # Or it is only a title: "Boat 1.0".
    texts = text.split("\n", _MOST_LINES_IN_FILE)
    lines = [Line(number, line) for number, line in enumerate(texts, start=1)]
    return _at_most(lines, _MOST_LINES_IN_FILE)


def _at_most(lines: list[Line], count: int) -> list[Line]:
    """Any number of empty lines may follow."""
    if any(line.text.strip(" \n" + SEPARATORS) for line in lines[count:]):
        if any(line.text.strip() for line in lines[:count]):
            split_header(lines[:count])  # Long prose is refused as prose.
        check_size(0, len(lines))
    return lines[:count]


def read_lines(lines: list[Line]) -> tuple[Header, Grid]:
    """Lines such as `10` or `1 1` may be a size or a first row, so each choice is tried."""
    lines = _at_most(lines, _MOST_LINES)
    if _is_numbered(lines):
        raise BadFileError(PictureProblem.NUMBERED_TABLE)
    cuts = split_header(lines)
    readings, errors = [], []
    for cut in cuts:
        try:
            readings.append(_read_parts(lines[:cut], lines[cut:]))
        except BadFileError as error:
            errors.append(error)
    if not readings:
        if errors[0].problem is ClueProblem.ONLY_ONES:
            raise errors[0]
        raise _likeliest_error(errors, lines[cuts[0] :])
    # They are rows if the file is then rectangular, and otherwise a size. But a size that only
    # fits by widening the picture is the last resort: `111`, `1`, `111` is the letter C.
    rectangular = [reading for reading in readings if not reading[1].padded]
    not_widened = [reading for reading in readings if not reading[1].widened]
    header, grid = rectangular[0] if rectangular else (not_widened or readings)[-1]
    if len(readings) > 1:
        is_row = grid is readings[0][1]
        grid = grid.assuming(Assumption.STARTS_WITH_ROW if is_row else Assumption.STARTS_WITH_SIZE)
    return header, grid


def _is_numbered(lines: list[Line]) -> bool:
    """So pandas saves a table: the first line counts the columns, and the first field the rows."""
    if not re.match(r'(?:"")?([,;\t])"?[01]"?\1', lines[0].text):
        return False
    corner, *rows = (re.split("[,;\t]", text.replace('"', "")) for _, text in lines if text)
    first = int(corner[1])
    return bool(rows) and all(
        len(labels) > 1 and labels == [str(first + index) for index in range(len(labels))]
        for labels in (corner[1:], [row[0] for row in rows])
    )


def _read_parts(above: list[Line], below: list[Line]) -> tuple[Header, Grid]:
    grids = read_cells(below, after_header=bool(above))
    header = read_header(above, grids[0], grids[1:])
    labelled = LabelledSize.in_lines(above)
    if not header.size:
        if grids[0].padded and _may_be_clues(below):
            raise BadFileError(ClueProblem.ONLY_ONES)
        labelled.check(grids[0].width, len(grids[0].rows))
        if len(grids) > 1 and grids[0].style.separator:
            return header, grids[0].assuming(Assumption.SPACES_PART_CELLS)
        return header, grids[0]
    # A reading that has the size as it stands is better than one that must be padded to it.
    for grid in grids:
        if has_size(grid, header.size) and labelled.allows(grid.width, len(grid.rows)):
            # A square's side, and then a line for each of its rows and columns.
            is_twice = header.size == (len(grid.rows) / 2,)
            if is_twice and not grid.style.separator and _may_be_clues(below):
                raise BadFileError(ClueProblem.ONLY_ONES)
            return header, grid
    for grid in grids:
        if padded := _pad(grid, header, labelled):
            return header, padded
    labelled.check(grids[0].width, len(grids[0].rows))
    size = " × ".join(map(str, header.size))
    facts = {"line": header.size_line, "width": grids[0].width, "height": len(grids[0].rows)}
    raise BadFileError(PictureProblem.SIZE_DISAGREES, size=size, **facts)


def _may_be_clues(lines: list[Line]) -> bool:
    """Lines of ones between single spaces: `1 1` may as well be two blocks."""
    return all(re.fullmatch("(?:1(?: 1)* ?)?", line.text) for line in lines)


def _pad(grid: Grid, header: Header, labelled: LabelledSize) -> Grid | None:
    """Bring back the empty columns and rows that the size needs, if there is just one way to."""
    size = header.size
    ways = [
        (width, above, height - len(grid.rows) - above)
        for width, height in ({size, size[::-1]} if len(size) == 2 else {(grid.width, *size)})
        if labelled.allows(width, height)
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
    usual = Counter(lengths).most_common(1)[0][0]
    first_row = lengths.index(usual)  # Each error comes from starting one line further down.
    return errors[min(first_row, len(errors) - 1)]
