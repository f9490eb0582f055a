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
from nonogram.model.formats.labels import LabelledSize, orders, oriented
from nonogram.model.formats.picture_header import MOST_WORD_LINES, is_row, stated_size, title_in
from nonogram.model.formats.picture_style import Line
from nonogram.model.formats.problems import ClueProblem
from nonogram.model.formats.reading import Reading
from nonogram.model.puzzle import MAX_SIDE, Puzzle
from nonogram.model.solver.steps import ContradictionError

MOST_LINES = 5 * MAX_SIDE
_MOST_NUMBERS = 2 * MAX_SIDE  # In one clue, however it is padded.
_NUMBERS = re.compile(r'[\s\[\](){},;"]*(?:(?:0|[1-9][0-9]{0,2})(?:[\s\[\](){},;"]+|$))*')
_EMPTY_FIELD = re.compile(r"(?:^|[,;\t])[,;\t]1")
_BRACKET = re.compile(r"[][(){}]")
_EMPTY_CLUE = re.compile(r"[\[({]\s*[\])}]")
_NEXT_CLUE = re.compile(r"[\])}].*[\[({]")
_LABEL_AND_CLUE = re.compile(r"(?<=[=:])(?=\s*[\[({]\s*[\[({])")  # As in `rows = [[1, 2],`.
_CLUE_AND_WORDS = re.compile(r"[\s\[({]*[\[({]\s*[0-9]")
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


def read_clue_lists(lines: list[Line], suffix: str = "") -> Reading | None:
    """None if the lines make no puzzle. The suffix may tell in which order a size is written."""
    if len(lines) > MOST_LINES or any(len(numbers_in(t) or ()) > _MOST_NUMBERS for _, t in lines):
        return None
    lines = [Line(number, part) for number, t in lines for part in _LABEL_AND_CLUE.split(t, 1)]
    words = [line for line in lines if numbers_in(line.text) is None]
    if len(words) > MOST_WORD_LINES or _has_a_picture(words) or any(map(_hides_a_clue, lines)):
        return None
    lists = _lists(_without_blank_clues(lines))
    if not 0 < len(lists) <= 3:
        return None
    size = LabelledSize.in_lines(words)
    puzzle = _only_pairing(lists, size, suffix)
    may_be_on_paper = suffix not in _WIDTH_COMES_FIRST and not _are_in_brackets(lines)
    if may_be_on_paper and _is_also_on_paper(lists, size, puzzle):
        raise BadFileError(ClueProblem.AS_ON_PAPER)
    if puzzle is None:
        return None
    labels = _labels(lists, puzzle)
    reading = oriented(puzzle, labels, size)
    above = [line for line in lists[0].above if len(orders(*labels)) > 1 or line.text not in labels]
    reading = reading._replace(puzzle=reading.puzzle._replace(title=title_in(above)))
    return reading._replace(format=suffix, assumed=()) if suffix in _WIDTH_COMES_FIRST else reading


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


def _hides_a_clue(line: Line) -> bool:
    """Words may follow a clue. Two clues may share a line, as in `1 2, 3` or `[], [3]`."""
    if numbers_in(line.text) is None:
        return bool(_CLUE_AND_WORDS.match(line.text))
    gaps = {"".join(gap.split()) for gap in re.findall("(?<=[0-9])[^0-9]+(?=[0-9])", line.text)}
    is_parted_in_two_ways = len({gap.replace('"', "")[:1] for gap in gaps}) > 1
    return is_parted_in_two_ways or bool(_NEXT_CLUE.search(line.text) and _is_clue(line))


def _is_clue(line: Line) -> bool:
    """A bracket that only opens or closes a list is none, while `[]` is an empty one."""
    numbers = numbers_in(line.text)
    return numbers is not None and bool(numbers or _EMPTY_CLUE.search(line.text))


def _are_in_brackets(lines: list[Line]) -> bool:
    have_brackets = [bool(_BRACKET.search(line.text)) for line in lines if _is_clue(line)]
    return 2 * sum(have_brackets) > len(have_brackets)


def _without_blank_clues(lines: list[Line]) -> list[Line]:
    """Among clues in brackets, a blank line is none. It parts the lists, if nothing else does."""
    if not _are_in_brackets(lines):
        return lines
    clues = [
        index for index, line in enumerate(lines) if _is_clue(line) and _BRACKET.search(line.text)
    ]
    inner = lines[clues[0] : clues[-1]]
    if any(line.text.strip() and not _is_clue(line) for line in inner):
        return [line for line in lines if line.text.strip()]
    return [line if line.text.strip() else line._replace(text="]") for line in lines]


def _lists(lines: list[Line]) -> list[_List]:
    """Words and lone brackets part them."""
    lists = [_List([], [])]
    for line in lines:
        numbers = numbers_in(line.text)
        if _is_clue(line):
            lists[-1].lines.append(numbers or (0,))
        elif numbers == () and not _BRACKET.search(line.text):
            lists[-1].lines.append(())
        else:
            if any(lists[-1].lines):
                lists.append(_List([], []))
            lists[-1].lines.clear()
            if numbers is None:
                lists[-1].above.append(line)
    return [each._replace(lines=_single_spaced(each.lines)) for each in lists if any(each.lines)]


def _labels(lists: list[_List], puzzle: Puzzle) -> tuple[str, str]:
    """The words above the first side and above the second. The last list may hold both sides."""
    clues = sum(map(bool, puzzle.rows + puzzle.columns))
    if len(lists) == 1 or sum(map(any, lists[-1].lines)) >= clues:
        return lists[-1].label, ""
    return lists[-2].label, lists[-1].label


def _single_spaced(lines: list[Numbers]) -> list[Numbers]:
    """A blank line after every clue comes from doubled line ends."""
    inner = pairing.trimmed(lines)
    return inner[::2] if len(pairing.written(inner)) > 3 and not any(inner[1::2]) else lines


def _only_pairing(lists: list[_List], size: LabelledSize, suffix: str) -> Puzzle | None:
    """The first side is given as the rows."""
    found = _puzzles(_splits_by_size(lists, suffix))
    if not found or suffix not in _WIDTH_COMES_FIRST:  # Those formats start with a size.
        found |= _puzzles(_other_splits(lists))
    found = {
        each
        for each in found
        if size.allows(each.width, each.height) or size.allows(each.height, each.width)
    } or found
    if len(found) > 1:
        found = set(filter(_may_be_solvable, found)) or found
    if len(found) > 1:
        raise BadFileError(ClueProblem.SEVERAL_PAIRINGS)
    return found.pop() if found else None


def _is_also_on_paper(lists: list[_List], size: LabelledSize, puzzle: Puzzle | None) -> bool:
    """Whether the columns, if they are written downwards, make another puzzle."""
    lines = [line for each in lists for line in [*each.lines, ()]]
    may_be_a_picture = not puzzle and all(max(line, default=0) <= 1 for line in lines)
    if may_be_a_picture or (lists[1:] and orders(lists[-2].label, lists[-1].label) == [True]):
        return False
    others = _puzzles(pairing.split_as_on_paper(lines)) - {puzzle}
    return any(size.allows(each.width, each.height) and _may_be_solvable(each) for each in others)


def _puzzles(splits: Iterable[Sides]) -> set[Puzzle]:
    # One row and one column are no evidence: any two ones would add up.
    sides = (each for each in splits if sum(map(len, each)) != 2)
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
