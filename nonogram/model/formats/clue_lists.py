"""Clues with no picture, one a line, as students write them and as .nin, .mk and .cwd do.

A size may come first, on one line or on two. Then come the rows' clues, perhaps a blank line,
a divider or a label, and the columns' clues.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from common.decoding import BadFileError
from nonogram.model.formats import clue_pairing as pairing
from nonogram.model.formats.clue_pairing import Numbers, Sides
from nonogram.model.formats.picture_header import MOST_WORD_LINES, is_row, stated_size, title_in
from nonogram.model.formats.picture_style import Line
from nonogram.model.formats.problems import ClueProblem
from nonogram.model.formats.reading import CLUES, ROWS_ASSUMED, Reading
from nonogram.model.puzzle import MAX_SIDE, Puzzle
from nonogram.model.solver.steps import ContradictionError

MOST_LINES = 5 * MAX_SIDE
_MOST_NUMBERS = 2 * MAX_SIDE  # In one clue, however it is padded.
_NUMBERS = re.compile(r'[\s\[\](){},;"]*(?:(?:0|[1-9][0-9]{0,2})(?:[\s\[\](){},;"]+|$))*')
_EMPTY_FIELD = re.compile(r"(?:^|[,;\t])[,;\t]1")
_ROWS = re.compile(r"(?<![a-z])(?:row|left|side)|строк|слева", re.IGNORECASE)
_COLUMNS = re.compile(r"(?<![a-z])(?:col(?!ou?r)|top|up)|столб|сверху", re.IGNORECASE)
# These only hint at the order: to some, the horizontal numbers are those along the top.
_VERTICAL = re.compile(r"vert|вертик", re.IGNORECASE)
_WIDTH_COMES_FIRST = {".nin": True, ".mk": False, ".cwd": False}


class _List(NamedTuple):
    """Lines of numbers, and the words above them."""

    above: list[Line]
    lines: list[Numbers]

    @property
    def label(self) -> str:
        return self.above[-1].text if self.above else ""


@lru_cache(MOST_LINES)  # Every reader asks about the same lines.
def numbers_in(text: str) -> Numbers | None:
    """None if the line holds anything but small numbers, with separators or brackets."""
    if len(text) > 10 * MAX_SIDE or not _NUMBERS.fullmatch(text):
        return None
    return tuple(map(int, re.findall("[0-9]+", text)))


def is_drawn(line: Line) -> bool:
    """A row of a picture, as opposed to a clue or to a divider such as "#" or "---"."""
    return is_row(line) and numbers_in(line.text) is None and len(set(line.text.strip())) > 1


def order_of(first: str, second: str) -> tuple[bool, str]:
    """By two lists' labels: whether the columns come first, and how sure that is."""
    rows, columns = (
        [bool(kind.search(each)) for each in (first, second)] for kind in (_ROWS, _COLUMNS)
    )
    if rows != columns and len(set(rows)) == len(set(columns)) == 2:
        return columns[0], CLUES
    return bool(_VERTICAL.search(first)), ROWS_ASSUMED


def read_clue_lists(lines: list[Line], suffix: str = "") -> Reading | None:
    """None if the lines make no puzzle. The suffix may tell in which order a size is written."""
    if len(lines) > MOST_LINES or any(len(numbers_in(t) or ()) > _MOST_NUMBERS for _, t in lines):
        return None
    words = [line for line in lines if numbers_in(line.text) is None]
    if len(words) > MOST_WORD_LINES or _has_a_picture(words):
        return None
    if any(_holds_several_clues(line.text) for line in lines if line not in words):
        return None
    lists = _lists(lines)
    if not 0 < len(lists) <= 3:
        return None
    swap, name = False, ROWS_ASSUMED
    if len(lists) > 1:
        swap, name = order_of(lists[-2].label, lists[-1].label)
    found = _puzzles(_splits_by_size(lists, suffix), swap)
    if not found or suffix not in _WIDTH_COMES_FIRST:  # Those formats start with a size.
        found |= _puzzles(_other_splits(lists), swap)
    if len(found) > 1:
        found = set(filter(_may_be_solvable, found)) or found
    if len(found) > 1:
        raise BadFileError(ClueProblem.SEVERAL_PAIRINGS)
    # The last line above the first of two labelled lists is its label, and no title.
    above = lists[0].above[:-1] if name == CLUES and len(lists) == 2 else lists[0].above
    name = suffix if suffix in _WIDTH_COMES_FIRST else name
    return Reading(found.pop()._replace(title=title_in(above)), format=name) if found else None


def looks_like_clues(lines: list[Line]) -> bool:
    """Mostly ragged lines of small positive numbers, whether or not they can be paired."""
    texts = [line.text for line in lines[:MOST_LINES] if line.text.strip()]
    found = [numbers for text in texts if (numbers := numbers_in(text))]
    clues = [line for line in found[1:] if line == (0,) or 0 < min(line) <= max(line) <= MAX_SIDE]
    spelled = {str(number) for line in clues for number in line}
    are_rows = all(set(each) <= {"0", "1"} for each in spelled) and not spelled <= {"0", "1"}
    # An empty field before a 1 is an empty cell.
    are_rows |= spelled <= {"0", "1"} and any(map(_EMPTY_FIELD.search, texts))
    is_ragged = len(set(map(len, clues))) > 1
    return is_ragged and not are_rows and len(clues) + 1 == len(found) > len(texts) / 2


def _has_a_picture(words: list[Line]) -> bool:
    """A divider such as "###" may look like a row too, but it stands alone."""
    rows = [line.number for line in words if is_row(line)]
    return sum(map(is_drawn, words)) > 1 or any(b - a == 1 for a, b in pairwise(rows))


def _holds_several_clues(text: str) -> bool:
    """So it is where numbers are parted in two ways, as in `1 2, 3`, or by brackets."""
    gaps = {"".join(gap.split()) for gap in re.findall("(?<=[0-9])[^0-9]+(?=[0-9])", text)}
    return len({gap.replace('"', "")[:1] for gap in gaps}) > 1


def _lists(lines: list[Line]) -> list[_List]:
    lists = [_List([], [])]
    for line in lines:
        numbers = numbers_in(line.text)
        if numbers is not None:
            is_empty_clue = not numbers and "]" in line.text
            lists[-1].lines.append((0,) if is_empty_clue else numbers)
            continue
        if any(lists[-1].lines):
            lists.append(_List([], []))
        lists[-1].above.append(line)
        lists[-1].lines.clear()
    return [each._replace(lines=_single_spaced(each.lines)) for each in lists if any(each.lines)]


def _single_spaced(lines: list[Numbers]) -> list[Numbers]:
    """A blank line after every clue comes from doubled line ends."""
    inner = pairing.trimmed(lines)
    return inner[::2] if len(pairing.written(inner)) > 3 and not any(inner[1::2]) else lines


def _puzzles(splits: Iterable[Sides], swap: bool) -> set[Puzzle]:
    # One row and one column are no evidence: any two ones would add up.
    sides = (each[::-1] if swap else each for each in splits if sum(map(len, each)) != 2)
    return {puzzle for rows, columns in sides for puzzle in pairing.pairings(rows, columns)}


def _may_be_solvable(puzzle: Puzzle) -> bool:
    """A size or a count that is taken for a block may still add up, but seldom makes a picture."""
    from nonogram.model.solver.deductions import run_line_logic  # Late, as few files need it.

    with suppress(ContradictionError):
        run_line_logic(puzzle)
        return True
    return False


def _splits_by_size(lists: list[_List], suffix: str) -> Iterator[Sides]:
    """Every way in which the lists may be a size, and then two sides."""
    first, *others = (each.lines for each in lists)
    for size, rest in _headers(first, stated_size(lists[0].above)):
        parts = [part for part in (rest, *others) if any(part)]
        for height, width in _orders(size, suffix):
            if len(parts) == 1:
                yield from pairing.split_by_size(parts[0], height, width, suffix == ".cwd")
            elif len(parts) == 2:
                yield pairing.of_length(parts[0], height), pairing.of_length(parts[1], width)


def _other_splits(lists: list[_List]) -> Iterator[Sides]:
    """With no size, or with each list's length above it."""
    parts = [each.lines for each in lists]
    if len(stated_size(lists[0].above)) != 2:
        if len(parts) == 1:
            yield from pairing.split_without_size(parts[0])
        elif len(parts) == 2:
            yield from pairing.with_or_without_blanks(*map(pairing.trimmed, parts))
    runs = [list(run) for part in parts for is_written, run in groupby(part, bool) if is_written]
    lines = [line for run in runs for line in run]
    end = lines[0][0] + 1
    gap_fits = len(runs) == 1 or end in accumulate(map(len, runs))
    if gap_fits and len(lines[0]) == 1 and lines[end : end + 1] == [(len(lines) - end - 1,)]:
        yield lines[1:end], lines[end + 1 :]


def _headers(lines: list[Numbers], in_words: Numbers) -> Iterator[tuple[Numbers, list[Numbers]]]:
    """Each size that the lines may begin with, and the lines that are then left."""
    yield in_words if len(in_words) == 2 else (), lines
    places = [index for index, line in enumerate(lines) if line]
    first = lines[places[0]]
    yield (first * 2)[:2], lines[places[0] + 1 :]  # One number is the side of a square.
    if len(places) > 1 and len(size := first + lines[places[1]]) == 2:
        yield size, lines[places[1] + 1 :]


def _orders(size: Numbers, suffix: str) -> set[Numbers]:
    """The height and the width, in each order that is possible."""
    if not size or 0 in size:
        return set()
    if suffix in _WIDTH_COMES_FIRST:
        return {size[::-1] if _WIDTH_COMES_FIRST[suffix] else size}
    return {size, size[::-1]}
