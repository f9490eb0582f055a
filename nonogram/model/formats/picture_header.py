"""What may stand above a text picture: a title or comments, and a size."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.formats.labels import HEIGHT_WORDS, WIDTH_WORDS, LabelledSize
from nonogram.model.formats.picture_cells import LONGEST_LINE, Grid
from nonogram.model.formats.picture_style import ROW_CHARACTERS, Line, Style
from nonogram.model.formats.reading import PictureProblem, tidy_title

MOST_WORD_LINES = 20  # More lines of words than this are prose, whatever follows them.
_MOST_LINES_OF_NUMBERS = 4  # More are clues.

# The patterns are slow to compile and few files need them all, so `re` does it at their first use.
_NUMBER = r"([1-9][0-9]{0,5}|0[2-9])"
_BY = r"(?:\s*[xXхХ×*,;]\s*|\s+)"
_LABEL = r"(?:(?:[#/]+ ?)?(?:size|размер|{})\s*[:=]?\s*)?".format(
    "|".join(WIDTH_WORDS + HEIGHT_WORDS)
)
_SIZE = rf"(?i){_LABEL}{_NUMBER}(?:{_BY}{_LABEL}{_NUMBER})?"
_SIZE_IN_TITLE = r"^{0}(?:[\s,;:]+|$)|[\s,;:]+\(?{0}\)?$".format(
    rf"([1-9][0-9]?[0-9]?){_BY}([1-9][0-9]?[0-9]?)"
)
_WRITTEN_AS_A_SIZE = r"^[0-9]|[0-9]\s*[xXхХ×*]\s*[0-9]"
_BARE_NUMBERS = r"[,;]*[0-9][0-9\s,;]*"
_SIZE_AND_MORE = r"(?:1[01]+[\s,;]+){2}[0-9\s,;]+"  # Though it looks like a row.
_TITLE_LABEL = r"(?i)^(?:title|name|название)\s*[:=]"
_COMMENT_MARKS = r"^(?:[#;%]+|//+|--+)\s*|\s+#+$"
_WORD = r"[^\W\d_xXхХoOоО]{2}"  # Two letters that are not cell symbols.
_BLOCKS = "[\u2580-\u25ff⬛⬜]"
_MARKED_WORDS = r"\s*([^\w\s])\1* \w"  # As in "# Boat" or "*** Boat ***".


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
        if not is_row(line):
            cuts = [index + 1]
            words += 1
            if words > MOST_WORD_LINES:
                break
        elif len(cuts) < 3 and _may_be_a_size(_without_padding(line).strip()):
            cuts.append(index + 1)
        else:
            # Rows of 0 and 1 look like sizes, so no words can follow more than two of them.
            return cuts
    # Nothing but rows that look like sizes, or no rows at all.
    if len(cuts) > 1 and words <= MOST_WORD_LINES:
        return cuts[:-1]
    raise _no_picture(lines)


def read_header(lines: list[Line], grid: Grid, other_grids: Sequence[Grid]) -> Header:
    """The other grids are the same picture, with its spaces read in another way."""
    sizes: list[tuple[Line, list[int]]] = []
    comments: list[tuple[Line, str]] = []
    for line in lines:
        words = _without_padding(line).strip()
        if re.fullmatch(_SIZE, words) or re.fullmatch(_BARE_NUMBERS, words):
            sizes.append((line, _numbers(words)))
        elif words and not words.startswith("sep="):  # That is Excel's note on the separator.
            if may_be_a_row(line, grid):
                raise _error_at_odd_character(PictureProblem.TITLE_OR_ROW, line)
            comments.append((line, re.sub(_COMMENT_MARKS, "", words)))
    size = _size_of(sizes, grid)
    size_line = sizes[0][0].number if sizes else 0

    titles = []
    for line, words in comments:
        # Beside a size on a line of its own, "Jeep 4x4" is just a title.
        if not size and (found := re.search(_SIZE_IN_TITLE, words)):
            stated = tuple(_numbers(found[0]))
            fits = any(has_size(each, stated) for each in (grid, *other_grids))
            if fits or re.search(_WRITTEN_AS_A_SIZE, found[0]):  # "Task 3, 12" is neither.
                size, size_line, words = stated, line.number, words.replace(found[0], "", 1)
        titles.append(tidy_title(words))
    return Header(next(filter(None, titles), ""), size, size_line)


def has_size(grid: Grid, size: tuple[int, ...]) -> bool:
    """A size may name the width first, the height first, or only one of them."""
    width, height = grid.width, len(grid.rows)
    return size in [(width, height), (height, width), (width,), (height,)]


def stated_size(lines: list[Line]) -> tuple[int, ...]:
    """The numbers of those lines that are written as a size."""
    texts = (_without_padding(line).strip() for line in lines)
    return tuple(number for text in texts if re.fullmatch(_SIZE, text) for number in _numbers(text))


def title_in(lines: list[Line]) -> str:
    """The first words in these lines, other than a size."""
    texts = (re.sub(_COMMENT_MARKS, "", _without_padding(line).strip()) for line in lines)
    titles = (text for text in texts if re.search(_WORD, text) and not re.fullmatch(_SIZE, text))
    return tidy_title(re.sub(_TITLE_LABEL, "", next(titles, "")))


def _size_of(lines: list[tuple[Line, list[int]]], grid: Grid) -> tuple[int, ...]:
    """More numbers, such as lives, may follow a size that is plainly the picture's."""
    size = tuple(number for _, numbers in lines for number in numbers)
    may_be_clues = grid.style.filled == "1" and (grid.style.space_is_empty or grid.width == 1)
    has_more = len(size) > 2 and len(lines) <= _MOST_LINES_OF_NUMBERS and not may_be_clues
    has_a_row = any(is_row(line) and may_be_a_row(line, grid) for line, _ in lines[1:])
    if has_more and has_size(grid, size[:2]) and not has_a_row:
        return size[:2]
    for line, _ in lines:
        if not re.fullmatch(_SIZE, _without_padding(line).strip()):
            if may_be_a_row(line, grid):
                raise _error_at_odd_character(PictureProblem.TITLE_OR_ROW, line)
            raise BadFileError(PictureProblem.NOT_A_SIZE, line=line.number)
    if len(size) > 2:
        raise BadFileError(PictureProblem.NOT_A_SIZE, line=lines[-1][0].number)
    if len(size) == 1 and not LabelledSize.in_lines([lines[0][0]]).allows(grid.width, size[0]):
        return size[0], len(grid.rows)  # It is called the width, and may widen the picture.
    return size


def _numbers(text: str) -> list[int]:
    return [int(number[:9]) for number in re.findall("[0-9]+", text)]


def _may_be_a_size(words: str) -> bool:
    return "1" in words and bool(re.fullmatch(_SIZE, words) or re.fullmatch(_SIZE_AND_MORE, words))


def is_row(line: Line) -> bool:
    return ROW_CHARACTERS.issuperset(line.unquoted())


def _without_padding(line: Line) -> str:
    """A spreadsheet fills a short line up with separators, and may quote it."""
    return line.text[:LONGEST_LINE].strip(" ").rstrip("\t;, ").replace('"', "")


def may_be_a_row(line: Line, grid: Grid) -> bool:
    """Dropping a damaged first row as a title would misread the picture without a word."""
    style, text = grid.style, line.text[:LONGEST_LINE]
    cells = style.split(line._replace(text=text))
    known = [cell in style.symbols for cell in cells]
    if _is_drawing(text, style):
        return True
    has_word = bool(re.search(_WORD, text))
    if has_word and style.has_fields and style.separator not in _without_padding(line):
        return False  # A spreadsheet's title: one field, and then only empty ones.
    if len(cells) == grid.width:
        return 2 * sum(known) >= len(cells) or not any(map(str.isalnum, text))
    if re.match(_MARKED_WORDS, text) or (has_word and style.filled not in cells):
        return False
    # A row may also have lost a cell or its trailing spaces, or gained a remark.
    long_enough = len(cells) >= grid.width - 1 or style.space_is_empty
    starts_with_a_row = grid.width > 2 and known[: grid.width] == [True] * grid.width
    return starts_with_a_row or (long_enough and 2 * sum(known) > len(cells))


def _is_drawing(text: str, style: Style) -> bool:
    """A line with no words that holds cells, whatever its length."""
    others = set(style._replace(separator="", empty="").split(Line(0, text))) - style.symbols
    # A word processor turns three dots into one character, and two hyphens into a dash.
    corrected = {".": {"…"}, "-": {"–", "—"}}.get(style.empty, set())
    if others & corrected and not any(map(str.isalnum, others)):
        return True
    if any(map(str.isalnum, text)):
        return False
    return style.filled in text.lstrip().lstrip("#") or bool(re.search(_BLOCKS, text))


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
