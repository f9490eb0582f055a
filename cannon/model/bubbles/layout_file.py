"""Read a layout from a text picture: decode it, take off the title, and check the bubbles."""

import re
from itertools import takewhile

from cannon.model.bubbles.grid import cut_off
from cannon.model.bubbles.layout import Layout, LayoutProblem
from cannon.model.bubbles.layout_cells import (
    SEPARATORS,
    Line,
    Mark,
    is_symbol,
    read_cells,
)
from common.decoding import BadFileError, decode

_LONGEST_TITLE = 40
_LONGEST_HEADER = 20  # Lines. More are prose, whatever follows them.
_LONGEST_LINE = 500  # Nothing further on could change what a line is taken for.

_COMMENT = re.compile(r"\s*(?:#|//|; \w\w|```)")  # The last is a chat's frame around code.
_SIZE = re.compile(r"[1-9]\d?(?:[\s,;xх×]+[1-9]\d?)?", re.IGNORECASE)
_PART = re.compile(rf"[^\s{SEPARATORS}]+")
_WORD = re.compile(r"[^\W\d_]{2}")
_CAPITALISED_WORD = re.compile(r"\b[A-ZА-Я][a-zа-я]{2}")
_FRAMED_WORDS = re.compile(r"\s*([*=~]+) .* \1")  # As in "*** BOW ***".
_THREE_ALIKE = re.compile(r"([^\W\d_])\1\1", re.IGNORECASE)


def read_layout(data: bytes) -> Layout:
    """The layout is named by its title, if it has one. A bad file raises BadFileError."""
    title, rows = _split_title(_written_lines(decode(data).text))
    marks = read_cells(rows)
    bubbles = {cell: mark.colour for cell, mark in marks.items() if mark.colour}
    if not bubbles:
        raise BadFileError(LayoutProblem.NO_BUBBLES)
    if loose := cut_off(set(bubbles)):
        raise marks[min(loose)].error(LayoutProblem.HANGS_FROM_NOTHING)
    return Layout(title, bubbles)


def _written_lines(text: str) -> list[Line]:
    """A blank line cannot be a row, because nothing could hang below it."""
    # Word processors put in no-break spaces; spreadsheets add quotes and trailing separators.
    texts = text.replace("\xa0", " ").replace('"', " ").split("\n")
    trimmed = (line.rstrip().rstrip(SEPARATORS + " ") for line in texts)
    return [Line(number, line) for number, line in enumerate(trimmed, start=1) if line]


def _split_title(lines: list[Line]) -> tuple[str, list[Line]]:
    """The first words above the picture, in a comment or not, and the picture's rows."""
    rows = [line for line in lines if not _COMMENT.match(line.text)]
    if not rows:
        return "", []
    top = rows[:_LONGEST_HEADER]
    starts = (index for index, line in enumerate(top) if not _is_heading(line, top[index + 1 :]))
    rows = rows[next(starts, 0) :]  # If it is all words, reading them as rows will say so.
    titles = (_as_title(line.text) for line in lines[: lines.index(rows[0])])
    return next(filter(None, titles), ""), rows


def _is_heading(line: Line, below: list[Line]) -> bool:
    """Taking a mistyped first row for a title would change the picture without a word."""
    text = line.text[:_LONGEST_LINE]
    if _SIZE.fullmatch(text.strip()):  # The picture shows its own size, so this is not needed.
        return True
    if _THREE_ALIKE.search(text) or not _WORD.search(text):
        return False
    strays = _strays(text)
    if not _starts_as_a_row(text) and not _is_row_with_odd_gaps(text, strays):
        if _CAPITALISED_WORD.search(text) and _in_capitals(below):  # "Poppy", or "Rainbow".
            return True
        if 2 * len(strays) > sum(character not in SEPARATORS + " " for character in text):
            return True
    if strays:
        raise Mark(line.number, strays[0] + 1, text[strays[0]]).error(LayoutProblem.TITLE_OR_ROW)
    return False


def _starts_as_a_row(text: str) -> bool:
    """Two cells or more, whatever note may follow them."""
    words = takewhile(lambda word: word == word.upper() and not _strays(word), _PART.findall(text))
    return sum(map(str.isalpha, "".join(words))) >= 2


def _is_row_with_odd_gaps(text: str, strays: list[int]) -> bool:
    """Bubbles among signs or one unknown symbol, as in "…RG…", which was "...RG..." once."""
    odd = {text[index] for index in strays}
    colours = [each for each in text if each.isalpha() and each not in odd]
    if len(colours) < 2 or _CAPITALISED_WORD.search(text) or _FRAMED_WORDS.fullmatch(text):
        return False
    return len(odd) == 1 or not any(map(str.isalpha, odd))


def _in_capitals(lines: list[Line]) -> bool:
    texts = (line.text[:_LONGEST_LINE] for line in lines)
    return all(text == text.upper() for text in texts if not _strays(text))


def _strays(text: str) -> list[int]:
    """The indexes of the characters that no row may hold."""
    allowed = SEPARATORS + " "
    return [index for index, each in enumerate(text) if each not in allowed and not is_symbol(each)]


def _as_title(text: str) -> str:
    """One short line of printable characters, or nothing if the line has no word."""
    words = " ".join(text[:_LONGEST_LINE].strip(SEPARATORS + " #/=-*").split())
    if not _WORD.search(words) or text.startswith(("sep=", "```")):  # Notes for programs.
        return ""
    return "".join(filter(str.isprintable, words))[:_LONGEST_TITLE]
