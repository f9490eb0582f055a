"""What may stand above a text picture: a title or comments, and a size."""

import re
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.picture_cells import Grid
from nonogram.model.picture_style import ROW_CHARACTERS, Line
from nonogram.model.reading import PictureProblem, tidy_title

_MOST_LINES = 20  # More lines of words than this are prose, whatever follows them.
_LONGEST_LINE = 500

_NUMBER = r"([1-9][0-9]{0,5})"
_BY = r"(?:\s*[xXхХ×*,;]\s*|\s+)"
_LABEL = r"(?:(?:size|width|height|rows|cols|columns|размер|ширина|высота)\s*[:=]?\s*)?"
_SIZE = re.compile(rf"{_LABEL}{_NUMBER}(?:{_BY}{_LABEL}{_NUMBER})?", re.IGNORECASE)
_SIZE_IN_TITLE = re.compile(
    r"^{0}(?:[\s,;:]+|$)|[\s,;:]+\(?{0}\)?$".format(rf"([1-9][0-9]?[0-9]?){_BY}([1-9][0-9]?[0-9]?)")
)
_COMMENT_MARKS = re.compile(r"^(?:[#;%]+|//+|--+)\s*|\s+#+$")
_WORD = re.compile(r"[^\W\d_]{2}")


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
        elif len(cuts) < 3 and _SIZE.fullmatch(_bare(line).strip()):
            cuts.append(index + 1)
        else:
            # Rows of 0 and 1 look like sizes, so no words can follow more than two of them.
            return cuts
    # Nothing but rows that look like sizes, or no rows at all.
    if len(cuts) > 1 and words <= _MOST_LINES:
        return cuts[:-1]
    raise _no_picture(lines)


def read_header(lines: list[Line], grid: Grid) -> Header:
    titles: list[str] = []
    size: list[int] = []
    size_line = 0
    for line in lines:
        words = _bare(line).strip()
        if found := _SIZE.fullmatch(words):
            words = ""
        else:
            _check_is_no_row(line, grid)
            words = _COMMENT_MARKS.sub("", words)
            found = _SIZE_IN_TITLE.search(words)
            words = _SIZE_IN_TITLE.sub("", words, count=1)
        if found:
            size += [int(number) for number in found.groups() if number]
            size_line = size_line or line.number
        # A line of numbers that is not a size is a row in more colours, or a clue.
        if len(size) > 2 or re.fullmatch(r"[\s,;]*[0-9][0-9\s,;]*", words):
            raise BadFileError(PictureProblem.NOT_A_SIZE, line=line.number)
        if words and not words.startswith("sep="):  # Excel's note on the separator.
            titles.append(words)
    return Header(tidy_title(titles[0]) if titles else "", tuple(size), size_line)


def _is_row(line: Line) -> bool:
    return ROW_CHARACTERS.issuperset(line.unquoted())


def _bare(line: Line) -> str:
    """A spreadsheet fills a short line up with separators, and may quote it."""
    return line.text[:_LONGEST_LINE].strip(" ").rstrip("\t;, ").replace('"', "")


def _check_is_no_row(line: Line, grid: Grid) -> None:
    """Dropping a damaged first row as a title would misread the picture without a word."""
    if not line.text.strip() or len(line.text) > _LONGEST_LINE * 4:
        return
    cells = [cell in grid.style.symbols for cell in grid.style.split(line)]
    has_word = bool(_WORD.search("".join(" " if c in ROW_CHARACTERS else c for c in line.text)))
    if has_word and grid.style.has_fields and grid.style.separator not in _bare(line):
        return  # A spreadsheet's title: one field, and then only empty ones.
    if 2 * sum(cells) >= len(cells) > 0 and (len(cells) == grid.width or not has_word):
        raise _stray(PictureProblem.TITLE_OR_ROW, line)


def _no_picture(lines: list[Line]) -> BadFileError:
    first = next(line for line in lines if line.text.strip())
    symbols = first.text.replace(" ", "")
    if 2 * sum(symbol in ROW_CHARACTERS for symbol in symbols) >= len(symbols):
        return _stray(PictureProblem.UNKNOWN_SYMBOL, first)
    return BadFileError(PictureProblem.NOT_A_PICTURE)


def _stray(problem: PictureProblem, line: Line) -> BadFileError:
    """Point at the first character of the line that no row may hold."""
    text = line.unquoted()
    index = next((index for index, each in enumerate(text) if each not in ROW_CHARACTERS), 0)
    return BadFileError(problem, line=line.number, column=index + 1, symbol=text[index])
