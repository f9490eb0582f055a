"""What may stand above a text picture: a title or comments, and a size."""

import re
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.formats.picture_cells import LONGEST_LINE, Grid
from nonogram.model.formats.picture_style import ROW_CHARACTERS, Line
from nonogram.model.formats.reading import PictureProblem, tidy_title

_MOST_LINES = 20  # More lines of words than this are prose, whatever follows them.

_NUMBER = r"([1-9][0-9]{0,5}|0[2-9])"
_BY = r"(?:\s*[xXхХ×*,;]\s*|\s+)"
_LABEL = r"(?:(?:size|width|height|rows|cols|columns|размер|ширина|высота)\s*[:=]?\s*)?"
_SIZE = re.compile(rf"{_LABEL}{_NUMBER}(?:{_BY}{_LABEL}{_NUMBER})?", re.IGNORECASE)
_SIZE_IN_TITLE = re.compile(
    r"^{0}(?:[\s,;:]+|$)|[\s,;:]+\(?{0}\)?$".format(rf"([1-9][0-9]?[0-9]?){_BY}([1-9][0-9]?[0-9]?)")
)
_COMMENT_MARKS = re.compile(r"^(?:[#;%]+|//+|--+)\s*|\s+#+$")
_WORD = re.compile(r"[^\W\d_xXхХoOоО]{2}")  # Two letters that are not cell symbols.
_MARKED_WORDS = re.compile(r"\s*([^\w\s])\1* \w")  # As in "# Boat" or "*** Boat ***".


class Header(NamedTuple):
    title: str
    size: tuple[int, ...]  # No number, one, or two in either order.
    size_line: int


def split_header(lines: list[Line]) -> list[int]:
    """The indexes at which the picture may start, the earliest first."""
    cuts, words = [0], 0
    for index, line in enumerate(lines):
        if not line.text.strip():
            continue
        if not _is_row(line):
            cuts = [index + 1]
            words += 1
            if words > _MOST_LINES:
                break
        elif len(cuts) < 3 and _SIZE.fullmatch(_without_padding(line).strip()):
            cuts.append(index + 1)
        else:
            # Rows of 0 and 1 look like sizes, so no words can follow more than two of them.
            return cuts
    # Nothing but rows that look like sizes, or no rows at all.
    if len(cuts) > 1 and words <= _MOST_LINES:
        return cuts[:-1]
    raise _no_picture(lines)


def read_header(lines: list[Line], grid: Grid) -> Header:
    sizes: list[tuple[Line, re.Match[str]]] = []
    comments: list[tuple[Line, str]] = []
    for line in lines:
        words = _without_padding(line).strip()
        if found := _SIZE.fullmatch(words):
            sizes.append((line, found))
        elif words and not words.startswith("sep="):  # That is Excel's note on the separator.
            if _may_be_a_row(line, grid):
                raise _error_at_odd_character(PictureProblem.TITLE_OR_ROW, line)
            if re.fullmatch(r"[,;]*[0-9][0-9\s,;]*", words):  # A clue, or a row in more colours.
                raise BadFileError(PictureProblem.NOT_A_SIZE, line=line.number)
            comments.append((line, _COMMENT_MARKS.sub("", words)))

    titles = []
    for line, words in comments:
        # Beside a size on a line of its own, "Jeep 4x4" is just a title.
        if not sizes and (found := _SIZE_IN_TITLE.search(words)):
            sizes.append((line, found))
            words = _SIZE_IN_TITLE.sub("", words, count=1)
        titles.append(tidy_title(words))

    size = tuple(int(number) for _, found in sizes for number in found.groups() if number)
    if len(size) > 2:
        raise BadFileError(PictureProblem.NOT_A_SIZE, line=sizes[-1][0].number)
    return Header(next(filter(None, titles), ""), size, sizes[0][0].number if sizes else 0)


def _is_row(line: Line) -> bool:
    return ROW_CHARACTERS.issuperset(line.unquoted())


def _without_padding(line: Line) -> str:
    """A spreadsheet fills a short line up with separators, and may quote it."""
    return line.text[:LONGEST_LINE].strip(" ").rstrip("\t;, ").replace('"', "")


def _may_be_a_row(line: Line, grid: Grid) -> bool:
    """Dropping a damaged first row as a title would misread the picture without a word."""
    style, text = grid.style, line.text[:LONGEST_LINE]
    cells = style.split(line._replace(text=text))
    known = [cell in style.symbols for cell in cells]
    has_word = bool(_WORD.search(text))
    if has_word and style.has_fields and style.separator not in _without_padding(line):
        return False  # A spreadsheet's title: one field, and then only empty ones.
    if len(cells) == grid.width:
        return 2 * sum(known) >= len(cells) or not any(map(str.isalnum, text))
    if _MARKED_WORDS.match(text) or (has_word and style.filled not in cells):
        return False
    # A row may also have lost a cell or its trailing spaces, or gained a remark.
    long_enough = len(cells) >= grid.width - 1 or style.space_is_empty
    starts_with_a_row = grid.width > 2 and known[: grid.width] == [True] * grid.width
    return starts_with_a_row or (long_enough and 2 * sum(known) > len(cells))


def _no_picture(lines: list[Line]) -> BadFileError:
    first = next(line for line in lines if line.text.strip())
    symbols = first.text.replace(" ", "")
    if 2 * sum(symbol in ROW_CHARACTERS for symbol in symbols) >= len(symbols):
        return _error_at_odd_character(PictureProblem.UNKNOWN_SYMBOL, first)
    return BadFileError(PictureProblem.NOT_A_PICTURE)


def _error_at_odd_character(problem: PictureProblem, line: Line) -> BadFileError:
    """Point at the first character of the line that no row may hold."""
    text = line.unquoted()
    index = next((index for index, each in enumerate(text) if each not in ROW_CHARACTERS), 0)
    return BadFileError(problem, line=line.number, column=index + 1, symbol=text[index])
